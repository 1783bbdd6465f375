package table

import (
	"context"
	"errors"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// Move makes the caller's move, with the moves of chance and the forced ones that follow it.
func (h *Hall) Move(ctx context.Context, caller Caller, detail Detail, move MoveRequest) (*View, error) {
	v, err := h.write(ctx, caller, func(d *draft, seat game.Seat) error { return d.request(seat, move) })
	return v.viewOr(err, detail)
}

// request plays a seat's move, unless that very request has been played before.
// Until the seat is known to be the mover, nothing but a resignation depends on the text.
func (d *draft) request(seat game.Seat, request MoveRequest) error {
	version, text := request.Version, request.Move
	said := text
	if len(text) <= maxSaidBytes {
		said = game.NormalMove(text)
	}
	if next, ok := d.cameAfter(version); ok && next.by == seat && !next.undo && next.said == fingerprint(said) {
		return nil
	}
	if err := d.isAt(version); err != nil {
		return err
	}
	move, err := d.judge(seat, text)
	if err != nil {
		return err
	}
	option := game.Option{Move: move, Text: d.state.Text(move)}
	if said != game.NormalMove(option.Text) {
		d.entry.Said = said
	}
	d.entry.Continues = request.Continues
	d.play(option, byPlayer)
	d.settle()
	return nil
}

// maxSaidBytes is more than any move that the rules read, and spares normalising a longer text.
const maxSaidBytes = 1000

// cameAfter returns how the version after the given one came about, if there is one.
func (s *snapshot) cameAfter(version int) (milestone, bool) {
	if version < 0 || version >= s.version {
		return milestone{}, false
	}
	return s.versions[version+1], true
}

func (s *snapshot) isAt(version int) error {
	if !s.started {
		return notStarted()
	}
	if version != s.version {
		return staleVersion("version", s.version)
	}
	return nil
}

// judge returns the move that text names, if seat may make it now.
func (s *snapshot) judge(seat game.Seat, text string) (game.Move, error) {
	if resigner, ok := s.state.(game.Resigner); ok && !s.over() && len(text) <= maxSaidBytes && s.state.ToMove() != seat {
		// The rules are not asked, since their answer could tell of the mover's secrets.
		if move := resigner.Resignation(seat); game.NormalMove(text) == game.NormalMove(s.state.Text(move)) {
			return move, nil
		}
	}
	if err := s.awaits(seat); err != nil {
		return 0, err
	}
	move, err := game.ParseMove(s.state, text)
	if err != nil {
		return 0, illegal(err)
	}
	if dice.Mover(s.state, move) != seat {
		return 0, notYourSide()
	}
	return move, nil
}

// awaits refuses anyone but the seat that is to move.
func (s *snapshot) awaits(seat game.Seat) error {
	switch {
	case seat == game.Spectator:
		return noToken()
	case !s.started:
		return notStarted()
	case s.over():
		return gameIsOver()
	case s.state.ToMove() != seat:
		return notYourMove()
	}
	return nil
}

// Undo takes back the caller's last choice or action, with the forced moves that it caused.
func (h *Hall) Undo(ctx context.Context, caller Caller, detail Detail, request UndoRequest) (*View, error) {
	v, err := h.write(ctx, caller, func(d *draft, seat game.Seat) error {
		if next, ok := d.cameAfter(request.Version); ok && request.Action && next.undo && next.by == seat {
			return nil
		}
		if err := d.isAt(request.Version); err != nil {
			return err
		}
		kept, ok := d.undoPoint(seat)
		if !ok {
			return nothingToUndo()
		}
		if request.Action {
			kept = d.actionStart(seat, kept)
		}
		d.rewind(kept)
		return nil
	})
	return v.viewOr(err, detail)
}

// Why tells the seat to move whether a move is legal, and changes nothing.
func (h *Hall) Why(ctx context.Context, caller Caller, text string) (Ruling, error) {
	v, err := h.read(ctx, caller)
	if err == nil {
		err = v.awaits(v.seat)
	}
	if err != nil {
		return Ruling{}, err
	}
	_, err = v.judge(v.seat, text)
	if refused, ok := errors.AsType[*Refusal](err); ok {
		return Ruling{Why: refused.Why}, nil
	}
	return Ruling{Legal: err == nil}, err
}
