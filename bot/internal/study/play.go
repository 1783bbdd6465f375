package main

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// match is one game of a study.
type match struct {
	coach.History
	// seat is the coached player's, and levels has every seat's bot.
	seat   game.Seat
	levels []string
	rng    *rand.Rand
}

// matches plays the study's games. Ctrl-C ends them early, and the result is then of those so far.
func (s *study) matches() iter.Seq[match] {
	return func(yield func(match) bool) {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		for n := range s.games {
			if ctx.Err() != nil {
				fmt.Fprintf(s.out, "stopped after %d games\n", n)
				return
			}
			players := len(s.bots)
			m := match{seat: game.Seat(n % players), rng: rand.New(rand.NewPCG(s.seed, uint64(n)))}
			m.levels = slices.Concat(s.bots[players-n%players:], s.bots[:players-n%players])
			m.Start = s.edition.Rules.Start(players)
			if m.Moves = s.playOn(m.Start.Clone(), m.levels, m.rng.Uint64()); !yield(m) {
				return
			}
		}
	}
}

// playOn plays a state to its end, and returns the moves.
func (s *study) playOn(state game.State, levels []string, seed uint64) (moves []game.Move) {
	dice, bots := rand.New(rand.NewPCG(seed, 0)), make([]bot.Bot, len(levels))
	for seat, level := range levels {
		bots[seat], _ = s.kit.New(level, bot.Options{Seed: dice.Uint64()}) // run has checked the levels.
	}
	for ; state.ToMove() != game.Nobody && len(moves) < game.MaxMoves; state.Apply(moves[len(moves)-1]) {
		if seat := state.ToMove(); seat == game.Chance {
			moves = append(moves, game.Pick(state, dice.Uint64()))
		} else {
			moves = append(moves, bots[seat].Choose(context.Background(), game.SightOf(state, seat)))
		}
	}
	return moves
}

// winRate makes some moves in each of the states that world gives, has bots play them out, and returns the first mover's share of wins.
func (s *study) winRate(world func() game.State, texts []string, levels []string, seed uint64) (rate float64) {
	for n := range uint64(s.playouts) {
		state := world()
		seat := state.ToMove()
		for _, text := range texts {
			m, err := game.ParseMove(state, text)
			if err != nil {
				panic(fmt.Sprintf("the coach gave %q: %v", text, err))
			}
			state.Apply(m)
		}
		if s.playOn(state, levels, seed+n); state.Winners().Has(seat) {
			rate += 1 / float64(s.playouts)
		}
	}
	return rate
}

// normals returns the normal bot for every seat.
func (s *study) normals() []string { return slices.Repeat([]string{"normal"}, len(s.bots)) }

// comparison holds two win rates for each of some games.
type comparison struct{ played, advised coach.Samples }

// add notes one game, by the means of its positions. The positions of one game are not independent.
func (c *comparison) add(game comparison) {
	if len(game.played) > 0 {
		c.played, c.advised = append(c.played, game.played.Mean()), append(c.advised, game.advised.Mean())
	}
}

func (c *comparison) note(played, advised float64) {
	c.played, c.advised = append(c.played, played), append(c.advised, advised)
}

func (c *comparison) String() string {
	return fmt.Sprintf("played wins %.1f%%, advised %.1f%%: %s in %d games", 100*c.played.Mean(), 100*c.advised.Mean(), margin(c.advised, c.played), len(c.played))
}

// margin words a lead in points, with its 95% interval.
func margin(a, b coach.Samples) string {
	lead, standardError := a.Lead(b)
	return fmt.Sprintf("%+.1f points (%+.1f to %+.1f)", 100*lead, 100*(lead-1.96*standardError), 100*(lead+1.96*standardError))
}
