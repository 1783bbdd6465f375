package api

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/refusal"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

// cachedDebriefs is how many debriefs are kept.
const cachedDebriefs = 64

var (
	noDecision = refusal.Declare(refusal.Invalid, "no_decision", "no finished decision begins after that many moves")
	whichSeat  = refusal.Declare(refusal.Invalid, "which_seat", "name the seat to coach: one of {{seats}}")
)

// RecordDebriefRequest asks what a seat can learn from a record.
type RecordDebriefRequest struct {
	RecordSource
	Seat string `json:"seat"`
}

// Retry is a second try at a decision.
type Retry struct {
	At    int      `json:"at" minimum:"0" doc:"How many moves came before the decision, as a mistake gives it."`
	Moves []string `json:"moves" nullable:"false" maxItems:"200" doc:"The moves to make in its place."`
}

// RecordRetryRequest is a second try at a decision in a record.
type RecordRetryRequest struct {
	RecordSource
	Retry
}

// Debrief finds the decisions that cost a seat most in a finished game. The default seat is the caller's.
func (s *Service) Debrief(ctx context.Context, caller Caller, seat string) (*coach.Debrief, error) {
	at, err := s.readFinished(ctx, caller)
	if err != nil {
		return nil, err
	}
	if seat == "" && at.seat >= 0 {
		seat = at.State.Seats()[at.seat]
	}
	h := historyOf(&at.MoveLog)
	h.Delegated = map[int]bool{}
	for i := range at.Moves {
		if at.ByStandIn(i) {
			h.Delegated[i] = true
		}
	}
	return s.debrief(ctx, "table "+at.ID, at.Origin.Record.Edition, h, seat)
}

// RecordDebrief is Debrief for a caller's record, whose game need not be over.
func (s *Service) RecordDebrief(ctx context.Context, request RecordDebriefRequest) (*coach.Debrief, error) {
	record, l, err := s.playRecord(request.RecordSource)
	if err != nil {
		return nil, err
	}
	return s.debrief(ctx, fmt.Sprintf("record %x %x", sha256.Sum256(request.Record), sha256.Sum256(request.File)), record.Edition, historyOf(l), request.Seat)
}

// debrief answers from the cache if it can, where source names the game.
func (s *Service) debrief(ctx context.Context, source string, edition *game.Edition, h coach.History, name string) (*coach.Debrief, error) {
	seat, known := game.FindViewer(h.Start, name)
	if !known || seat < 0 {
		return nil, whichSeat("seats", strings.Join(h.Start.Seats(), ", "))
	}
	key := fmt.Sprintf("%s %d", source, seat)
	if debrief, ok := s.debriefs.Get(key); ok {
		return debrief, nil
	}
	debrief, err := s.coachOf(edition).Debrief(ctx, h, seat)
	if err == nil {
		s.debriefs.Add(key, debrief)
	}
	return debrief, err
}

// Retry grades a second try at a decision in a finished game.
func (s *Service) Retry(ctx context.Context, caller Caller, retry Retry) (coach.Grade, error) {
	at, err := s.readFinished(ctx, caller)
	if err != nil {
		return coach.Grade{}, err
	}
	return s.grade(ctx, at.Origin.Record.Edition, &at.MoveLog, retry)
}

// RecordRetry is Retry for a caller's record.
func (s *Service) RecordRetry(ctx context.Context, request RecordRetryRequest) (coach.Grade, error) {
	record, l, err := s.playRecord(request.RecordSource)
	if err != nil {
		return coach.Grade{}, err
	}
	return s.grade(ctx, record.Edition, l, request.Retry)
}

func (s *Service) grade(ctx context.Context, edition *game.Edition, l *match.MoveLog, retry Retry) (coach.Grade, error) {
	grade, err := s.coachOf(edition).Grade(ctx, historyOf(l), retry.At, retry.Moves)
	if errors.Is(err, coach.ErrNoDecision) {
		err = noDecision()
	}
	return grade, err
}

// coachOf returns a game's own coach, or else a general one made of its hints and chances.
func (s *Service) coachOf(edition *game.Edition) coach.Coach {
	kit := s.Games.KitOf(edition)
	c := coach.Coach{Expert: teaching.Of(kit).Expert, Odds: kit.Odds, Queue: s.Scheduler.RunAnalysis}
	if c.Expert == nil {
		c.Expert = coach.General{Odds: kit.Odds, Advise: func(ctx context.Context, sight game.Sight, budget int) coach.Choice {
			return coach.Choice(kit.Hint(ctx, sight, bot.Options{Seed: coach.Seed, Budget: budget}))
		}}
	}
	return c
}

func historyOf(l *match.MoveLog) coach.History {
	h := coach.History{Start: l.Start, Moves: make([]game.Move, len(l.Moves))}
	for i, played := range l.Moves {
		h.Moves[i] = played.Move
	}
	return h
}
