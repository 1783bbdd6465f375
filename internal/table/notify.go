package table

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

// Notice is what a player's browser is sent.
type Notice struct {
	Table string           `json:"table"`
	Game  string           `json:"game"`
	Seat  string           `json:"seat"`
	Kind  match.NoticeKind `json:"kind"`
	// N is the same if a notice is sent again, as after a crash between sending it and noting that.
	N int `json:"n"`
}

// sendNotice sends one notice that is due. The log says that it is being sent, and then what became of it, which wakes the next.
func (t *table) sendNotice() {
	m := t.manager
	var (
		notice match.PendingNotice
		to     match.Subscription
		begun  bool
	)
	s, err := t.change(m.ctx, func(c *match.Change) error {
		notice, to, begun = c.BeginNotice()
		return nil
	})
	if err != nil || !begun {
		return
	}
	// A server that is stopping sees it through, or the next would send it again.
	ctx := context.WithoutCancel(m.ctx)
	outcome, wait := m.Notify(ctx, to, Notice{t.id, s.Origin.Record.Edition.Game.Name, s.SeatName(notice.Seat), notice.Kind, notice.N})
	for {
		_, err := t.change(ctx, func(c *match.Change) error { return c.EndNotice(notice, to, outcome, wait) })
		if !refusal.Is(err, refusal.Unavailable) || !m.pause(retryPeriod) {
			return
		}
	}
}
