package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"math"

	"github.com/sandtable-games/sandtable/game"
)

// Result is the statistics of a run. All of it but Seconds follows from the plan.
type Result struct {
	Setting
	// Shard is set in the result of one shard of several.
	Shard *Shard `json:"shard,omitempty"`
	// Interrupted is set when the run was stopped before its last game.
	Interrupted bool  `json:"interrupted,omitempty"`
	Games       int64 `json:"games"`
	// Moves counts chance's too.
	Moves int64 `json:"moves"`
	// Seconds is the time of play alone; for merged shards, the sum of theirs.
	Seconds  float64          `json:"seconds"`
	Wins     map[string]int64 `json:"wins"`
	BotWins  map[string]int64 `json:"bot_wins"`
	NoWinner int64            `json:"no_winner"`
	// WinRates and BotWinRates give the wins as shares of all the games.
	WinRates    map[string]Rate  `json:"win_rates"`
	BotWinRates map[string]Rate  `json:"bot_win_rates"`
	Length      Length           `json:"length"`
	Endings     map[string]int64 `json:"endings"`
	Charts      []Chart          `json:"charts,omitempty"`
}

// Setting is what the shards of one run have in common.
type Setting struct {
	Game    string `json:"game"`
	Edition string `json:"edition"`
	// Fingerprint tells apart editions of the same name.
	Fingerprint string   `json:"fingerprint"`
	Seats       []string `json:"seats"`
	// Bots is who sits where in the first game.
	Bots    []string `json:"bots"`
	Seed    uint64   `json:"seed"`
	Planned int      `json:"planned"`
}

// Shard is the Index-th part, from 1, of a run that is split into Count parts.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Rate is a share with its 95% Wilson interval.
type Rate struct {
	Share float64 `json:"share"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Length describes how many moves the games took.
type Length struct {
	Mean     float64 `json:"mean"`
	Shortest int     `json:"shortest"`
	Longest  int     `json:"longest"`
	// Histogram counts games by their length, rounded down to ten moves.
	Histogram map[int]int64 `json:"histogram"`
}

// Chart is one of the game's own charts, with its tallies.
type Chart struct {
	game.Chart
	Counts map[string]int64 `json:"counts"`
}

func settingOf(plan *Plan, start game.State) (Setting, error) {
	edition, err := json.Marshal(plan.Edition)
	hash := sha256.Sum256(edition)
	return Setting{
		Game: plan.Edition.Game.Name, Edition: plan.Edition.Name, Fingerprint: hex.EncodeToString(hash[:8]),
		Seats: start.Seats(), Bots: plan.Bots, Seed: plan.Seed, Planned: plan.Games,
	}, err
}

func newResult(setting Setting, charts []game.Chart) *Result {
	r := &Result{
		Setting: setting, Wins: map[string]int64{}, BotWins: map[string]int64{}, Endings: map[string]int64{},
		Length: Length{Histogram: map[int]int64{}},
	}
	for _, chart := range charts {
		r.Charts = append(r.Charts, Chart{chart, map[string]int64{}})
	}
	return r
}

// addLengths takes in the extremes of some more games, before they are added to Games.
func (r *Result) addLengths(games int64, shortest, longest int) {
	if games == 0 {
		return
	}
	if r.Games == 0 || shortest < r.Length.Shortest {
		r.Length.Shortest = shortest
	}
	r.Length.Longest = max(r.Length.Longest, longest)
}

// computeRates works out the figures that follow from the counts.
func (r *Result) computeRates() {
	rates := func(wins map[string]int64) map[string]Rate {
		rates := make(map[string]Rate, len(wins))
		for name, count := range wins {
			rates[name] = wilson(count, r.Games)
		}
		return rates
	}
	r.WinRates, r.BotWinRates = rates(r.Wins), rates(r.BotWins)
	r.Length.Mean = round(float64(r.Moves) / float64(max(r.Games, 1)))
}

func wilson(wins, games int64) Rate {
	if games == 0 {
		return Rate{High: 1}
	}
	const z = 1.959964
	n := float64(games)
	share := min(float64(wins)/n, 1)
	centre := (share + z*z/(2*n)) / (1 + z*z/n)
	margin := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return Rate{round(share), round(max(centre-margin, 0)), round(min(centre+margin, 1))}
}

// round drops the digits in which processors may differ.
func round(x float64) float64 { return math.Round(x*1e6) / 1e6 }
