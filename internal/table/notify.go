package table

import (
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
)

// reminderDelay is how long a seat that seems connected is given before it is notified,
// since a sleeping phone's connection can look alive for a while.
const reminderDelay = 30 * time.Second

// Notice tells a player that it is their turn.
type Notice struct {
	Table string `json:"table"`
	Game  string `json:"game"`
	Seat  string `json:"seat"`
}

// remind notifies the seat to move, if this server's change from one snapshot to the next gave it the move.
func (t *table) remind(before, after *match.Snapshot) {
	mover, seat := after.Mover(), after.State.ToMove()
	if mover == nil || mover.Push == nil || mover.Preferences.StandIn != "" || t.manager.Notify == nil {
		return
	}
	if before.Started && before.State.ToMove() == seat {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	delay := time.Duration(0)
	if t.presenceEverywhere().Seats.Has(seat) {
		delay = reminderDelay
	}
	if t.reminder != nil {
		t.reminder.Stop()
	}
	m, version := t.manager, after.Version
	t.reminder = time.AfterFunc(delay, func() { m.spawn(func() { m.notify(t.id, version) }) })
}

// notify tells the seat to move that it is, unless the table has passed the given version.
func (m *Manager) notify(id string, version int) {
	s, err := m.Read(m.ctx, id)
	if err != nil || s.Version != version || s.Mover().Push == nil {
		return
	}
	seat, to := s.State.ToMove(), *s.Mover().Push
	if gone := m.Notify(m.ctx, to, Notice{id, s.Origin.Record.Edition.Game.Name, s.SeatName(seat)}); !gone {
		return
	}
	_, _ = m.Change(m.ctx, id, func(c *match.Change) error { // If this fails, the next notice tries again.
		if now := c.Seats[seat].Push; now == nil || *now != to {
			return nil
		}
		return c.Subscribe(seat, nil)
	})
}
