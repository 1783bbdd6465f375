package bot

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/parallel"
	"github.com/sandtable-games/sandtable/internal/yield"
)

const (
	// searchBudget is the general search's default number of playouts.
	searchBudget = 3000
	// thinkingTime is how long a timed search may take over one decision.
	thinkingTime = time.Second
	// trees is how many searches share a budget. It is fixed, so that threads change no result.
	trees = 4
	// maxNodes bounds a tree's memory, whatever the budget.
	maxNodes    = 200_000
	exploration = 0.7
)

// Search returns a bot for any game: information-set Monte Carlo tree search, in which each
// playout starts from a world that the seat imagines. Its budget counts playouts.
func Search(options Options) Bot {
	options.Budget = cmp.Or(options.Budget, searchBudget)
	return &search{options, rand.New(rand.NewPCG(options.Seed, 0))}
}

type search struct {
	options Options
	rng     *rand.Rand
}

func (s *search) Choose(ctx context.Context, sight game.Sight) game.Move {
	legal := sight.Legal(nil)
	if len(legal) == 1 {
		return legal[0]
	}
	if s.options.Timed {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, thinkingTime)
		defer cancel()
	}
	var (
		grown [trees]tree
		next  atomic.Int32
	)
	seed := s.rng.Uint64()
	parallel.Run(min(s.options.Threads, trees), func(int) {
		for i := next.Add(1) - 1; i < trees; i = next.Add(1) - 1 {
			grown[i].rng = rand.New(rand.NewPCG(seed, uint64(i)))
			grown[i].grow(ctx, sight, (s.options.Budget+trees-1)/trees)
		}
	})

	best, most := legal[s.rng.IntN(len(legal))], 0.0
	for _, m := range legal {
		support := 0.0
		for i := range grown {
			if child := grown[i].root.children[m]; child != nil {
				support += child.visits + child.wins
			}
		}
		if support > most {
			best, most = m, support
		}
	}
	return best
}

type node struct {
	mover                 game.Seat // who made the move that leads here
	visits, wins, offered float64
	children              map[game.Move]*node
}

type tree struct {
	root  node
	nodes int
	rng   *rand.Rand
	legal []game.Move
}

func (t *tree) grow(ctx context.Context, sight game.Sight, playouts int) {
	var world game.State
	var path []*node
	for ; playouts > 0 && yield.Err(ctx) == nil; playouts-- {
		world, path = sight.Imagine(world, t.rng), path[:0]
		for at := &t.root; world.ToMove() != game.Nobody && t.nodes < maxNodes; {
			m := t.choose(at, world)
			child, known := at.children[m]
			if !known {
				if child = (&node{offered: 1}); at.children == nil {
					at.children = map[game.Move]*node{}
				}
				at.children[m] = child
				t.nodes++
			}
			child.mover = world.ToMove()
			world.Apply(m)
			if at, path = child, append(path, child); !known {
				break
			}
		}
		winners := playOut(world, t.rng)
		for _, visited := range path {
			visited.visits++
			visited.wins += score(winners, visited.mover)
		}
	}
}

// choose tries each move once, and then goes by UCB1 over the times that a move was on offer.
func (t *tree) choose(at *node, world game.State) game.Move {
	if world.ToMove() == game.Chance {
		return game.Pick(world, t.rng.Uint64())
	}
	t.legal = world.Legal(t.legal[:0])
	best, highest := t.legal[0], -1.0
	for _, m := range t.legal {
		value := 1000 + t.rng.Float64()
		if child := at.children[m]; child != nil {
			child.offered++
			value = child.wins/child.visits + exploration*math.Sqrt(math.Log(child.offered)/child.visits)
		}
		if value > highest {
			best, highest = m, value
		}
	}
	return best
}

func playOut(world game.State, rng *rand.Rand) game.Seats {
	for moves := 0; world.ToMove() != game.Nobody; moves++ {
		if moves == game.MaxMoves {
			return 0 // Some editions never end.
		}
		world.Apply(game.Pick(world, rng.Uint64()))
	}
	return world.Winners()
}

func score(winners game.Seats, seat game.Seat) float64 {
	if winners.Has(seat) {
		return 1
	}
	return 0
}
