// Package lookup answers the questions that every bot asks of a position, from tables made once for an edition.
package lookup

import (
	"sync/atomic"

	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// FarAway is the cost of a march that is impossible, or too long to matter.
const FarAway = 200

// Tables is what the bots work out once from an edition. Its tables of spaces are padded with
// hex.Nowhere, which indexes a slot that stays empty.
type Tables struct {
	Rules      *ct.Rules
	Board      *ct.Board
	Town, Ring hex.Set
	Gates      []Gate

	Neighbours [256][6]hex.Space
	stepIn     [256][6]uint8 // the cost of coming from each neighbour
	Defence    [256]int
	// Control is what one unit controls from a space, and Controlled the same as a list.
	Control    [256]hex.Set
	Controlled [256][7]hex.Space
	// CostTo[goal][from] is the cheapest march on an empty board.
	CostTo [256][256]uint8
	// ToTown is the cheapest march to the Objectives.
	ToTown [256]uint8

	// Goal is what China needs: the edition's own if OwnGoal, and else the published one.
	Goal    ct.Goal
	OwnGoal bool
	// Objectives has the goal's spaces, or the town if it has none.
	Objectives hex.Set

	// Raiders has the units that China must eliminate.
	Raiders, Guns, DefenceOnly, HasBack ct.Units
	// PerStrength turns this edition's strengths into power, where the average unit has 1.
	PerStrength float32
	Odds        OddsTable
}

// Gate is a town space on the wall, with the ring hex that it is linked to.
type Gate struct{ Wall, Ring hex.Space }

// lastTables spares a simulation, whose bots are new for each game, from making the tables again.
var lastTables atomic.Pointer[Tables]

// For returns an edition's tables, which may be those already known.
func For(rules *ct.Rules, known *Tables) *Tables {
	for _, t := range [...]*Tables{known, lastTables.Load()} {
		if t != nil && t.Rules == rules {
			return t
		}
	}
	board := rules.Board()
	t := &Tables{Rules: rules, Board: board, Town: board.Town, Ring: board.Ring}
	t.readMap()
	t.readUnits()
	t.readGoal()
	t.Odds.read(rules)
	lastTables.Store(t)
	return t
}

func (t *Tables) readMap() {
	for space := range t.Board.Spaces.All() {
		t.Defence[space] = t.Board.Defence(space)
		t.Control[space] = t.Board.Zone(ct.China, hex.Of(space))
		list(t.Neighbours[space][:], t.Board.Neighbours(space))
		list(t.Controlled[space][:], t.Control[space])
		for i, from := range t.Neighbours[space] {
			if from != hex.Nowhere {
				t.stepIn[space][i] = uint8(t.Board.Cost(from, space))
			}
		}
	}
	var noExtra [256]uint8
	for space := range t.Board.Spaces.All() {
		t.FindCosts(hex.Of(space), &noExtra, &t.CostTo[space])
	}
	t.FindCosts(t.Town, &noExtra, &t.ToTown)
	for ring := range t.Ring.All() {
		for wall := range t.Board.Neighbours(ring).And(t.Town).All() {
			t.Gates = append(t.Gates, Gate{wall, ring})
		}
	}
}

func list(into []hex.Space, set hex.Set) {
	for i := range into {
		into[i] = hex.Nowhere
	}
	i := 0
	for space := range set.All() {
		into[i] = space
		i++
	}
}

// FindCosts finds the cost of going from every space to the nearest goal, with an extra cost for each space entered.
func (t *Tables) FindCosts(goals hex.Set, extra, cost *[256]uint8) {
	for i := range cost {
		cost[i] = FarAway
	}
	// A space waits in the queue at most once at a time, so 256 places and wrapping indexes are enough.
	var (
		queue      [256]hex.Space
		waiting    [256]bool
		head, tail uint8
	)
	for goal := range goals.All() {
		cost[goal], queue[tail], waiting[goal] = 0, goal, true
		tail++
	}
	for ; head != tail; head++ {
		to := queue[head]
		waiting[to] = false
		onward := int(cost[to]) + int(extra[to])
		for i, from := range &t.Neighbours[to] {
			if total := onward + int(t.stepIn[to][i]); total < int(cost[from]) && from != hex.Nowhere {
				cost[from] = uint8(total)
				if !waiting[from] {
					queue[tail], waiting[from] = from, true
					tail++
				}
			}
		}
	}
}

func (t *Tables) readUnits() {
	all, total := t.Rules.Units(ct.China)|t.Rules.Units(ct.Japan), 0
	for u := range all.All() {
		counter := t.Rules.Counter(u)
		total += counter.Front.Strength
		for set, member := range map[*ct.Units]bool{
			&t.Raiders: counter.Raiders, &t.Guns: counter.Artillery, &t.DefenceOnly: counter.DefenceOnly, &t.HasBack: counter.HasBack,
		} {
			if member {
				*set = set.With(u)
			}
		}
	}
	t.PerStrength = float32(all.Count()) / float32(max(total, 1))
}
