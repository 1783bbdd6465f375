package api

import (
	"context"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/review"
)

// Phrases holds what this package says to people, besides refusals.
var Phrases = new(game.Phrasebook)

var (
	stoppedAtLimit = Phrases.Add("prompt.stopped", "", "The game was stopped with no winner, because a table allows at most {{limit}} moves.")
	inFlight       = Phrases.Add("prompt.flight", "", "You are under attack. Answer or ask for time, or you take the hit.")
	endings        = map[match.EndingKind]func(...any) *game.Phrase{
		match.Claimed:   Phrases.Add("prompt.claimed", "", "The game was claimed, because the other player was absent."),
		match.Abandoned: Phrases.Add("prompt.abandoned", "", "The players agreed to abandon the game."),
		match.Stopped:   Phrases.Add("prompt.stopped_by_host", "", "The host of this server stopped the game."),
	}
)

// Detail says how much a view is to hold.
type Detail struct {
	Rich bool
	// Since is the version that a rich view's steps follow: 0 for all steps, and -1 for none.
	Since int
}

// View returns a table as the caller may know it.
func (s *Service) View(ctx context.Context, caller Caller, detail Detail) (*View, error) {
	at, err := s.read(ctx, caller)
	return s.viewOr(err, at, detail)
}

func (s *Service) viewOr(err error, at seatSnapshot, detail Detail) (*View, error) {
	if err != nil {
		return nil, err
	}
	if detail.Rich {
		return s.richView(at, at.KeptSince(detail.Since)), nil
	}
	return plainView(at), nil
}

func plainView(at seatSnapshot) *View {
	return &View{Report: describe(at.Snapshot, at.State, at.seat), Version: at.Version}
}

// describe is game.Describe, with any ending that came about at the table.
func describe(s *match.Snapshot, state game.State, viewer game.Seat) game.Report {
	report := game.Describe(state, len(s.Moves), viewer)
	if s.Ending != nil {
		report.Over, report.ToMove, report.Legal, report.Winners = true, nil, []string{}, seatNames(s, s.Ending.Winners)
	}
	return report
}

func seatNames(s *match.Snapshot, seats game.Seats) []string {
	names := []string{}
	for seat := range s.SeatCount() {
		if seats.Has(seat) {
			names = append(names, s.SeatName(seat))
		}
	}
	return names
}

// richGame is the part of a rich view that changes with every move, but for its steps. Those follow from moves, as many as a record holds.
func richGame(at seatSnapshot, from int, held *heldGame) Rich {
	rich := guidance(&at.MoveLog, at.seat, held)
	rich.Revision, rich.From = at.Revision, max(from, len(at.Moves)-game.MaxMoves)
	rich.CanUndo = at.seat != game.Spectator && at.CanUndo(at.seat)
	if at.FlightRuns() && at.State.ToMove() == at.seat {
		// The game's own prompt says whether a target can answer, and at a party a neighbour may read it.
		rich.Prompt = inFlight()
	}
	return rich
}

// richView is a whole rich view, with the steps that follow from moves.
func (s *Service) richView(at seatSnapshot, from int) *View {
	view := plainView(at)
	view.Rich = new(richGame(at, from, nil))
	view.Steps = new(stepList).play(at, view.From, func(_ int, state game.State) any { return state.View(at.seat) })
	s.addRoom(view.Rich, at)
	view.Chat, view.Remarks = at.ChatBefore(0), at.Remarks
	return view
}

// guidance is the part of a rich view that needs no table. What the caller holds may be nil.
func guidance(l *match.MoveLog, viewer game.Seat, held *heldGame) Rich {
	rich := Rich{From: len(l.Moves), Steps: []review.Step{}}
	if viewer >= 0 {
		rich.Seat = &l.State.Seats()[viewer]
	}
	if l.Ending != nil {
		rich.Prompt = endings[l.Ending.Kind]()
	} else if l.Stopped() {
		rich.Prompt = stoppedAtLimit("limit", game.MaxMoves)
	} else if guide, ok := l.State.(game.Guide); ok {
		rich.Prompt = guide.Prompt(viewer)
		if rich.Help = held.nextHelp(l.State, viewer); rich.Help == nil {
			rich.Help = guide.Help(viewer)
		}
	}
	return rich
}
