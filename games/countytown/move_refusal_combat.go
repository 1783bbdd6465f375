package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

var (
	noEnemy         = phrases.Add("refusal.no_enemy", "C7.1", "there is no enemy unit in {{space}}")
	spaceAttacked   = phrases.Add("refusal.space_attacked", "C7", "{{space}} has already been attacked in this phase")
	onlyDefends     = phrases.Add("refusal.defence_only", "C7.2", "{{unit}} only defends")
	alreadyJoined   = phrases.Add("refusal.joined", "C7.1", "{{unit}} is already in this attack")
	alreadyAttacked = phrases.Add("refusal.unit_attacked", "C7", "{{unit}} has already attacked in this phase")
	notAdjacent     = phrases.Add("refusal.not_adjacent", "C7.1", "{{unit}} is not next to {{space}}")
	rivalAttackers  = phrases.Add("refusal.attack_factions", "C7.2", "{{unit}} cannot attack with {{other}}: Communist and Nationalist units never attack together")

	notInFight       = phrases.Add("refusal.not_in_fight", "C8", "{{unit}} took no part in this fight")
	alreadyRetreated = phrases.Add("refusal.retreated", "C8.2", "{{unit}} has already retreated or taken its hit")
	canRetreat       = phrases.Add("refusal.can_retreat", "C8.2", "{{unit}} has somewhere to retreat to, so it must go there and cannot take a hit instead")
	retreatNotNext   = phrases.Add("refusal.retreat_adjacent", "C8.2", "{{unit}} must retreat to a neighbouring space, and {{space}} is not one")
	retreatLength    = phrases.Add("refusal.retreat_length", "C8.2", "{{unit}} must retreat to exactly {{length}} spaces away, and {{space}} is not")
	retreatIntoZone  = phrases.Add("refusal.retreat_zone", "C8.2", "{{unit}} cannot retreat to {{space}}, which the enemy controls")
	retreatCutOff    = phrases.Add("refusal.retreat_cut_off", "C8.2", "every straight way back to {{space}} passes through enemy control")

	alreadyAdvanced = phrases.Add("refusal.advanced", "C8.3", "{{unit}} has already advanced")
	mustAdvanceOne  = phrases.Add("refusal.must_advance", "C8.3", "in this edition at least one attacker must advance into {{space}}")
)

// combatRefusal judges a move of the right step by one of the mover's units on the map.
func (s *State) combatRefusal(verb Verb, u Unit, space hex.Space) *game.Phrase {
	id, f := s.rules.id(u), &s.fight
	switch {
	case verb == Attack && !s.Occupied(enemyOf(s.side)).Has(space):
		return noEnemy("space", spaceNames[space])
	case verb == Attack && s.attacked.Has(space):
		return spaceAttacked("space", spaceNames[space])
	case verb == Attack:
		return s.attackerRefusal(u, space)
	case verb == Join:
		return s.attackerRefusal(u, f.target)
	case !(f.attackers | f.defenders).Has(u):
		return notInFight("unit", id)
	case verb == Advance && s.At(u) == f.target:
		return alreadyAdvanced("unit", id)
	case verb == Advance:
		return s.stackingRefusal(u, f.target)
	case !f.pending.Has(u):
		return alreadyRetreated("unit", id)
	case verb == Retreat:
		return s.retreatRefusal(u, space)
	case s.step == Retreating && !s.Retreats(u).Empty():
		return canRetreat("unit", id)
	}
	return nil
}

func (s *State) attackerRefusal(u Unit, target hex.Space) *game.Phrase {
	r, attackers := s.rules, s.fight.attackers
	switch {
	case r.defenceOnly.Has(u):
		return onlyDefends("unit", r.id(u))
	case attackers.Has(u):
		return alreadyJoined("unit", r.id(u))
	case !s.ready.Has(u):
		return alreadyAttacked("unit", r.id(u))
	case !r.board.neighbours[target].Has(s.At(u)):
		return notAdjacent("unit", r.id(u), "space", spaceNames[target])
	case attackers&^r.Allies(u) != 0:
		return rivalAttackers("unit", r.id(u), "other", r.id(attackers.first()))
	}
	return nil
}

func (s *State) retreatRefusal(u Unit, space hex.Space) *game.Phrase {
	board, length, zone := s.rules.board, s.rules.switches.retreatLength, s.Zone(enemyOf(s.mover))
	id, name := s.rules.id(u), spaceNames[space]
	rightDistance := board.retreatEnds(s.At(u), length, hex.Set{}).Has(space)
	switch {
	case !rightDistance && length == 1:
		return retreatNotNext("unit", id, "space", name)
	case !rightDistance:
		return retreatLength("unit", id, "length", length, "space", name)
	case zone.Has(space):
		return retreatIntoZone("unit", id, "space", name)
	case !board.retreatEnds(s.At(u), length, zone).Has(space):
		return retreatCutOff("space", name)
	}
	return s.stackingRefusal(u, space)
}
