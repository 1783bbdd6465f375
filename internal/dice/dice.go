// Package dice draws chance's moves from a committed seed, and checks them afterwards.
// docs/dice.md states the method, which no release may change.
package dice

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/testseed"
)

const seedBytes = 32

// NewSeed returns a secret seed, in hex.
func NewSeed() string {
	var seed [seedBytes]byte
	_, _ = rand.Read(seed[:]) // It never fails.
	return hex.EncodeToString(seed[:])
}

// Commitment returns the hash that is published in a seed's place.
func Commitment(seed string) string { return hash(seed) }

// Dice decides every move of chance in one game.
type Dice struct{ key string }

// New mixes a seed with the players' entropy, in seat order.
func New(seed string, entropy []string) Dice {
	if testseed.Value != "" {
		entropy = nil // A browser's is really random.
	}
	return Dice{hash(seed + ":" + strings.Join(entropy, ":"))}
}

// Roll returns chance's move in a state where chance has already moved count times.
func (d Dice) Roll(state game.State, count int) game.Option {
	options := game.Options(state)
	total := 0
	for _, option := range options {
		total += state.Weight(option.Move)
	}
	ticket := int(d.ticket(count, uint64(total)))
	for _, option := range options[:len(options)-1] {
		if ticket -= state.Weight(option.Move); ticket < 0 {
			return option
		}
	}
	return options[len(options)-1]
}

// ticket returns a number below total, each as likely as any other.
func (d Dice) ticket(count int, total uint64) uint64 {
	surplus := -total % total // 2^64 mod total: that many of the highest numbers would favour the first tickets.
	for attempt := int64(0); ; attempt++ {
		text := append(make([]byte, 0, 128), d.key...)
		text = strconv.AppendInt(append(text, ':'), int64(count), 10)
		text = strconv.AppendInt(append(text, ':'), attempt, 10)
		sum := sha256.Sum256(text)
		if number := binary.BigEndian.Uint64(sum[:]); number <= math.MaxUint64-surplus {
			return number % total
		}
	}
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
