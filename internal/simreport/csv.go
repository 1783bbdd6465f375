package simreport

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/sim"
)

// CSV writes a row for each game. No cell holds text from an edition.
type CSV struct {
	out     *csv.Writer
	started bool
}

// NewCSV returns a writer of rows, which must be flushed.
func NewCSV(w io.Writer) *CSV { return &CSV{out: csv.NewWriter(w)} }

// Write adds a game's row, and before the first, the header.
func (c *CSV) Write(outcome sim.Outcome) error {
	if !c.started {
		c.started = true
		if err := c.out.Write(slices.Concat([]string{"game", "winner", "winner_bot", "moves", "ending"}, outcome.Seats)); err != nil {
			return err
		}
	}
	var seats, bots []string
	for seat, name := range outcome.Seats {
		if outcome.Winners.Has(game.Seat(seat)) {
			seats, bots = append(seats, name), append(bots, outcome.Bots[seat])
		}
	}
	row := []string{strconv.Itoa(outcome.Number), strings.Join(seats, " "), strings.Join(bots, " "), strconv.Itoa(outcome.Moves), outcome.Ending}
	return c.out.Write(append(row, outcome.Bots...))
}

// Flush writes out the last rows.
func (c *CSV) Flush() error {
	c.out.Flush()
	return c.out.Error()
}
