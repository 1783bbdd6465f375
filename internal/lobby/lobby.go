// Package lobby lists the tables that anyone may join, and finds one for a person who has nobody to play with.
//
// A table's log decides who gets a seat. The lobby is only an index of such tables, so reading it loads none.
package lobby

import (
	"context"
	"encoding/json"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/table"
)

const (
	// Kind is that of the store's items that are listings. Each is named as its table is.
	Kind = "listing"
	// maxListings is how many the lobby shows: the live ones first, and then those that have waited longest.
	maxListings = 100
	// liveFor outlasts two of the renewals that a server makes while somebody waits at a table.
	liveFor = 75 * time.Second
	slowFor = 7 * 24 * time.Hour
)

// A Listing is a table that anyone may join.
type Listing struct {
	ID        string   `json:"id"`
	Game      string   `json:"game"`
	Edition   string   `json:"edition" doc:"The edition's name."`
	Changes   []string `json:"changes,omitempty" nullable:"false" doc:"The top-level keys in which the edition differs from the built-in one of its name, or else the nearest."`
	Position  bool     `json:"position,omitempty" doc:"The game does not begin at its beginning."`
	Pace      api.Pace `json:"pace" enum:"live,slow"`
	TimeLimit int      `json:"time_limit,omitempty"`
	TurnLimit int      `json:"turn_limit,omitempty"`
	Maker     string   `json:"maker" doc:"The name of whoever has waited longest."`
	Seats     int      `json:"seats"`
	Open      int      `json:"open" doc:"How many of the seats are free."`
}

// Listings is the lobby.
type Listings struct {
	Off    bool      `json:"off,omitempty" doc:"The host has switched the lobby off."`
	Tables []Listing `json:"tables" nullable:"false" doc:"At most 100, the live ones first."`
}

// Lobby is one server's way to the list that all share.
type Lobby struct {
	Store *store.Store
	Log   *slog.Logger
	Now   func() time.Time
	Off   bool
	// Calls is set once the service is open, which itself needs Update.
	Calls *api.Service
}

// Update is a table.Config's Listing. A live table is listed only while somebody is waiting at it.
func (l *Lobby) Update(ctx context.Context, at table.Reading, deserted bool) {
	var err error
	switch live := at.Terms.Live; {
	case !at.InLobby() || at.OpenSeats() == 0 || at.People() == 0 || live && deserted:
		err = l.Store.DeleteItem(ctx, Kind, at.ID)
	case !live:
		err = l.list(ctx, at, slowFor)
	case at.Present.Seats != 0:
		err = l.list(ctx, at, liveFor)
	}
	if err != nil && ctx.Err() == nil {
		l.Log.Warn("the lobby was not brought up to date", "table", at.ID, "error", err)
	}
}

func listingOf(at table.Reading) Listing {
	record := at.Origin.Record
	listing := Listing{
		ID: at.ID, Game: record.Edition.Game.Name, Edition: record.Edition.Name, Changes: at.Origin.Changes,
		Position: record.Position != nil || len(at.Terms.Given) > 0,
		Pace:     api.PaceOf(at.Terms), TimeLimit: at.Terms.TimeLimit, TurnLimit: at.Terms.TurnLimit, Seats: len(at.Seats), Open: at.OpenSeats(),
	}
	if maker := at.Maker(); maker >= 0 {
		listing.Maker = at.Seats[maker].Name
	}
	return listing
}

func (l *Lobby) list(ctx context.Context, at table.Reading, lasting time.Duration) error {
	value, err := json.Marshal(listingOf(at))
	if err != nil {
		return err
	}
	return l.Store.PutItem(ctx, store.Item{Kind: Kind, Name: at.ID, Expires: l.Now().Add(lasting).UnixMilli(), Value: value})
}

// List returns the open tables.
func (l *Lobby) List(ctx context.Context) (Listings, error) {
	all := Listings{Off: l.Off, Tables: []Listing{}}
	if l.Off {
		return all, nil
	}
	items, err := l.Store.Items(ctx, Kind, l.Now(), maxListings)
	for _, item := range items {
		var listing Listing
		if json.Unmarshal(item.Value, &listing) == nil {
			all.Tables = append(all.Tables, listing)
		}
	}
	// Renewals must not shuffle the live ones under a finger.
	slices.SortStableFunc(all.Tables, func(a, b Listing) int {
		switch {
		case a.Pace != b.Pace:
			return strings.Compare(string(a.Pace), string(b.Pace))
		case a.Pace == api.Live:
			return strings.Compare(a.ID, b.ID)
		}
		return 0
	})
	return all, err
}
