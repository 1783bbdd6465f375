package countytown

import (
	"flag"
	"fmt"
	"go/format"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

var tuneGames = flag.Int("tune", 0, "tune the styles over this many games, and rewrite styles.go")

// TestTune improves the styles by simultaneous perturbation. At each plan of a practice game it scales the
// weights at random one way and then the opposite way, and moves them towards the scaling that the judge prefers.
func TestTune(t *testing.T) {
	if *tuneGames == 0 {
		t.Skip("run with -tune GAMES")
	}
	start, tuned := startOf(t, "reconstruction"), styles
	var sides sync.WaitGroup
	for side := range tuned {
		sides.Go(func() { tuned[side] = tuneSide(start, game.Seat(side)) })
	}
	sides.Wait()
	writeStyles(t, &tuned)
}

func tuneSide(start *ct.State, side game.Seat) [stages]style {
	tuned := styles
	p, rng := newPlayer(terrainFor(start.Rules(), nil), &tuned), stream(*tuneGames).branch(int(side))
	for n := range *tuneGames {
		rate := 0.06 * (1 - 0.85*float32(n)/float32(*tuneGames))
		practise(p, *start, &rng, func(s *ct.State) {
			if s.ToMove() == side {
				nudge(p, s, &tuned[side][stageOf(s)], rate, &rng)
			}
		})
	}
	return tuned[side]
}

func nudge(p *player, s *ct.State, w *style, rate float32, rng *stream) {
	const scaling = 1.5
	before, signs, dice := *w, rng.next(), stream(rng.next())
	var values [2]float32
	for way := range values {
		for i := range w {
			if w[i] = before[i] * scaling; int(signs>>i&1) != way {
				w[i] = before[i] / scaling
			}
		}
		p.rng = dice
		planned := *s
		p.act(&planned, usual, nil)
		futures := faces
		if s.Step() == ct.Placing {
			futures = 1
		}
		for n := range futures {
			future := planned
			p.playOut(&future, 0, luck{dice, n})
			values[way] += p.judge(&future) / float32(futures)
		}
	}
	step := rate * (values[1] - values[0])
	if s.ToMove() == ct.Japan {
		step = -step
	}
	for i := range w {
		w[i] = before[i] * (1 + step*(2*float32(signs>>i&1)-1))
	}
}

func writeStyles(t *testing.T, tuned *repertoire) {
	declared, err := os.ReadFile("style.go")
	if err != nil {
		t.Fatal(err)
	}
	_, block, _ := strings.Cut(string(declared), "// The weights of a style.")
	names := regexp.MustCompile(`(?m)^\t(\w+)`).FindAllStringSubmatch(block, weights)
	text := "package countytown\n\n// styles holds China's repertoire, then Japan's. TestTune rewrites this file.\nvar styles = repertoire{\n"
	for _, side := range tuned {
		text += "{\n"
		for stage, name := range []string{"settingUp", "earlyTurns", "lastTurnButOne", "lastTurn"} {
			var pairs []string
			for w, weight := range side[stage] {
				if weight != 0 {
					pairs = append(pairs, fmt.Sprintf("%s: %.3g,", names[w][1], weight))
				}
			}
			text += name + ": {\n"
			for line := range slices.Chunk(pairs, 6) {
				text += strings.Join(line, " ") + "\n"
			}
			text += "},\n"
		}
		text += "},\n"
	}
	source, err := format.Source([]byte(text + "}\n"))
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("styles.go", source, 0o600); err != nil {
		t.Fatal(err)
	}
}
