package matchup

import (
	"fmt"

	"github.com/sandtable-games/sandtable/bot"
)

const (
	// fitGames is how many games the fit counts for in a cell, beside those that were played there.
	fitGames = 20
	// mostWeight keeps the cheap levels' many games from drowning the few of the dear ones.
	mostWeight = 100
	fitRounds  = 150
)

// fill gives every cell its log-odds. Not all were measured, so it fits a Bradley–Terry model,
// in which each level and each handicap adds its own amount, and blends that with the counts.
func (r *Rates) fill(counts []count) {
	amounts := r.fit(counts)
	measured := map[cell]count{}
	for _, c := range counts {
		measured[c.cell] = c
	}
	r.logOdds = map[cell]float64{}
	for _, s := range r.settings {
		for player := range bot.Levels {
			for opponent := range bot.Levels {
				at := cell{s, player, opponent}
				fitted := evenLogOdds(s.players)
				for _, t := range r.terms(at) {
					fitted += t.sign * amounts[t.name]
				}
				c := measured[at]
				r.logOdds[at] = logit((c.wins + fitGames*logistic(fitted)) / (c.games + fitGames))
			}
		}
	}
}

// evenLogOdds is that of an equal share of the wins.
func evenLogOdds(players int) float64 { return logit(1 / float64(players)) }

// term is one of the amounts whose sum is a cell's log-odds.
type term struct {
	name string
	sign float64
}

func (r *Rates) terms(c cell) []term {
	name := fmt.Sprintln
	if r.sides != nil {
		return []term{{name("first", c.player), 1}, {name("second", c.opponent), -1}, {name(c.setting), 1}}
	}
	// Where seats are alike, equals cancel.
	return []term{{name(c.player), 1}, {name(c.opponent), -1}, {name(c.player, c.setting), 0.3}, {name(c.opponent, c.setting), -0.3}}
}

// fit finds the amounts that best explain the counts, by Newton's method on one amount at a time.
// A slight pull towards 0 keeps finite those of a level that never won.
func (r *Rates) fit(counts []count) map[string]float64 {
	const pull = 0.1
	type use struct {
		row  int
		sign float64
	}
	var names []string
	uses, sums := map[string][]use{}, make([]float64, len(counts))
	for row, c := range counts {
		sums[row] = evenLogOdds(c.players)
		for _, t := range r.terms(c.cell) {
			if uses[t.name] == nil {
				names = append(names, t.name)
			}
			uses[t.name] = append(uses[t.name], use{row, t.sign})
		}
	}
	amounts := map[string]float64{}
	for range fitRounds {
		for _, name := range names {
			slope, curve := -pull*amounts[name], pull
			for _, u := range uses[name] {
				c, p := counts[u.row], logistic(sums[u.row])
				weight := min(c.games, mostWeight)
				slope += u.sign * weight * (c.wins/max(c.games, 1) - p)
				curve += u.sign * u.sign * weight * p * (1 - p)
			}
			step := min(max(slope/curve, -1), 1)
			amounts[name] += step
			for _, u := range uses[name] {
				sums[u.row] += u.sign * step
			}
		}
	}
	return amounts
}
