package api

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/review"
	"github.com/sandtable-games/sandtable/internal/table"
)

// stepStates is how many of a view's steps hold their state.
const stepStates = 200

// Phrases holds what this package says to people, besides refusals.
var Phrases = new(game.Phrasebook)

var stoppedAtLimit = Phrases.Add("prompt.stopped", "", "The game was stopped with no winner, because a table allows at most {{limit}} moves.")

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
	view := plainView(at)
	if detail.Rich {
		view.Rich = richGame(at, at.KeptSince(detail.Since), true, nil)
		s.addRoom(view.Rich, at)
		addChat(view.Rich, at)
	}
	return view, nil
}

func plainView(at seatSnapshot) *View {
	return &View{Report: game.Describe(at.State, len(at.Moves), at.seat), Version: at.Version}
}

// richGame is the part of a rich view that changes with every move. It has the steps that follow
// from moves, as many as a record holds. Without lastState, the last step leaves its state to the view.
func richGame(at seatSnapshot, from int, lastState bool, earlierHelp any) *Rich {
	rich, moves := guidance(&at.MoveLog, at.seat, earlierHelp), len(at.Moves)
	rich.Revision, rich.From = at.Revision, max(from, moves-game.MaxMoves)
	rich.CanUndo = at.seat != game.Spectator && at.CanUndo(at.seat)
	if rich.From < moves {
		stated := review.Span{From: moves - stepStates, To: moves - 1}
		if lastState {
			stated.To = moves
		}
		spare, _ := spareStates.Get().(game.State)
		if reflect.TypeOf(spare) != reflect.TypeOf(at.State) {
			spare = nil
		}
		state := at.AfterIn(spare, rich.From)
		rich.Steps = review.Steps(&at.MoveLog, state, at.seat, review.Span{From: rich.From, To: moves}, stated, 1)
		spareStates.Put(state)
	}
	return rich
}

// spareStates holds states of any game to play steps on. A fresh copy for each view would be half of a server's garbage.
var spareStates sync.Pool

// reusableHelp is a game's help that can build the next from itself.
type reusableHelp interface {
	Next(game.State, game.Seat) any
}

// guidance is the part of a rich view that needs no table. The earlier help, of the same game, may be nil.
func guidance(l *match.MoveLog, viewer game.Seat, earlierHelp any) *Rich {
	rich := &Rich{From: len(l.Moves), Steps: []review.Step{}}
	if viewer >= 0 {
		rich.Seat = new(game.SeatName(l.State, viewer))
	}
	if l.Stopped() {
		rich.Prompt = stoppedAtLimit("limit", game.MaxMoves)
	} else if guide, ok := l.State.(game.Guide); ok {
		rich.Prompt = guide.Prompt(viewer)
		if earlier, ok := earlierHelp.(reusableHelp); ok {
			rich.Help = earlier.Next(l.State, viewer)
		} else {
			rich.Help = guide.Help(viewer)
		}
	}
	return rich
}

func addChat(rich *Rich, at seatSnapshot) { rich.Chat = append([]match.ChatLine{}, at.Chat...) }

// addRoom adds what changes when people come and go.
func (s *Service) addRoom(rich *Rich, at seatSnapshot) {
	edition := at.Origin.Record.Edition
	rich.Table = &Room{
		ID: at.ID, Game: edition.Game.Name, Edition: edition.Name, Changes: at.Origin.Changes, Started: at.Started,
		Seats: seatInfos(at.Reading), Spectators: at.Present.Spectators,
		TimeLimit: at.Terms.TimeLimit, Now: s.Tables.Now().UTC().Truncate(time.Millisecond),
		Commitment: dice.Commitment(at.Terms.Seed), Unchecked: len(at.Terms.Given),
		Rematch: rematchOf(at), HintsAllowed: at.HintsAllowed(),
	}
	if deadline := at.Deadline(); !deadline.IsZero() {
		rich.Table.Deadline = &deadline
	}
	if at.seat != game.Spectator {
		rich.Table.Invite, rich.Preferences = at.Terms.Invite, &at.Seats[at.seat].Preferences
	}
}

func seatInfos(s table.Reading) []SeatInfo {
	infos := make([]SeatInfo, len(s.Seats))
	for seat := range s.SeatCount() {
		who := &s.Seats[seat]
		infos[seat] = SeatInfo{
			Seat: s.SeatName(seat), Name: who.Name, Kind: "open", Bot: who.Bot,
			StandIn: who.Preferences.StandIn, Connected: s.Present.Seats.Has(seat), Hints: who.Preferences.Hints,
		}
		if who.Human() {
			infos[seat].Kind = "human"
		} else if who.Bot != "" {
			infos[seat].Kind = "bot"
		}
		first := slices.IndexFunc(s.Seats[:seat], func(o match.Occupant) bool { return o.Device == who.Device })
		if who.Device != "" && first >= 0 {
			infos[first].Screen, infos[seat].Screen = infos[first].Seat, infos[first].Seat
		}
	}
	return infos
}
