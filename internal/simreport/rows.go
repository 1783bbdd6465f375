// Package simreport writes a simulation's result for people: as text, as CSV and as a page of charts.
package simreport

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/sandtable-games/sandtable/sim"
)

// row is one line of a table, and one bar of its chart.
type row struct {
	Label string
	Count int64
	sim.Rate
	// Even is the share that luck alone would give, or 0 where that means nothing.
	Even float64
}

func seatRows(r *sim.Result) []row {
	var rows []row
	for _, seat := range r.Seats {
		rows = append(rows, row{seat, r.Wins[seat], r.WinRates[seat], evenShare(r, 1)})
	}
	return rows
}

func botRows(r *sim.Result) []row {
	seats := map[string]int{}
	for _, name := range r.Bots {
		seats[name]++
	}
	var rows []row
	for i, name := range r.Bots {
		if slices.Index(r.Bots, name) == i {
			rows = append(rows, row{name, r.BotWins[name], r.BotWinRates[name], evenShare(r, seats[name])})
		}
	}
	return rows
}

// evenShare splits the games that had a winner among the seats.
func evenShare(r *sim.Result, seats int) float64 {
	return share(r.Games-r.NoWinner, r.Games) * float64(seats) / float64(len(r.Seats))
}

// countRows orders numbered keys by their number, and others by their count.
func countRows(counts map[string]int64) []row {
	var total int64
	for _, count := range counts {
		total += count
	}
	var rows []row
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		rows = append(rows, row{Label: key, Count: counts[key], Rate: sim.Rate{Share: share(counts[key], total)}})
	}
	slices.SortStableFunc(rows, func(a, b row) int {
		first, errA := strconv.Atoi(a.Label)
		second, errB := strconv.Atoi(b.Label)
		if errA == nil && errB == nil {
			return cmp.Compare(first, second)
		}
		return cmp.Compare(b.Count, a.Count)
	})
	return rows
}

func share(count, total int64) float64 { return float64(count) / float64(max(total, 1)) }

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func title(r *sim.Result) string {
	text := fmt.Sprintf("%s, edition %q: %d games, %d players, seed %d", r.Game, r.Edition, r.Games, len(r.Seats), r.Seed)
	if r.Shard != nil {
		text += fmt.Sprintf(", shard %d/%d", r.Shard.Index, r.Shard.Count)
	}
	if r.Interrupted {
		text += " (interrupted)"
	}
	return text
}
