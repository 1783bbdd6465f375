package sim

import "github.com/sandtable-games/sandtable/game"

// lengthStep is how many moves wide each bar of the histogram of lengths is.
const lengthStep = 10

type tallyKey struct{ chart, key string }

// counts is one thread's share of a Result, in a form that is quick to add a game to.
type counts struct {
	games, moves, noWinner int64
	shortest, longest      int
	seatWins, botWins      []int64
	lengths                [game.MaxMoves/lengthStep + 1]int64
	endings                map[string]int64
	tallies                map[tallyKey]int64
}

func newCounts(players int) counts {
	// The spare capacity keeps each thread's counters on lines of memory of their own.
	wins := make([]int64, 2*players, 2*players+len(cacheLine{})/8)
	return counts{
		shortest: game.MaxMoves, seatWins: wins[:players], botWins: wins[players:],
		endings: map[string]int64{}, tallies: map[tallyKey]int64{},
	}
}

func (c *counts) add(plan *Plan, outcome *Outcome, tallied []tallyKey) {
	c.games++
	c.moves += int64(outcome.Moves)
	c.shortest, c.longest = min(c.shortest, outcome.Moves), max(c.longest, outcome.Moves)
	c.lengths[outcome.Moves/lengthStep]++
	c.endings[outcome.Ending]++
	if outcome.Winners == 0 {
		c.noWinner++
	}
	for seat := range c.seatWins {
		if outcome.Winners.Has(game.Seat(seat)) {
			c.seatWins[seat]++
			c.botWins[plan.botAt(seat, outcome.Number-1)]++
		}
	}
	for _, key := range tallied {
		c.tallies[key]++
	}
}

func (c *counts) addTo(r *Result) {
	r.addLengths(c.games, c.shortest, c.longest)
	r.Games += c.games
	r.Moves += c.moves
	r.NoWinner += c.noWinner
	for i := range c.seatWins {
		r.Wins[r.Seats[i]] += c.seatWins[i]
		r.BotWins[r.Bots[i]] += c.botWins[i]
	}
	for step, games := range c.lengths {
		if games > 0 {
			r.Length.Histogram[step*lengthStep] += games
		}
	}
	addCounts(r.Endings, c.endings)
	for _, chart := range r.Charts {
		for tally, count := range c.tallies {
			if tally.chart == chart.Name {
				chart.Counts[tally.key] += count
			}
		}
	}
}

func addCounts[K comparable](sum, more map[K]int64) {
	for key, count := range more {
		sum[key] += count
	}
}
