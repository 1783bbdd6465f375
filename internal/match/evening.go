package match

import (
	"errors"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

var notOverYet = refusal.Declare(refusal.Conflict, "game_goes_on", "that must wait until this game is over")

// An Evening is a run of rematches, as it stood when one of its games began.
type Evening struct {
	First  string `json:"first" doc:"The id of its first table."`
	Game   int    `json:"game" doc:"Counts its games from 1. Everyone moves one seat along for each."`
	Scores []int  `json:"scores" nullable:"false" doc:"By seat: the points from the games before this one."`
}

func (e *Evening) check(seats int) error {
	if e != nil && (!ValidID(e.First) || e.Game < 1 || len(e.Scores) != seats) {
		return errors.New("its evening is not whole")
	}
	return nil
}

// EveningAt returns the evening that the table with this id is part of.
func (s *Snapshot) EveningAt(id string) Evening {
	if s.evening == nil {
		return Evening{First: id, Game: 1, Scores: make([]int, len(s.Seats))}
	}
	return *s.evening
}

// Points returns what this game adds to each seat's score, or nil unless it was played to its end.
func (s *Snapshot) Points() []int {
	party, ok := s.Start.(partyGame)
	if !ok || s.State.ToMove() != game.Nobody {
		return nil
	}
	moves := make([]game.Move, len(s.Moves))
	for i, p := range s.Moves {
		moves[i] = p.Move
	}
	return party.Scores(moves)
}

// nextEvening returns how the evening stands for a rematch of the table id, or nil if that begins a new one.
func (s *Snapshot) nextEvening(id string) *Evening {
	if !s.HasParty() || s.EveningEnded {
		return nil
	}
	now := s.EveningAt(id)
	next, points := &Evening{now.First, now.Game + 1, make([]int, len(s.Seats))}, s.Points()
	for seat := range s.SeatCount() {
		if s.Seats[seat].Erased {
			continue
		}
		if next.Scores[s.NextSeat(seat)] = now.Scores[seat]; points != nil {
			next.Scores[s.NextSeat(seat)] += points[seat]
		}
	}
	return next
}

// changeScores lets edit change the scores, which stay with people and not with seats.
func (c *Change) changeScores(edit func(scores []int)) {
	if c.evening != nil {
		c.evening = &Evening{c.evening.First, c.evening.Game, slices.Clone(c.evening.Scores)}
		edit(c.evening.Scores)
	}
}

// EndEvening has every screen show the podium.
func (c *Change) EndEvening(seat game.Seat) error {
	switch {
	case !c.HasParty():
		return noParty()
	case !c.Over():
		return notOverYet()
	case c.EveningEnded:
		return nil
	}
	return c.act(action{Kind: "end_evening", Seat: seat})
}

func (c *Change) endEvening(action) error {
	c.EveningEnded = true
	c.changeRoom()
	return nil
}
