package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

const dieFaces = 6

// fight is the attack being made, from `attack` until the last advance.
type fight struct {
	attackers, defenders Units
	// pending has the units that may join, take the hit, have yet to retreat, or may advance.
	pending Units
	target  hex.Space
	shelled bool
	// attackerOwes is set while the defender takes the first hit of a BD.
	attackerOwes bool
	advanced     bool
}

// outcome is the latest roll. Its die is 0 before the first.
type outcome struct {
	attack, defence, column int16
	die                     uint8
	result                  Result
}

// Fight returns the attack being made, with those of its units that are still on the map.
// Between attacks it has no attackers and no defenders.
func (s *State) Fight() (target hex.Space, attackers, defenders Units) {
	return s.fight.target, s.fight.attackers & s.onMap, s.fight.defenders & s.onMap
}

// Targets returns the spaces that may still be attacked in this combat phase (C7).
func (s *State) Targets() hex.Set { return s.Occupied(enemyOf(s.side)).Minus(s.attacked) }

// beside returns those of some units that stand next to a space.
func (s *State) beside(units Units, space hex.Space) Units {
	return s.within(units, s.rules.board.neighbours[space])
}

func (s *State) attack(u Unit, target hex.Space) {
	s.attacked.Add(target)
	s.fight = fight{
		target:    target,
		defenders: s.UnitsAt(target),
		pending:   s.beside(s.ready&s.rules.Allies(u), target),
	}
	s.join(u)
	s.await(Joining, s.side)
}

func (s *State) join(u Unit) {
	s.fight.attackers = s.fight.attackers.With(u)
	s.fight.pending, s.ready = s.fight.pending.Without(u), s.ready.Without(u)
}

// canShell reports whether China would be offered a shell in a fight among these units.
func (s *State) canShell(units Units) bool { return s.shells > 0 && units&s.rules.artillery != 0 }

func (s *State) closeAttack() {
	s.fight.pending = 0
	if s.canShell(s.fight.attackers | s.fight.defenders) {
		s.await(Shelling, China)
	} else {
		s.await(Rolling, game.Chance)
	}
}

func (s *State) fireShell() {
	s.shells--
	s.fight.shelled = true
	s.await(Rolling, game.Chance)
}

func (s *State) totalStrength(units Units) (total int) {
	for u := range units.All() {
		total += s.Strength(u)
	}
	return total
}

// sums returns both sides of a fight's difference.
func (s *State) sums(f *fight) (attack, defence int) {
	return s.totalStrength(f.attackers), s.totalStrength(f.defenders) + s.rules.board.Defence(f.target)
}

// Column returns the heading of the column used when a side attacks with a difference, which is the
// attackers' strength less the defenders' and the terrain (C7). It allows for a handicap and a shell.
func (r *Rules) Column(attacker game.Seat, difference int, shell bool) int {
	column := r.clamp(r.clamp(difference) + r.switches.handicap.shift(attacker))
	if shell {
		column = r.clamp(column + forChina(1, attacker))
	}
	return column
}

func (r *Rules) clamp(column int) int {
	return min(max(column, r.firstColumn), r.firstColumn+len(r.table)-1)
}

// forChina returns the shift of an attack that moves some columns in China's favour.
func forChina(columns int, attacker game.Seat) int {
	if attacker == China {
		return columns
	}
	return -columns
}

// handicap indexes handicapNames and handicapColumns, which count in China's favour.
type handicap uint8

var (
	handicapNames   = []string{"none", "china", "china2", "china3", "japan", "japan2", "japan3"}
	handicapColumns = [...]int{0, 1, 2, 3, -1, -2, -3}
)

func (h handicap) shift(attacker game.Seat) int { return forChina(handicapColumns[h], attacker) }

// Results returns the results for a die of 1 to 6 under a heading that Column gave.
func (r *Rules) Results(column int) [6]Result { return r.table[column-r.firstColumn] }

func (s *State) roll(die uint8) {
	attack, defence := s.sums(&s.fight)
	column := s.rules.Column(s.side, attack-defence, s.fight.shelled)
	result := s.rules.Results(column)[die-1]
	s.latest = outcome{int16(attack), int16(defence), int16(column), die, result}
	if s.isTownFight() {
		s.lastTownFight = s.turn
	}
	s.applyResult(result)
}

// isTownFight reports whether the attack is into or out of a town space.
func (s *State) isTownFight() bool {
	for u := range s.fight.attackers.All() {
		if !s.At(u).OnGrid() {
			return true
		}
	}
	return !s.fight.target.OnGrid()
}
