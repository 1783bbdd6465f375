package matchup

import (
	"math"

	"github.com/sandtable-games/sandtable/bot"
)

// PlayerResult is how a matchup went for the player.
type PlayerResult struct {
	Matchup
	Won bool `json:"won"`
}

// MostResults is how many of a player's latest results count.
const MostResults = 20

const (
	// A stranger is taken to be between novice and easy.
	usualSkill, skillSpread = 1.5, 0.6
	// leastSkill is a little below novice: nobody who is trying plays at random.
	leastSkill = 0.75
	// skillSteps is how many skills are told apart from one level to the next.
	skillSteps = 4
	// fade is the weight of a result beside the one after it, since people learn.
	fade = 0.9
	// upset is the least chance of any result, so that one resigned or lucky game does not decide everything.
	upset = 0.03
)

// guess is a pair of skills, with how likely it is. Against a bot the opponent's is known, and unused.
type guess struct{ player, opponent, weight float64 }

// belief is what is known of who plays.
type belief struct {
	*Rates
	guesses []guess
}

// believe weighs every skill by some results, oldest first. With people it weighs the opponent's too.
func (r *Rates) believe(results []PlayerResult, people bool) belief {
	var skills []float64
	for skill := leastSkill; skill <= float64(len(bot.Levels)-1); skill += 1.0 / skillSteps {
		skills = append(skills, skill)
	}
	opponents := []float64{usualSkill}
	if people {
		opponents = skills
	}
	// The long tail lets a strong player's results outweigh it soon.
	usual := func(skill float64) float64 {
		away := (skill - usualSkill) / skillSpread
		return 1 / (1 + away*away)
	}
	b := belief{Rates: r}
	for _, player := range skills {
		for _, opponent := range opponents {
			g := guess{player, opponent, usual(player) * usual(opponent)}
			for i, result := range results {
				p := upset + (1-2*upset)*b.chanceIf(g, result.Matchup)
				if !result.Won {
					p = 1 - p
				}
				g.weight *= math.Pow(p, math.Pow(fade, float64(len(results)-1-i)))
			}
			b.guesses = append(b.guesses, g)
		}
	}
	return b
}

func (b belief) chanceIf(g guess, m Matchup) float64 {
	if m.Opponent != "" {
		g.opponent = float64(levelOf(m.Opponent))
	}
	return b.chance(m, g.player, g.opponent)
}

// expected returns the player's chance in a matchup.
func (b belief) expected(m Matchup) float64 {
	var sum, weights float64
	for _, g := range b.guesses {
		sum += g.weight * b.chanceIf(g, m)
		weights += g.weight
	}
	return sum / weights
}
