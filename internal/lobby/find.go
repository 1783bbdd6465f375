package lobby

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/refusal"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/table"
)

const (
	// newestKind is that of the items that name, for each game and pace, the table that Find last opened.
	newestKind = "newest_open_table"
	// arrivalTime is how long such a live table is offered although it is not listed, since its first player is still on the way.
	arrivalTime = 20 * time.Second
)

// A Search asks for a game with anyone.
type Search struct {
	Game    string   `json:"game"`
	Pace    api.Pace `json:"pace" enum:"live,slow"`
	Edition string   `json:"edition,omitempty" maxLength:"100" doc:"The built-in edition of the table that is opened if none is waiting; by default the game's first."`
	Device  string   `json:"device,omitempty" maxLength:"128" doc:"As in a claim. A table that it was removed from is passed over."`
	Own     []string `json:"own,omitempty" nullable:"false" maxItems:"100" doc:"Tables at which the caller sits. One of them is given only if nobody else is waiting."`
}

// Found is a listed table. Its seats are taken in the usual way, with no invitation.
type Found struct {
	ID string `json:"id"`
}

// Find returns an open table on a built-in edition, and opens one for two if there is none.
// People who ask at the same moment, on any servers, get the same one.
func (l *Lobby) Find(ctx context.Context, search Search) (Found, error) {
	if l.Off {
		return Found{}, api.NoLobby()
	}
	if _, err := l.Calls.Games.Kit(search.Game); err != nil {
		return Found{}, err
	}
	edition, err := json.Marshal(search.Edition)
	if err != nil {
		return Found{}, err
	}
	for {
		newest, err := l.Store.Item(ctx, newestKind, search.Game+" "+string(search.Pace), l.Now())
		if err != nil {
			return Found{}, err
		}
		if id, err := l.findOpen(ctx, search, string(newest.Value)); id != "" || err != nil {
			return Found{id}, err
		}
		opened, err := l.Calls.Create(ctx, api.Setup{Game: search.Game, Edition: edition, Seats: []string{"human", "human"}, Pace: search.Pace, Listed: true})
		if err != nil {
			return Found{}, err
		}
		newest.Value, newest.Expires = []byte(opened.ID), l.Now().Add(arrivalTime).UnixMilli()
		if search.Pace == api.Slow {
			newest.Expires = l.Now().Add(slowFor).UnixMilli() // It may be beyond the end of a long list.
		}
		if err := l.Store.SaveItem(ctx, newest, l.Now()); !errors.Is(err, store.ErrConflict) {
			return Found{opened.ID}, err
		}
		if _, err := l.Store.Delete(ctx, opened.ID, store.AnyLength); err != nil {
			return Found{}, err
		}
		l.Calls.Tables.Forget(opened.ID)
	}
}

// findOpen asks each likely table's log, since the list may be a moment behind.
func (l *Lobby) findOpen(ctx context.Context, search Search, newest string) (id string, err error) {
	all, err := l.List(ctx)
	if err != nil {
		return "", err
	}
	var likely []string
	for _, listing := range all.Tables {
		if listing.Game == search.Game && listing.Pace == search.Pace && len(listing.Changes) == 0 && !listing.Position {
			likely = append(likely, listing.ID)
		}
	}
	if newest != "" {
		likely = append(likely, newest)
	}
	own := ""
	for _, id := range likely {
		at, err := l.Calls.Tables.Read(ctx, id)
		switch {
		case refusal.Is(err, refusal.NotFound), refusal.Is(err, refusal.Damaged), err == nil && !open(at):
			err = l.Store.DeleteItem(ctx, Kind, id)
		case err != nil || !at.Admits(id, search.Device):
		case !slices.Contains(search.Own, id):
			return id, nil
		case own == "":
			own = id
		}
		if err != nil {
			return "", err
		}
	}
	return own, nil
}

func open(at table.Reading) bool { return at.InLobby() && at.OpenSeats() > 0 }
