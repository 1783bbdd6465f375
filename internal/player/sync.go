package player

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/sandtable-games/sandtable/internal/match"
)

// News is what a browser has to add to its player.
type News struct {
	ID       string          `json:"id,omitempty" maxLength:"64" doc:"The player that the caller takes itself for."`
	Revision int             `json:"revision,omitempty" doc:"That player's revision, as the caller last saw it."`
	Progress json.RawMessage `json:"progress,omitempty" doc:"The name, results and progress, in any shape, whole. It is passed over if they have changed since that revision."`
	Tables   []Table         `json:"tables,omitempty" nullable:"false" maxItems:"50" doc:"Seats to join to the player. A token that is for no seat is passed over, and those held at these tables are checked again."`
	Hide     []string        `json:"hide,omitempty" nullable:"false" maxItems:"500" doc:"Tables to remove from the player's list."`
	Renew    bool            `json:"renew,omitempty" doc:"Have the cookie set again, so that it lasts."`
	Anew     bool            `json:"anew,omitempty" doc:"If the caller's key has been revoked, make a new player."`
}

// Profile is a player as their browsers are told.
type Profile struct {
	ID       string `json:"id" doc:"It is no secret."`
	Revision int    `json:"revision" doc:"Grows with each change."`
	Revoked  bool   `json:"revoked,omitempty" doc:"The caller's key has been revoked, and nothing else is given."`
	// Unchanged spares sending a browser all that it has, at every visit.
	Unchanged bool            `json:"unchanged,omitempty" doc:"The caller has this revision and sent no table, so progress and tables are left out."`
	Progress  json.RawMessage `json:"progress,omitempty"`
	Tables    []Table         `json:"tables,omitempty" nullable:"false" doc:"At most 500, oldest first."`
}

// Sync adds a browser's news to its player, and returns the player.
func (p *Players) Sync(ctx context.Context, key Key, news News) (Profile, error) {
	if len(news.Progress) > maxProgress {
		return Profile{}, tooMuchProgress("limit", maxProgress)
	}
	tables := map[string]*match.Snapshot{}
	for _, table := range news.Tables {
		if at, err := p.Calls.Tables.Read(ctx, table.ID); err == nil {
			tables[table.ID] = at.Snapshot
		} else if !lost(err) {
			return Profile{}, err
		}
	}
	current, err := p.change(ctx, key, func(own *profile) error {
		if news.Progress != nil && news.ID == own.ID && news.Revision >= own.ProgressRevision {
			own.Progress, own.ProgressRevision = news.Progress, own.Revision+1
		}
		for i := range own.Tables {
			own.Tables[i].Hidden = own.Tables[i].Hidden || news.ID == own.ID && slices.Contains(news.Hide, own.Tables[i].ID)
		}
		for _, table := range news.Tables {
			if at := tables[table.ID]; at != nil {
				own.join(table, at)
			}
		}
		return nil
	})
	answer := Profile{ID: current.ID, Revision: current.Revision, Unchanged: news.ID == current.ID && news.Revision == current.Revision && len(news.Tables) == 0}
	if err != nil || answer.Unchanged {
		return answer, err
	}
	answer.Progress = current.Progress
	for _, kept := range current.Tables {
		if kept.Hidden { // Its tokens are kept only to revoke them, and to erase the player there.
			kept.Seats = nil
		}
		kept.Seats = append([]Seat{}, kept.Seats...)
		answer.Tables = append(answer.Tables, kept.Table)
	}
	return answer, nil
}

// addTable puts a table last, with whatever was held there when it was pushed out.
func (p *profile) addTable(news Table) {
	added := keptTable{Table: Table{ID: news.ID, Commitment: news.Commitment}}
	if i := slices.IndexFunc(p.Older, func(table keptTable) bool { return table.ID == news.ID }); i >= 0 {
		added, p.Older = p.Older[i], slices.Delete(p.Older, i, i+1)
	}
	if len(p.Tables) >= maxTables {
		oldest := max(0, slices.IndexFunc(p.Tables, func(table keptTable) bool { return table.Hidden }))
		p.Older = append(p.Older[max(0, len(p.Older)-maxOlderTables+1):], p.Tables[oldest])
		p.Tables = slices.Delete(p.Tables, oldest, oldest+1)
	}
	p.Tables = append(p.Tables, added)
}

// maxEnded is how many of a table's ended tokens are kept.
const maxEnded = 8

// join adds the seats that a table's tokens are for, and gives all that are held there the names that they now have.
func (p *profile) join(news Table, at *match.Snapshot) {
	owned := func(held Seat) bool {
		_, ok := at.Owns(held.Token)
		return ok
	}
	i := slices.IndexFunc(p.Tables, func(table keptTable) bool { return table.ID == news.ID })
	if i < 0 {
		if !slices.ContainsFunc(news.Seats, owned) {
			return
		}
		p.addTable(news)
		i = len(p.Tables) - 1
	}
	table, seats := &p.Tables[i], []Seat{}
	for n, held := range slices.Concat(table.Seats, news.Seats) {
		seat, ok := at.Owns(held.Token)
		switch {
		case !ok && n < len(table.Seats):
			table.Ended = append(table.Ended[max(0, len(table.Ended)-maxEnded+1):], held.Token)
		case ok && !slices.ContainsFunc(seats, func(other Seat) bool { return other.Token == held.Token }):
			seats = append(seats, Seat{at.SeatName(seat), held.Token, held.Entropy})
		}
	}
	// Of two tokens for one seat a browser keeps the last, which must be the one that works now.
	slices.SortStableFunc(seats, func(a, b Seat) int {
		works := func(held Seat) int {
			if _, err := at.Identify(held.Token); err != nil {
				return 0
			}
			return 1
		}
		return works(a) - works(b)
	})
	table.Seats, table.Hidden = seats, table.Hidden && !slices.ContainsFunc(news.Seats, owned)
}
