package table

import (
	"context"
	"time"

	"github.com/sandtable-games/sandtable/game"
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

// Subscribe sets where the caller is notified of their turn. With nil they no longer are.
func (h *Hall) Subscribe(ctx context.Context, caller Caller, to *Subscription) error {
	_, err := h.write(ctx, caller, func(d *draft, seat game.Seat) error {
		person := d.seats[seat]
		if person.Push == to || person.Push != nil && to != nil && *person.Push == *to {
			return nil
		}
		if err := d.roomToTalk(); err != nil && to != nil {
			return err
		}
		person.Push = to
		d.seat(seat, person)
		return nil
	})
	return err
}

// remind notifies the seat to move, if this server's change from one snapshot to the next gave it the move.
func (t *table) remind(before, after *snapshot) {
	mover, seat := after.mover(), after.state.ToMove()
	if mover == nil || mover.Push == nil || mover.Preferences.StandIn != "" || t.hall.Notify == nil {
		return
	}
	if before.started && before.state.ToMove() == seat {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	delay := time.Duration(0)
	if t.attendanceEverywhere().Seats.Has(seat) {
		delay = reminderDelay
	}
	if t.reminder != nil {
		t.reminder.Stop()
	}
	h, version := t.hall, after.version
	t.reminder = time.AfterFunc(delay, func() { h.spawn(func() { h.notify(t.id, version) }) })
}

// notify tells the seat to move that it is, unless the table has passed the given version.
func (h *Hall) notify(id string, version int) {
	v, err := h.read(h.ctx, Caller{Table: id})
	if err != nil || v.version != version || v.mover().Push == nil {
		return
	}
	seat, to := v.state.ToMove(), *v.mover().Push
	if gone := h.Notify(h.ctx, to, Notice{id, v.origin.kit.Game.Name, v.seatName(seat)}); !gone {
		return
	}
	_, _ = h.writeAsAnyone(h.ctx, Caller{Table: id}, func(d *draft, _ game.Seat) error { // If this fails, the next notice tries again.
		if person := d.seats[seat]; person.Push != nil && *person.Push == to {
			person.Push = nil
			d.seat(seat, person)
		}
		return nil
	})
}
