package table

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/internal/dice"
	"github.com/sandtable-games/sandtable/internal/testseed"
)

// diceSeed returns a new table's secret. In the test build it follows from what the table is, whatever was played before.
func diceSeed(from *origin, terms *opening) string {
	if testseed.Value == "" {
		return dice.NewSeed()
	}
	return hex.EncodeToString(hashSecret(fmt.Sprint(testseed.Value, string(from.stored), terms.Given, terms.Bots)))
}

// botOptions is for a bot that starts to think at s. In the test build neither the clock nor the cores sway it.
func (h *Hall) botOptions(s *snapshot) bot.Options {
	if testseed.Value == "" {
		return bot.Options{Seed: rand.Uint64(), Timed: true, Threads: h.lanes.threads}
	}
	return bot.Options{Seed: binary.BigEndian.Uint64(hashSecret(fmt.Sprint(s.terms.Seed, len(s.moves))))}
}
