package solver

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// Position is a state in a last combat phase, with what the state does not tell of that phase.
type Position struct {
	ct.State
	// Player is the side whose phase it is.
	Player game.Seat

	phase    ct.Phase
	raiders  ct.Units
	attacked hex.Set
	shelled  bool
}

// Start returns the position at the beginning of a combat phase of the last turn.
func Start(s *ct.State) (Position, error) {
	p := Position{State: *s, Player: s.ToMove(), phase: s.Phase()}
	if s.Turn() != s.Rules().Turns() || s.Step() != ct.Attacking || s.Targets() != s.Occupied(p.Opponent()) {
		return p, errors.New("a combat phase of the last turn must be about to begin")
	}
	for u := range s.Rules().Units(ct.Japan).All() {
		if s.Rules().Counter(u).Raiders {
			p.raiders = p.raiders.With(u)
		}
	}
	return p, nil
}

// Opponent is the side that is attacked.
func (p *Position) Opponent() game.Seat { return 1 - p.Player }

// Ended reports whether the player's phase is over.
func (p *Position) Ended() bool { return p.Phase() != p.phase }

// Apply makes a legal move.
func (p *Position) Apply(m game.Move) {
	switch verb, _, space := ct.SplitMove(m); verb {
	case ct.Attack:
		p.attacked.Add(space)
		p.shelled = false
	case ct.Shell:
		p.shelled = true
	}
	p.State.Apply(m)
}

// After returns the position that some legal moves lead to.
func (p *Position) After(moves ...game.Move) *Position {
	next := *p
	for _, m := range moves {
		next.Apply(m)
	}
	return &next
}

// Column returns the heading under which the attack being made would be rolled now.
func (p *Position) Column() int {
	target, attackers, defenders := p.Fight()
	difference := -p.Rules().Board().Defence(target)
	for u := range attackers.All() {
		difference += p.Strength(u)
	}
	for u := range defenders.All() {
		difference -= p.Strength(u)
	}
	return p.Rules().Column(p.Player, difference, p.shelled)
}

// Within returns those of some units that stand in a set of spaces.
func (p *Position) Within(units ct.Units, spaces hex.Set) (inside ct.Units) {
	for u := range units.All() {
		if spaces.Holds(p.At(u)) {
			inside = inside.With(u)
		}
	}
	return inside
}

// Obstacles returns the Japanese units that would deny China the game now: the raiders, and any in the town.
func (p *Position) Obstacles() ct.Units {
	japan := p.OnMap(ct.Japan)
	return japan&p.raiders | p.Within(japan, p.Rules().Board().Town)
}

// Blocked reports whether a move is the hit that a unit of the opponent's takes for having no retreat.
func (p *Position) Blocked(m game.Move) bool {
	verb, _, _ := ct.SplitMove(m)
	return verb == ct.Disrupt && p.Step() == ct.Retreating && p.ToMove() != p.Player
}

// Choices lists what the side to move can do. An attack is one choice, from `attack` to `fight`.
func (p *Position) Choices() (choices [][]game.Move) {
	for _, m := range p.distinctMoves(nil) {
		next := p.After(m)
		if next.Step() != ct.Joining {
			choices = append(choices, []game.Move{m})
			continue
		}
		for _, rest := range next.Choices() {
			choices = append(choices, append([]game.Move{m}, rest...))
		}
	}
	return choices
}

// distinctMoves is Legal, but units join an attack only in rising order, so that each party is met once.
func (p *Position) distinctMoves(moves []game.Move) []game.Move {
	moves = p.Legal(moves)
	if p.Step() != ct.Joining {
		return moves
	}
	_, attackers, _ := p.Fight()
	return slices.DeleteFunc(moves, func(m game.Move) bool {
		verb, u, _ := ct.SplitMove(m)
		return verb == ct.Join && int(u) < bits.Len64(uint64(attackers))
	})
}

// Key is all that can differ between two positions of one phase in which an attack is to be chosen.
type Key struct {
	at               [ct.MaxUnits]hex.Space
	disrupted, ready ct.Units
	attacked         hex.Set
	shells           int
}

// Key is for a position between attacks.
func (p *Position) Key() Key {
	k := Key{disrupted: p.Disrupted(), ready: p.Ready(), attacked: p.attacked, shells: p.Shells()}
	for u := range k.at {
		k.at[u] = p.At(ct.Unit(u))
	}
	return k
}
