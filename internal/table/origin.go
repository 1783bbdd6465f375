package table

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

// origin is where a game starts: an edition, a number of players and perhaps a position.
// Tables with the same origin share one.
type origin struct {
	kit    bot.Kit
	record game.Record     // with no moves
	stored json.RawMessage // the same, as the log holds it
	start  game.State
	// changes are the keys in which its edition is not a built-in one.
	changes []string
}

// maxOrigins bounds the cache. A table keeps its own origin even after the cache has dropped it.
const maxOrigins = 128

// origins caches origins by their stored form, and by the requests that led to them.
type origins struct {
	mu    sync.Mutex
	byKey map[string]*origin
}

func (c *origins) get(key string, build func() (*origin, error)) (*origin, error) {
	c.mu.Lock()
	found := c.byKey[key]
	c.mu.Unlock()
	if found != nil {
		return found, nil
	}
	built, err := build()
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byKey == nil || len(c.byKey) >= maxOrigins {
		c.byKey = map[string]*origin{}
	}
	c.byKey[key] = built
	return built, nil
}

// storedOrigin returns the origin that a log's first entry describes.
func (h *Hall) storedOrigin(stored json.RawMessage) (*origin, error) {
	return h.origins.get(string(stored), func() (*origin, error) {
		record, err := h.Catalog.ReadRecord(stored, nil)
		if err != nil {
			return nil, err
		}
		from := &origin{record: *record, stored: stored}
		if from.kit, err = h.Kit(record.Edition.Game.Name); err != nil {
			return nil, err
		}
		if from.changes, err = changedKeys(record.Edition); err != nil {
			return nil, err
		}
		from.start, err = record.Start()
		return from, err
	})
}

// recordOrigin returns a record's origin. It goes by way of the stored form, so that no table
// is opened that could not be read back.
func (h *Hall) recordOrigin(record game.Record) (*origin, error) {
	record.Moves, record.Dice, record.Names = []string{}, nil, nil
	stored, err := json.Marshal(&record)
	if err != nil {
		return nil, err
	}
	return h.storedOrigin(stored)
}

// editionOrigin returns the origin of a new game.
func (h *Hall) editionOrigin(name string, written json.RawMessage, players int) (*origin, error) {
	kit, err := h.Kit(name)
	if err != nil {
		return nil, err
	}
	return h.origins.get(fmt.Sprintf("%s %d %s", name, players, []byte(written)), func() (*origin, error) {
		edition, err := ReadEdition(kit.Game, written)
		if err != nil {
			return nil, err
		}
		if err := CheckPlayers(edition, players); err != nil {
			return nil, err
		}
		return h.recordOrigin(game.Record{Edition: edition, Players: players})
	})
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

// readRecord reads a caller's record, which may name no file.
func (h *Hall) readRecord(data []byte) (*game.Record, error) {
	record, err := h.Catalog.ReadRecord(data, nil)
	if err != nil {
		return nil, err
	}
	if len(record.Moves) > h.MaxMoves {
		return nil, tooManyMoves("limit", h.MaxMoves)
	}
	return record, nil
}

// ComponentsOf returns an edition with its layout.
func ComponentsOf(edition *game.Edition) Components {
	return Components{Edition: edition, Layout: edition.Rules.Layout()}
}

// Components returns a table's edition with its layout.
func (h *Hall) Components(ctx context.Context, caller Caller) (Components, error) {
	v, err := h.read(ctx, caller)
	if err != nil {
		return Components{}, err
	}
	return ComponentsOf(v.origin.record.Edition), nil
}
