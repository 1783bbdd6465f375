package countytown

import (
	"flag"
	"fmt"
	"go/format"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	ct "github.com/sandtable-games/sandtable/games/countytown"
)

var tuneGames = flag.Int("tune", 0, "tune the styles over this many games, and rewrite styles.go")

// TestTune climbs by an evolution strategy. In each game both sides play with randomly scaled weights,
// and each weight then moves towards the scaling that won.
func TestTune(t *testing.T) {
	if *tuneGames == 0 {
		t.Skip("run with -tune GAMES")
	}
	const spread, firstRate = 0.35, 0.006
	start, tuned := startOf(t, "reconstruction"), styles
	var tried [2]style
	p, rng := newPlayer(terrainFor(start.Rules(), nil), &tried), rand.New(rand.NewPCG(1, 2))
	mean := 0.5
	for i := range *tuneGames {
		var nudge [2][weights]float64
		for side := range tried {
			for w := range tried[side] {
				nudge[side][w] = float64(2*rng.IntN(2) - 1)
				tried[side][w] = tuned[side][w] * float32(math.Exp(spread*nudge[side][w]))
			}
		}
		// China must stay ready for raiders who run, even while running does not pay.
		running := i%8 == 0
		if running {
			tried[ct.Japan] = tried[ct.Japan].running()
		}
		s := *start
		won := math.Round(float64(p.playOut(&s, math.MaxInt, luck{series: stream(rng.Uint64())})))
		step := firstRate * (1 - 0.8*float64(i)/float64(*tuneGames)) * (won - mean)
		mean += (won - mean) / 1000
		for w := range weights {
			tuned[ct.China][w] *= float32(math.Exp(step * nudge[ct.China][w]))
			if !running {
				tuned[ct.Japan][w] *= float32(math.Exp(-step * nudge[ct.Japan][w]))
			}
		}
	}
	t.Logf("China won %.0f%% of the last games", 100*mean)
	writeStyles(t, &tuned)
}

func writeStyles(t *testing.T, tuned *[2]style) {
	declared, err := os.ReadFile("style.go")
	if err != nil {
		t.Fatal(err)
	}
	_, block, _ := strings.Cut(string(declared), "const (")
	names := regexp.MustCompile(`(?m)^\t(\w+)`).FindAllStringSubmatch(block, weights)
	text := "package countytown\n\n// styles holds China's usual style, then Japan's. TestTune rewrites this file.\nvar styles = [2]style{\n"
	for _, style := range tuned {
		text += "{"
		written := 0
		for w, weight := range style {
			if weight == 0 {
				continue
			}
			if written++; written%6 == 1 {
				text += "\n"
			}
			text += fmt.Sprintf("%s: %.3g, ", names[w][1], weight)
		}
		text += "\n},\n"
	}
	source, err := format.Source([]byte(text + "}\n"))
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("styles.go", source, 0o600); err != nil {
		t.Fatal(err)
	}
}
