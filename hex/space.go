// Package hex has coordinates, neighbours and sets of spaces for a hex map of up to 12 rows and 20 columns.
//
// Rows are lettered from A at the top and columns are numbered from 1. Drawn with points up,
// each row starts half a hex to the left of the one above.
package hex

import (
	"math"
	"strconv"
)

// The size of the grid, and how many spaces a game may keep apart from it.
const (
	Rows    = 12
	Columns = 20
	Extras  = 7
)

// Space is a hex of the grid, an extra space, or Nowhere. It may index an array of 256.
// Its number is its bit in a Set, and follows no order that a person would expect.
type Space uint8

// Nowhere is in no set.
const Nowhere Space = 255

// Row r lies in word r%4 of a Set, so the rows above and below are whole words and need no shifting.
// A spare bit after each row keeps it from touching the next. The extras use each word's top two bits.
const (
	stride     = Columns + 1
	firstExtra = 3*stride - 1
	rowBits    = 1<<Columns - 1
	gridBits   = rowBits | rowBits<<stride | rowBits<<(2*stride)
)

// At returns the hex in a row, counted from 0, and a column, counted from 1. Off the grid it is Nowhere.
func At(row, column int) Space {
	if row < 0 || row >= Rows || column < 1 || column > Columns {
		return Nowhere
	}
	return Space(row%4*64 + row/4*stride + column - 1)
}

// Extra returns one of the spaces apart from the grid, counted from 0. Their game links and names them.
func Extra(i int) Space {
	if i < 0 || i >= Extras {
		return Nowhere
	}
	return Space(i/2*64 + firstExtra + i%2)
}

// Parse returns the hex with a name such as "F11" or "f11", or Nowhere.
func Parse(name string) Space {
	if len(name) < 2 || name[1] < '1' || name[1] > '9' {
		return Nowhere
	}
	column, err := strconv.Atoi(name[1:])
	if err != nil {
		return Nowhere
	}
	const lowerCase = 'a' - 'A'
	return At(int(name[0]&^lowerCase)-'A', column)
}

// OnGrid reports whether s is a hex. Only hexes have a row, a column, a centre and neighbours.
func (s Space) OnGrid() bool { return uint64(gridBits)>>(s%64)&1 != 0 }

// Row counts from 0.
func (s Space) Row() int { return int(s%64)/stride*4 + int(s/64) }

// Column counts from 1.
func (s Space) Column() int { return int(s%64)%stride + 1 }

// String returns a hex's name, such as "F11". Other spaces have none.
func (s Space) String() string {
	if !s.OnGrid() {
		return ""
	}
	return string(rune('A'+s.Row())) + strconv.Itoa(s.Column())
}

// Centre returns where a hex is drawn. Neighbours lie 1 apart, and y grows downwards.
func (s Space) Centre() (x, y float64) {
	row := float64(s.Row())
	return float64(s.Column()) - row/2, row * math.Sqrt(3) / 2
}

// Neighbours returns the six hexes round s, clockwise from the north-west. Those off the grid are Nowhere.
func (s Space) Neighbours() [6]Space {
	r, c := s.Row(), s.Column()
	return [6]Space{At(r-1, c-1), At(r-1, c), At(r, c+1), At(r+1, c+1), At(r+1, c), At(r, c-1)}
}
