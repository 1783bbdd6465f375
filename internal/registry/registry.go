// Package registry holds the games on offer with their bots, and compiles each edition in use once.
package registry

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// maxOrigins bounds the cache. A table keeps its own origin even after the cache has dropped it.
const maxOrigins = 128

// Registry is the games on offer.
type Registry struct {
	game.Catalog
	kits []bot.Kit
	// origins are cached by their stored form, and by the requests that led to them.
	origins *lru.Cache[string, *match.Origin]
}

// New returns the registry of these games.
func New(kits []bot.Kit) *Registry {
	r := &Registry{kits: kits}
	r.origins, _ = lru.New[string, *match.Origin](maxOrigins) // The size is valid.
	for _, kit := range kits {
		r.Catalog = append(r.Catalog, kit.Game)
	}
	return r
}

// Kit returns a game with its bots.
func (r *Registry) Kit(name string) (bot.Kit, error) {
	var names []string
	for _, kit := range r.kits {
		if kit.Game.Name == name {
			return kit, nil
		}
		names = append(names, kit.Game.Name)
	}
	return bot.Kit{}, noGame("games", strings.Join(names, ", "))
}

// KitOf is Kit for an edition that this registry has read.
func (r *Registry) KitOf(edition *game.Edition) bot.Kit {
	return r.kits[slices.Index(r.Catalog, edition.Game)]
}

func (r *Registry) cached(key string, build func() (*match.Origin, error)) (*match.Origin, error) {
	if found, ok := r.origins.Get(key); ok {
		return found, nil
	}
	built, err := build()
	if err != nil {
		return nil, err
	}
	r.origins.Add(key, built)
	return built, nil
}

// StoredOrigin returns the origin that a log's first entry describes.
func (r *Registry) StoredOrigin(stored json.RawMessage) (*match.Origin, error) {
	return r.cached(string(stored), func() (*match.Origin, error) {
		record, err := r.ReadRecord(stored, nil)
		if err != nil {
			return nil, err
		}
		from := &match.Origin{Record: *record, Stored: stored}
		from.Encoded = sync.OnceValues(func() (match.EncodedEdition, error) {
			edition, err := json.Marshal(record.Edition)
			layout, layoutErr := json.Marshal(record.Edition.Rules.Layout())
			return match.EncodedEdition{Edition: edition, Layout: layout}, errors.Join(err, layoutErr)
		})
		if from.Changes, err = changedKeys(record.Edition); err != nil {
			return nil, err
		}
		from.Start, err = record.Start()
		return from, err
	})
}

// RecordOrigin returns a record's origin. It goes by way of the stored form, so that no table
// is opened that could not be read back.
func (r *Registry) RecordOrigin(record game.Record) (*match.Origin, error) {
	record.Moves, record.Dice, record.Names = []string{}, nil, nil
	stored, err := json.Marshal(&record)
	if err != nil {
		return nil, err
	}
	return r.StoredOrigin(stored)
}

// EditionOrigin returns the origin of a new game.
func (r *Registry) EditionOrigin(name string, written json.RawMessage, players int) (*match.Origin, error) {
	kit, err := r.Kit(name)
	if err != nil {
		return nil, err
	}
	return r.cached(fmt.Sprintf("%s %d %s", name, players, []byte(written)), func() (*match.Origin, error) {
		edition, err := ReadEdition(kit.Game, written)
		if err != nil {
			return nil, err
		}
		if err := CheckPlayers(edition, players); err != nil {
			return nil, err
		}
		return r.RecordOrigin(game.Record{Edition: edition, Players: players})
	})
}

// CheckLog replays a table's log as a server would, and says what is wrong with it.
func (r *Registry) CheckLog(id string, entries [][]byte) error {
	if !match.ValidID(id) {
		return errors.New("no table can have such a name")
	}
	_, err := match.Replay(nil, entries, r.StoredOrigin, func(*match.Snapshot) {})
	return err
}

// Given reports whether a request holds a value in a field.
func Given(field []byte) bool {
	return len(field) > 0 && string(field) != "null" && string(field) != `""`
}

// ReadEdition returns the edition that a request names or holds, or else the game's default.
func ReadEdition(g *game.Game, written []byte) (*game.Edition, error) {
	if !Given(written) {
		return g.Edition("")
	}
	return g.ReadEdition(written)
}

// CheckPlayers refuses a number of players that an edition is not for.
func CheckPlayers(edition *game.Edition, players int) error {
	if fewest, most := edition.Rules.Players(); players < fewest || players > most {
		return badSeatCount("fewest", fewest, "most", most)
	}
	return nil
}

// CheckSeats refuses a number of seats that a game which has begun does not have.
func CheckSeats(start game.State, given int) error {
	if seats := len(start.Seats()); seats != given {
		return badSeatCount("fewest", seats, "most", seats)
	}
	return nil
}
