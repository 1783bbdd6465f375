package match

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// MoveRequest is a seat's move.
type MoveRequest struct {
	Version   int    `json:"version" doc:"The version of the view that the move answers."`
	Move      string `json:"move"`
	Continues bool   `json:"continues,omitempty" doc:"It belongs to the same action as this seat's move before."`
}

// UndoRequest asks to take back a choice.
type UndoRequest struct {
	Version int  `json:"version"`
	Action  bool `json:"action,omitempty" doc:"Take back the last action, with all the moves that continued it. Such a request is safe to resend."`
}

// Move plays a seat's move, unless that very request has been played before.
// Chance's moves and the forced ones follow it.
// Until the seat is known to be the mover, nothing but a resignation depends on the text.
func (c *Change) Move(seat game.Seat, request MoveRequest) error {
	version, text := request.Version, request.Move
	said := text
	if len(text) <= maxSaidBytes {
		said = game.NormalMove(text)
	}
	if next, ok := c.cameAfter(version); ok && next.by == seat && !next.undo && next.said == fingerprint(said) {
		return nil
	}
	if err := c.isAt(version); err != nil {
		return err
	}
	move, err := c.parseMove(seat, text)
	if err != nil {
		return err
	}
	if c.Paused {
		return tablePaused()
	}
	if seat == c.turn.seat && c.turnIsUp(c.turn) && !c.isResignation(seat, move) {
		return timeIsUp()
	}
	option := game.Option{Move: move, Text: c.State.Text(move)}
	if said != game.NormalMove(option.Text) {
		c.entry.Said = said
	}
	c.entry.Continues = request.Continues
	c.play(option, byPlayer)
	c.playAutomatic()
	return nil
}

func (s *Snapshot) isResignation(seat game.Seat, move game.Move) bool {
	resigner, ok := s.State.(game.Resigner)
	return ok && resigner.Resignation(seat) == move
}

// maxSaidBytes is more than any move that the rules read, and spares normalising a longer text.
const maxSaidBytes = 1000

// cameAfter returns how the version after the given one came about, if there is one.
func (s *Snapshot) cameAfter(version int) (versionInfo, bool) {
	if version < 0 || version >= s.Version {
		return versionInfo{}, false
	}
	return s.versions[version+1], true
}

// RequireStarted refuses while a seat is still open.
func (s *Snapshot) RequireStarted() error {
	if !s.Started {
		return notStarted()
	}
	return nil
}

func (s *Snapshot) isAt(version int) error {
	if err := s.RequireStarted(); err != nil {
		return err
	}
	if version != s.Version {
		return staleVersion("version", s.Version)
	}
	return nil
}

// parseMove returns the move that text names, if seat may make it now.
func (s *Snapshot) parseMove(seat game.Seat, text string) (game.Move, error) {
	if resigner, ok := s.State.(game.Resigner); ok && !s.Over() && len(text) <= maxSaidBytes && s.State.ToMove() != seat {
		// The rules are not asked, since their answer could tell of the mover's secrets.
		if move := resigner.Resignation(seat); game.NormalMove(text) == game.NormalMove(s.State.Text(move)) {
			return move, nil
		}
	}
	if err := s.Awaits(seat); err != nil {
		return 0, err
	}
	move, err := game.ParseMove(s.State, text)
	if err != nil {
		return 0, illegal(err)
	}
	if dice.Mover(s.State, move) != seat {
		return 0, notYourSide()
	}
	return move, nil
}

// Awaits refuses anyone but the seat that is to move.
func (s *Snapshot) Awaits(seat game.Seat) error {
	switch {
	case seat == game.Spectator:
		return noToken()
	case !s.Started:
		return notStarted()
	case s.Over():
		return gameIsOver()
	case s.State.ToMove() != seat:
		return notYourMove()
	}
	return nil
}

// CheckMove returns why seat may not make a move now, or nil if it may.
func (s *Snapshot) CheckMove(seat game.Seat, text string) error {
	_, err := s.parseMove(seat, text)
	return err
}

// turnIsForgotten reports whether a limit applies, and the clock no longer knows how much of it seat's last turn had used.
func (s *Snapshot) turnIsForgotten(seat game.Seat) bool {
	return s.Terms.TurnLimit > 0 && seat != s.turn.seat && seat != s.turnBefore.seat
}

// CanUndo reports whether seat has a choice that it may take back.
func (s *Snapshot) CanUndo(seat game.Seat) bool {
	_, ok := s.undoPoint(seat)
	return ok && !s.inFlight() && !s.turnIsForgotten(seat)
}

// Undo takes back a seat's last choice or action, with the forced moves that it caused.
func (c *Change) Undo(seat game.Seat, request UndoRequest) error {
	if next, ok := c.cameAfter(request.Version); ok && request.Action && next.undo && next.by == seat {
		return nil
	}
	if err := c.isAt(request.Version); err != nil {
		return err
	}
	kept, ok := c.undoPoint(seat)
	switch {
	case !ok, c.inFlight(): // The attacker has seen the target's face.
		return nothingToUndo()
	case c.Paused:
		return tablePaused()
	case seat == c.turn.seat && c.turnIsUp(c.turn), seat == c.turnBefore.seat && c.turnIsUp(c.turnBefore), c.turnIsForgotten(seat):
		return timeIsUp()
	}
	if request.Action {
		kept = c.actionStart(seat, kept)
	}
	c.rewind(kept)
	return nil
}
