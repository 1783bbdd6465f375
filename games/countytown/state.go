package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// Phase is a part of the game (C5).
type Phase uint8

// The phases, in order.
const (
	Setup Phase = iota
	ChinaMove
	ChinaCombat
	JapanMove
	JapanCombat
	Over
)

var phaseNames = []string{"setup", "china-move", "china-combat", "japan-move", "japan-combat", "over"}

// Step is the kind of decision that the game waits for.
type Step uint8

// The steps, each with the moves that it takes.
const (
	Placing    Step = iota // place
	Moving                 // move, end
	Attacking              // attack, end
	Joining                // join, fight
	Shelling               // shell, hold
	Rolling                // roll
	Hitting                // disrupt
	Retreating             // retreat, disrupt
	Advancing              // advance, stay
	Finished
)

var stepNames = []string{"place", "move", "attack", "join", "shell", "roll", "hit", "retreat", "advance", "over"}

// State is one moment of a game. It is flat, so assigning it makes an independent copy.
type State struct {
	rules *Rules

	// held has the spaces with units of each alliance, and full those with no stacking point left.
	held [alliances]hex.Set
	full hex.Set
	// enemyZone is what the moving side's enemy controls, which stays the same for a whole movement phase.
	enemyZone hex.Set
	attacked  hex.Set
	// moveCounts has, in a movement phase, how many moves each ready unit would have on an empty board.
	moveCounts moveCounts

	onMap, disrupted, unplaced Units
	// ready has the units yet to be placed from this group, or to move or attack in this phase.
	ready Units
	at    [64]byte // of hex.Space

	fight  fight
	latest outcome

	turn, shells  uint8
	lastTownFight uint8
	phase         Phase
	step          Step
	group         Group
	// side is whose phase or group it is, and mover who decides now.
	side, mover game.Seat
	resigned    game.Seat
}

// emptyState returns turn 1 with no unit on the map.
func (r *Rules) emptyState() *State {
	s := &State{rules: r, turn: 1, shells: uint8(r.shells), resigned: game.Nobody}
	for u := range s.at {
		s.at[u] = byte(hex.Nowhere)
	}
	return s
}

// Rules returns the game's edition.
func (s *State) Rules() *Rules { return s.rules }

// Turn counts from 1.
func (s *State) Turn() int { return int(s.turn) }

// Phase returns the part of the game that is being played.
func (s *State) Phase() Phase { return s.phase }

// Step returns the kind of decision that the game waits for.
func (s *State) Step() Step { return s.step }

// Shells returns how many shells are left.
func (s *State) Shells() int { return int(s.shells) }

// At returns where a unit stands, or hex.Nowhere.
func (s *State) At(u Unit) hex.Space { return hex.Space(s.at[u%64]) }

// OnMap returns a side's units that are placed and not eliminated.
func (s *State) OnMap(side game.Seat) Units { return s.onMap & s.rules.sides[side&1] }

// Disrupted returns the units on the map that show their backs.
func (s *State) Disrupted() Units { return s.disrupted }

// Ready returns the units yet to be placed from this group, or to move or attack in this phase.
func (s *State) Ready() Units { return s.ready }

// Strength returns the strength that a unit shows.
func (s *State) Strength(u Unit) int { return int(s.rules.strength[s.disrupted>>(u%64)&1][u%64]) }

// Movement returns the movement allowance that a unit shows.
func (s *State) Movement(u Unit) int { return int(s.rules.movement[s.disrupted>>(u%64)&1][u%64]) }

// Seats returns china and japan.
func (s *State) Seats() []string { return seatNames }

// ToMove returns who decides now.
func (s *State) ToMove() game.Seat { return s.mover }

// Weight is the same for every face of the die.
func (s *State) Weight(game.Move) int { return 1 }

// Clone returns an independent copy.
func (s *State) Clone() game.State {
	clone := *s
	return &clone
}

// CopyFrom overwrites the state with another.
func (s *State) CopyFrom(other game.State) { *s = *other.(*State) }

// await hands the next decision to mover.
func (s *State) await(step Step, mover game.Seat) { s.step, s.mover = step, mover }
