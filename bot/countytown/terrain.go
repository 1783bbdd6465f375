package countytown

import (
	"sync/atomic"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// farAway is the cost of a march that is impossible, or too long to matter.
const farAway = 200

// terrain is what the bots work out once from an edition. Its tables of spaces are padded with
// hex.Nowhere, which indexes a slot that stays empty.
type terrain struct {
	rules      *ct.Rules
	board      *ct.Board
	town, ring hex.Set
	gates      []gate

	neighbours [256][6]hex.Space
	stepIn     [256][6]uint8 // the cost of coming from each neighbour
	defence    [256]int
	// control is what one unit controls from a space, and controlled the same as a list.
	control    [256]hex.Set
	controlled [256][7]hex.Space
	// costTo[goal][from] is the cheapest march on an empty board.
	costTo [256][256]uint8
	toTown [256]uint8

	raiders, guns, passive, backed ct.Units
	// perStrength turns this edition's strengths into power, where the average unit has 1.
	perStrength float32
	table       oddsTable
}

// gate is a town space on the wall, with the ring hex that it is linked to.
type gate struct{ wall, ring hex.Space }

// lastTerrain spares a simulation, whose bots are new for each game, from surveying its edition again.
var lastTerrain atomic.Pointer[terrain]

// terrainFor returns an edition's terrain, which may be the one already known.
func terrainFor(rules *ct.Rules, known *terrain) *terrain {
	for _, t := range [...]*terrain{known, lastTerrain.Load()} {
		if t != nil && t.rules == rules {
			return t
		}
	}
	board := rules.Board()
	t := &terrain{rules: rules, board: board, town: board.Town, ring: board.Ring}
	t.surveyMap()
	t.surveyUnits()
	t.table.read(rules)
	lastTerrain.Store(t)
	return t
}

func (t *terrain) surveyMap() {
	for space := range t.board.Spaces.All() {
		t.defence[space] = t.board.Defence(space)
		t.control[space] = t.board.Zone(ct.China, hex.Of(space))
		list(t.neighbours[space][:], t.board.Neighbours(space))
		list(t.controlled[space][:], t.control[space])
		for i, from := range t.neighbours[space] {
			if from != hex.Nowhere {
				t.stepIn[space][i] = uint8(t.board.Cost(from, space))
			}
		}
	}
	var noTolls [256]uint8
	for space := range t.board.Spaces.All() {
		t.march(hex.Of(space), &noTolls, &t.costTo[space])
	}
	t.march(t.town, &noTolls, &t.toTown)
	for ring := range t.ring.All() {
		for wall := range t.board.Neighbours(ring).And(t.town).All() {
			t.gates = append(t.gates, gate{wall, ring})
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

// march finds the cost of going from every space to the nearest goal, with a toll added for each space entered.
func (t *terrain) march(goals hex.Set, toll, cost *[256]uint8) {
	for i := range cost {
		cost[i] = farAway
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
		onward := int(cost[to]) + int(toll[to])
		for i, from := range &t.neighbours[to] {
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

func (t *terrain) surveyUnits() {
	all, total := t.rules.Units(ct.China)|t.rules.Units(ct.Japan), 0
	for u := range all.All() {
		counter := t.rules.Counter(u)
		total += counter.Front.Strength
		for set, member := range map[*ct.Units]bool{
			&t.raiders: counter.Raiders, &t.guns: counter.Artillery, &t.passive: counter.DefenceOnly, &t.backed: counter.HasBack,
		} {
			if member {
				*set = set.With(u)
			}
		}
	}
	t.perStrength = float32(all.Count()) / float32(max(total, 1))
}

// power returns the strength that a unit shows, where the edition's average unit has 1.
func (t *terrain) power(s *ct.State, u ct.Unit) float32 {
	return float32(s.Strength(u)) * t.perStrength
}

// turnsLeft counts the turns after this one.
func turnsLeft(s *ct.State) int { return s.Rules().Turns() - s.Turn() }

func enemyOf(side game.Seat) game.Seat { return side ^ 1 }

// within returns those of some units that stand in one of the spaces.
func within(s *ct.State, units ct.Units, spaces hex.Set) (found ct.Units) {
	for u := range units.All() {
		if spaces.Holds(s.At(u)) {
			found = found.With(u)
		}
	}
	return found
}

func strengthOf(s *ct.State, units ct.Units) (total int) {
	for u := range units.All() {
		total += s.Strength(u)
	}
	return total
}

// outOfDanger reports whether Japan has only to let the last turn run out.
func (t *terrain) outOfDanger(s *ct.State) bool {
	return turnsLeft(s) == 0 && s.Phase() >= ct.JapanMove &&
		(s.OnMap(ct.Japan)&t.raiders != 0 || s.Occupied(ct.Japan).Meets(t.town))
}

// bare returns the move for a verb that takes no unit and no space.
func bare(verb ct.Verb) game.Move { return ct.NewMove(verb, 0, 0) }
