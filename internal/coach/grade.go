package coach

import (
	"context"
	"errors"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// A try is nearly as good if it falls short by no more than a share of what the move played cost,
// held between two bounds, and one standard error.
const shortShare, leastShort, mostShort = 1.0 / 3, 0.005, 0.05

// ErrNoDecision says that no seat's completed decision follows that many moves.
var ErrNoDecision = errors.New("no decision begins there")

// Grade judges another way to make the decision that followed some first moves. A move that is not legal gives a *game.MoveError.
func (c Coach) Grade(ctx context.Context, h History, at int, texts []string) (grade Grade, err error) {
	if at < 0 || at >= len(h.Moves) {
		return Grade{}, ErrNoDecision
	}
	sight := sightAt(h, at)
	if sight.Seat() < 0 {
		return Grade{}, ErrNoDecision
	}
	made, _ := c.decisions(h, sight.Seat())
	index := slices.IndexFunc(made, func(d decision) bool { return d.from == at })
	if index < 0 {
		return Grade{}, ErrNoDecision
	}
	tried, complete, err := c.readDecision(World(sight), texts)
	if err != nil || !complete {
		return Grade{Verdict: "unfinished", Used: len(tried), Says: tryUnfinished()}, err
	}
	err = c.run(ctx, func() { grade = c.grade(ctx, sight, h.Moves[at:made[index].to], tried) })
	return grade, err
}

// readDecision reads moves until a decision is complete.
func (c Coach) readDecision(world game.State, texts []string) (moves []game.Move, complete bool, err error) {
	for i, text := range texts {
		m, err := game.ParseMove(world, text)
		if err == nil && resigns(world, m) {
			err = tryResigns()
		}
		if err != nil {
			why, _ := errors.AsType[*game.Phrase](err)
			return nil, false, &game.MoveError{Number: i + 1, Move: text, Why: why}
		}
		if moves = append(moves, m); c.Ends(world, m) {
			return moves, true, nil
		}
		world.Apply(m)
	}
	return moves, false, nil
}

func (c Coach) grade(ctx context.Context, sight game.Sight, played, tried []game.Move) Grade {
	better := c.better(ctx, sight, Careful).Moves
	samples := c.Weigh(ctx, sight, [][]game.Move{played, better, tried}, Careful)
	if ctx.Err() != nil {
		return Grade{} // Samples that were cut short could set a way against itself.
	}
	playedIn, betterIn, triedIn := samples[0], samples[1], samples[2]
	if playedIn.Mean() > betterIn.Mean() {
		better, betterIn = played, playedIn
	}
	grade := Grade{Used: len(tried), Chance: rounded(triedIn.Mean()), PlayedChance: rounded(playedIn.Mean()), BetterChance: rounded(betterIn.Mean())}
	cost, _ := betterIn.Lead(playedIn)
	short, shortError := betterIn.Lead(triedIn)
	gain, gainError := triedIn.Lead(playedIn)
	switch {
	case short <= 0:
		grade.Verdict, grade.Says, grade.Accepted = "best", tryBest(), true
	case short < min(max(shortShare*cost, leastShort), mostShort)+shortError:
		grade.Verdict, grade.Says, grade.Accepted = "good", tryGood(), true
	case gain > max(gainError, leastShort):
		grade.Verdict, grade.Says = "better", tryBetter()
	default:
		grade.Verdict, grade.Says = "no_better", tryNoBetter()
	}
	if !grade.Accepted {
		grade.Why = new(c.Contrast(ctx, sight, tried, better))
	}
	return grade
}
