package table

import (
	"context"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// stepStates is how many of a view's steps hold their state.
const stepStates = 200

var stoppedAtLimit = Phrases.Add("prompt.stopped", "", "The game was stopped with no winner, because a table allows at most {{limit}} moves.")

// Detail says how much a view is to hold.
type Detail struct {
	Rich bool
	// Since is the version that a rich view's steps follow: 0 for all steps, and -1 for none.
	Since int
}

// View returns a table as the caller may know it.
func (h *Hall) View(ctx context.Context, caller Caller, detail Detail) (*View, error) {
	v, err := h.read(ctx, caller)
	return v.viewOr(err, detail)
}

func (v visit) viewOr(err error, detail Detail) (*View, error) {
	if err != nil {
		return nil, err
	}
	return v.view(detail.Rich, v.keptSince(detail.Since)), nil
}

// view draws the caller's view. A rich one has the steps that follow from moves, as many as a record holds.
func (v visit) view(rich bool, from int) *View {
	view := &View{Report: game.Describe(v.state, len(v.moves), v.seat), Version: v.version}
	if !rich {
		return view
	}
	view.Rich, from = v.guidance(v.seat), max(from, len(v.moves)-game.MaxMoves)
	view.Revision, view.Table, view.From = v.revision, v.room(), from
	view.Chat = append(view.Chat, v.chat...)
	if moves := len(v.moves); from < moves {
		view.Steps = v.steps(v.after(from), v.seat, from, moves, moves-stepStates, 1)
	}
	if v.seat != game.Spectator {
		view.Preferences = &v.seats[v.seat].Preferences
		_, view.CanUndo = v.undoPoint(v.seat)
	}
	return view
}

// guidance is the part of a rich view that needs no table.
func (l *line) guidance(viewer game.Seat) *Rich {
	rich := &Rich{Chat: []ChatLine{}, From: len(l.moves), Steps: []Step{}}
	if viewer >= 0 {
		rich.Seat = new(game.SeatName(l.state, viewer))
	}
	if l.stopped() {
		rich.Prompt = stoppedAtLimit("limit", game.MaxMoves)
	} else if guide, ok := l.state.(game.Guide); ok {
		rich.Prompt, rich.Help = guide.Prompt(viewer), guide.Help(viewer)
	}
	return rich
}

func (v visit) room() *Room {
	present, edition := v.table.attendance(), v.origin.record.Edition
	room := &Room{
		ID: v.table.id, Game: edition.Game.Name, Edition: edition.Name, Changes: v.origin.changes, Started: v.started,
		Seats: v.seatInfo(present.Seats), Spectators: present.Spectators,
		TimeLimit: v.terms.TimeLimit, Now: v.table.hall.Now().UTC().Truncate(time.Millisecond),
		Commitment: dice.Commitment(v.terms.Seed), Unchecked: len(v.terms.Given),
		Rematch: v.nextTable(), HintsAllowed: v.hintsAllowed(),
	}
	if deadline := v.deadline(); !deadline.IsZero() {
		room.Deadline = &deadline
	}
	if v.seat != game.Spectator {
		room.Invite = v.terms.Invite
	}
	return room
}

func (s *snapshot) seatInfo(connected game.Seats) []SeatInfo {
	infos := make([]SeatInfo, len(s.seats))
	for seat := range s.seatCount() {
		who := &s.seats[seat]
		infos[seat] = SeatInfo{
			Seat: s.seatName(seat), Name: who.Name, Kind: "open", Bot: who.Bot,
			StandIn: who.Preferences.StandIn, Connected: connected.Has(seat), Hints: who.Preferences.Hints,
		}
		if who.human() {
			infos[seat].Kind = "human"
		} else if who.Bot != "" {
			infos[seat].Kind = "bot"
		}
		first := slices.IndexFunc(s.seats[:seat], func(o occupant) bool { return o.Device == who.Device })
		if who.Device != "" && first >= 0 {
			infos[first].Screen, infos[seat].Screen = infos[first].Seat, infos[first].Seat
		}
	}
	return infos
}

// Summaries returns what a spectator's list would show of those of the tables that exist.
func (h *Hall) Summaries(ctx context.Context, ids []string) ([]Summary, error) {
	summaries := []Summary{}
	for _, id := range ids {
		v, err := h.read(ctx, Caller{Table: id})
		if isKind(err, NotFound) || isKind(err, Damaged) {
			continue
		}
		if err != nil {
			return nil, err
		}
		report := game.Describe(v.state, len(v.moves), game.Spectator)
		summaries = append(summaries, Summary{
			ID: id, Game: v.origin.kit.Game.Name, Edition: v.origin.record.Edition.Name, Changes: v.origin.changes,
			Started: v.started, Over: report.Over, ToMove: report.ToMove,
			Winners: report.Winners, Moves: report.Moves, Version: v.version,
			Seats: v.seatInfo(v.table.attendance().Seats), Updated: time.UnixMilli(v.changed).UTC(),
		})
	}
	return summaries, nil
}
