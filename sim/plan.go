// Package sim plays many games between bots on many cores, and keeps their statistics.
//
// Each game's dice and bots are seeded from the plan's seed and the game's number alone, so one
// plan gives one result with any number of threads, whole or in shards.
package sim

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

const (
	maxThreads = 1024
	maxShards  = 100_000
)

// Plan says what to simulate.
type Plan struct {
	Kit     bot.Kit
	Edition *game.Edition
	// Players may be 0: one for each bot, or else four, or the nearest number that the edition allows.
	Players int
	// Bots names one level for each seat, or one for all. They shift one seat along with each game.
	Bots []string
	// Own makes bots of the caller's own, by the names that Bots may then use.
	Own   map[string]bot.Maker
	Games int
	Seed  uint64
	// Threads may be 0, for one on each core.
	Threads int
	// Shard, from 1 to Shards, plays only every Shards-th game. With both 0, all are played.
	Shard, Shards int
	// Charts gathers the game's own tallies, at some cost in speed.
	Charts bool
	// Records keeps each game's moves for Each.
	Records bool
	// Each, unless nil, is given every game in order. An error from it ends the run.
	Each func(Outcome) error
}

// Outcome is how one game went.
type Outcome struct {
	// Number counts the plan's games from 1.
	Number int
	// Seats names the seats, and Bots who sat in each.
	Seats, Bots []string
	Winners     game.Seats
	Moves       int
	Ending      string
	// Record is nil unless the plan asks for records.
	Record *game.Record
}

// withDefaults returns the plan with its defaults filled in, or what is wrong with it.
func (p Plan) withDefaults() (Plan, error) {
	if p.Edition == nil || len(p.Bots) == 0 {
		return p, errors.New("a plan needs an edition and at least one bot")
	}
	fewest, most := p.Edition.Rules.Players()
	if len(p.Bots) > 1 {
		p.Players = cmp.Or(p.Players, len(p.Bots))
	}
	p.Players = cmp.Or(p.Players, min(max(4, fewest), most))
	p.Threads = cmp.Or(p.Threads, runtime.GOMAXPROCS(0))
	if p.Shard == 0 && p.Shards == 0 {
		p.Shard, p.Shards = 1, 1
	}
	switch {
	case fewest == most && p.Players != most:
		return p, fmt.Errorf("%s is for %d players, not %d", p.Edition.Game.Name, most, p.Players)
	case p.Players < fewest || p.Players > most:
		return p, fmt.Errorf("this edition is for %d to %d players, not %d", fewest, most, p.Players)
	case len(p.Bots) > 1 && len(p.Bots) != p.Players:
		return p, fmt.Errorf("%d bots for %d players; name one for each seat, or one for all", len(p.Bots), p.Players)
	case p.Games < 1:
		return p, fmt.Errorf("the number of games must be at least 1, not %d", p.Games)
	case p.Threads < 1 || p.Threads > maxThreads:
		return p, fmt.Errorf("the number of threads must be from 1 to %d, not %d", maxThreads, p.Threads)
	case p.Shard < 1 || p.Shard > p.Shards || p.Shards > maxShards:
		return p, fmt.Errorf("there is no shard %d/%d; I/N counts I from 1 to N, and N is at most %d", p.Shard, p.Shards, maxShards)
	}
	p.Bots = slices.Repeat(p.Bots, p.Players/len(p.Bots))
	for i, name := range p.Bots {
		if p.Own[name] == nil {
			p.Bots[i] = game.NormalMove(name)
		}
		if _, err := p.newBot(p.Bots[i], 0); err != nil {
			return p, err
		}
	}
	return p, nil
}

// Check returns what is wrong with the plan, if anything.
func (p Plan) Check() error {
	_, err := p.withDefaults()
	return err
}

// Size returns how many games the plan's shard holds.
func (p Plan) Size() int {
	shards := max(p.Shards, 1)
	size := p.Games / shards
	if max(p.Shard, 1) <= p.Games%shards {
		size++
	}
	return size
}

// newBot returns nil for a random bot, whose moves are drawn just as chance's are.
func (p *Plan) newBot(name string, seed uint64) (bot.Bot, error) {
	if own := p.Own[name]; own != nil {
		return own(bot.Options{Seed: seed}), nil
	}
	if name == "random" {
		return nil, nil
	}
	return p.Kit.New(name, bot.Options{Seed: seed})
}

// botAt returns which of the plan's bots has a seat in the game with this index.
func (p *Plan) botAt(seat, index int) int {
	return (seat + p.Players - index%p.Players) % p.Players
}
