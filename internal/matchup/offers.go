package matchup

import (
	"math"
	"slices"

	"github.com/sandtable-games/sandtable/bot"
)

// Offer is a matchup with the player's chance in it, among the games that somebody wins.
type Offer struct {
	Matchup
	Chance float64 `json:"chance" doc:"The caller's estimated share of the games that somebody wins."`
}

// All these are in log-odds.
const (
	// easierBy is how far above an even match an easier one aims: two wins in three, with two players.
	easierBy = 0.7
	// leastEasier is the least difference worth calling easier.
	leastEasier = 0.15
	// perLoss is how much easier the aim is for each win that a player is short of an equal share, up to mostMadeUp.
	perLoss, mostMadeUp = 0.6, 1
	// The plainer of two offers may miss its aim by this much more: the one that climbs one level at most, keeps the
	// player's side and the number of players, or has an opponent that plays with a purpose.
	skipCost, seatingCost, randomCost = 0.5, 1.3, 2.5
	// handicapCost is the same for each unit of log-odds by which a handicap moves a game between equals.
	handicapCost = 0.12
)

// After returns what to offer once a known matchup has been played. The results are the player's, oldest first,
// with that game's if it counts; unknown ones are passed over. There is an easier game only after a loss
// to bots, and none if that was the easiest. Between people only the handicap changes.
func (r *Rates) After(played Matchup, won bool, results []PlayerResult) (even, easier *Offer) {
	people := played.Opponent == ""
	results = slices.DeleteFunc(slices.Clone(results), func(each PlayerResult) bool {
		return !r.Knows(each.Matchup) || people != (each.Opponent == "")
	})
	results = results[max(len(results)-MostResults, 0):]
	b := r.believe(results, people)
	before, aim := logit(b.expected(played)), evenLogOdds(played.Players)
	even = b.nearest(played, won, aim+makeUp(results), func(m Matchup, logOdds float64) bool {
		// Whatever came before, a win never earns an easier game, nor a loss a harder one.
		return m == played || m.Players == played.Players && won == (logOdds < before) && (!people || m.Seat == played.Seat)
	})
	if !won && !people {
		least := max(before+leastEasier, min(logit(even.Chance), aim+easierBy))
		easier = b.nearest(played, won, max(aim, before)+easierBy, func(_ Matchup, logOdds float64) bool { return logOdds >= least })
	}
	return even, easier
}

// makeUp moves the aim against a run of wins or of losses. The steps between games are too coarse for one
// to be even for everybody, so a player who is between two steps gets them by turns.
func makeUp(results []PlayerResult) float64 {
	short := 0.0
	for _, result := range results {
		if short = fade*short + 1/float64(result.Players); result.Won {
			short--
		}
	}
	return min(max(perLoss*short, -mostMadeUp), mostMadeUp)
}

// nearest returns the allowed alternative to a matchup that comes closest to some log-odds, or nil.
func (b belief) nearest(played Matchup, won bool, aim float64, allowed func(m Matchup, logOdds float64) bool) (best *Offer) {
	least := math.Inf(1)
	for _, m := range b.alternatives(played) {
		up := levelOf(m.Opponent) - levelOf(played.Opponent)
		if won && up < 0 || !won && up > 0 {
			continue // A handicap could make up for it, but it would read as a mistake.
		}
		chance := b.expected(m)
		miss := math.Abs(logit(chance)-aim) + handicapCost*b.handicapSize(m.setting()) + skipCost*float64(max(up-1, 0))
		if m.Seat != played.Seat || m.Players != played.Players {
			miss += seatingCost
		}
		if m.Opponent == "random" {
			miss += randomCost
		}
		if miss < least && allowed(m, logit(chance)) {
			best, least = &Offer{m, chance}, miss
		}
	}
	return best
}

// handicapSize is how far a setting's handicap moves a game between normal bots, in log-odds.
func (r *Rates) handicapSize(s setting) float64 {
	normal, plain := levelOf("normal"), setting{s.edition, s.players, ""}
	return math.Abs(r.logOdds[cell{s, normal, normal}] - r.logOdds[cell{plain, normal, normal}])
}

// alternatives lists the matchups on the same edition, with no more players.
func (r *Rates) alternatives(played Matchup) (all []Matchup) {
	seats, opponents := r.sides, bot.Levels
	if seats == nil {
		seats = []string{played.Seat}
	}
	if played.Opponent == "" {
		opponents = []string{""}
	}
	for _, s := range r.settings {
		if s.edition != played.Edition || s.players > played.Players {
			continue
		}
		for _, seat := range seats {
			for _, opponent := range opponents {
				all = append(all, Matchup{s.edition, s.players, s.handicap, seat, opponent})
			}
		}
	}
	return all
}

// ForBeginners returns the handicap that evens an edition between two beginners, or "" if none does better than none.
// Novice against novice and easy against easy stand in for them, and count equally.
func (r *Rates) ForBeginners(edition string) (handicap string) {
	least := math.Inf(1)
	for _, s := range r.settings {
		if s.edition != edition || s.players != 2 {
			continue
		}
		mirror := func(level string) float64 { return logistic(r.logOdds[cell{s, levelOf(level), levelOf(level)}]) }
		if miss := math.Abs(mirror("novice") + mirror("easy") - 1); miss < least {
			handicap, least = s.handicap, miss
		}
	}
	return handicap
}
