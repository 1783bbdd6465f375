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

// richGame is what a rich view has of the game, but for its prompt, help and steps. Those follow from moves, as many as a record holds.
func richGame(at seatSnapshot, from int) Rich {
	return Rich{
		Revision: at.Revision, Seat: seatOf(at.State, at.seat), From: max(from, len(at.Moves)-game.MaxMoves),
		CanUndo: at.seat != game.Spectator && at.CanUndo(at.seat),
	}
}

// stepStates is how many of a view's last steps hold their state.
const stepStates = 200

// firstWithState returns how many moves come before the steps that hold their state.
func firstWithState(at seatSnapshot, from int) int { return max(from, len(at.Moves)-stepStates) }

// richView is a whole rich view, with the steps that follow from moves.
func (s *Service) richView(at seatSnapshot, from int) *View {
	view := plainView(at)
	view.Rich = new(richGame(at, from))
	view.Prompt, view.Help = tablePrompt(at.Snapshot, at.seat), helpFor(&at.MoveLog, at.seat, nil)
	view.Steps = review.Steps(at.Snapshot, at.seat, view.From, firstWithState(at, view.From), len(at.Moves))
	s.addRoom(view.Rich, at)
	view.Chat, view.Remarks = at.ChatBefore(0), at.Remarks
	return view
}

// guidance is the part of a rich view that needs no table.
func guidance(l *match.MoveLog, viewer game.Seat) *Rich {
	return &Rich{Seat: seatOf(l.State, viewer), Prompt: promptFor(l, viewer), Help: helpFor(l, viewer, nil), From: len(l.Moves), Steps: []review.Step{}}
}

func seatOf(state game.State, viewer game.Seat) *string {
	if viewer < 0 {
		return nil
	}
	return &state.Seats()[viewer]
}

func tablePrompt(s *match.Snapshot, viewer game.Seat) *game.Phrase {
	if s.FlightRuns() && s.State.ToMove() == viewer {
		// The game's own prompt says whether a target can answer, and at a party a neighbour may read it.
		return inFlight()
	}
	return promptFor(&s.MoveLog, viewer)
}

func promptFor(l *match.MoveLog, viewer game.Seat) *game.Phrase {
	switch guide, guided := l.State.(game.Guide); {
	case l.Ending != nil:
		return endings[l.Ending.Kind]()
	case l.Stopped():
		return stoppedAtLimit("limit", game.MaxMoves)
	case guided:
		return guide.Prompt(viewer)
	}
	return nil
}

// helpFor returns the game's help, if it has any. What the caller holds may be nil.
func helpFor(l *match.MoveLog, viewer game.Seat, held *heldGame) any {
	guide, guided := l.State.(game.Guide)
	if !guided || l.Ending != nil || l.Stopped() {
		return nil
	}
	if help := held.nextHelp(l.State, viewer); help != nil {
		return help
	}
	return guide.Help(viewer)
}
