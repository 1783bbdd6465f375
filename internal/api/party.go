package api

import (
	"context"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// PartyInfo is how a game night's table keeps time.
type PartyInfo struct {
	Flight     int         `json:"flight" doc:"How many milliseconds any target has to answer."`
	InStep     bool        `json:"in_step,omitempty" doc:"All screens show each move at its cue, and bots wait for that."`
	Cues       []match.Cue `json:"cues,omitempty" nullable:"false" doc:"In order. Some may have ended."`
	FlightEnds *time.Time  `json:"flight_ends,omitempty" doc:"When the target takes the hit, unless they answer or ask for time. One who shares a screen has none."`
	TimeAsked  bool        `json:"time_asked,omitempty" doc:"The target has asked for time."`
}

// EveningInfo is the running score of a run of rematches.
type EveningInfo struct {
	match.Evening
	Points []int `json:"points,omitempty" nullable:"false" doc:"By seat: what this game adds, once it has been played to its end."`
	Ended  bool  `json:"ended,omitempty" doc:"A player has called for the podium. A rematch made after that begins a new evening."`
}

// addParty adds what a game with game nights has.
func addParty(room *Room, at seatSnapshot) {
	if at.seat != game.Spectator {
		room.ScreenKey = at.ScreenKey()
	}
	room.BigScreen = at.Present.Screens > 0
	if at.Over() || at.Terms.Evening != nil {
		room.Evening = &EveningInfo{at.EveningAt(at.ID), at.Points(), at.EveningEnded}
	}
	if at.Terms.Party == nil {
		return
	}
	room.Party = &PartyInfo{Flight: at.Terms.Party.Flight, InStep: at.InStep(), FlightEnds: unlessZero(at.FlightEnds(at.Downtime)), TimeAsked: at.TimeAsked()}
	if room.Party.InStep {
		room.Party.Cues = at.Cues
	}
}

// AskForTime stops the flight that the caller is being asked about.
func (s *Service) AskForTime(ctx context.Context, caller Caller, since, version int) (*View, error) {
	return s.act(ctx, caller, since, func(c *match.Change, seat game.Seat) error { return c.AskForTime(seat, version) })
}

// Throw shows a roll that is waiting for the caller.
func (s *Service) Throw(ctx context.Context, caller Caller, since, n int) (*View, error) {
	return s.act(ctx, caller, since, func(c *match.Change, seat game.Seat) error { return c.Throw(seat, n) })
}

// Remark makes a stamp, a bet or a choice of headline, or shows cards.
func (s *Service) Remark(ctx context.Context, caller Caller, since int, request match.RemarkRequest) (*View, error) {
	return s.act(ctx, caller, since, func(c *match.Change, seat game.Seat) error { return c.Remark(seat, request) })
}

// EndEvening calls for the podium.
func (s *Service) EndEvening(ctx context.Context, caller Caller, since int) (*View, error) {
	return s.act(ctx, caller, since, (*match.Change).EndEvening)
}
