package countytown

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

var (
	alreadyMoved = phrases.Add("refusal.moved", "C6", "{{unit}} has already moved in this phase")
	alreadyThere = phrases.Add("refusal.same_space", "C6", "{{unit}} is already in {{space}}")
	enemyHeld    = phrases.Add("refusal.enemy_space", "C6.2", "{{space}} holds an enemy unit; it can be attacked in the combat phase, but not entered")
	noWay        = phrases.Add("refusal.no_way", "C1", "no path on this map leads {{unit}} to {{space}}")
	tooFar       = phrases.Add("refusal.too_far", "C6.1", "the cheapest way to {{space}} costs {{cost}}, and {{unit}} has a movement allowance of {{allowance}}")

	// An obstacle is worded once for when there is no way round it, and once for when that way is too long.
	enemyInTheWay = [2]game.Wording{
		phrases.Add("refusal.blocked", "C6.2", "an enemy unit in {{via}} bars the way to {{space}}, and {{unit}} has no way round"),
		phrases.Add("refusal.blocked_detour", "C6.2", "an enemy unit in {{via}} bars the way to {{space}}; the way round costs {{cost}}, and {{unit}} has {{allowance}}"),
	}
	stoppedByZone = [2]game.Wording{
		phrases.Add("refusal.zone_stops", "C6.3", "{{unit}} must stop on entering the enemy zone at {{via}}, and has no way round to {{space}}"),
		phrases.Add("refusal.zone_stops_detour", "C6.3", "{{unit}} must stop on entering the enemy zone at {{via}}; the way round to {{space}} costs {{cost}}, and it has {{allowance}}"),
	}
	zoneToZone = [2]game.Wording{
		phrases.Add("refusal.zone_to_zone", "C6.4", "{{unit}} cannot step from one enemy-controlled space straight to another ({{via}}), and has no way round to {{space}}"),
		phrases.Add("refusal.zone_to_zone_detour", "C6.4", "{{unit}} cannot step from one enemy-controlled space straight to another ({{via}}); the way round to {{space}} costs {{cost}}, and it has {{allowance}}"),
	}
)

func (s *State) moveRefusal(u Unit, space hex.Space) *game.Phrase {
	switch {
	case !s.ready.Has(u):
		return alreadyMoved("unit", s.rules.id(u))
	case space == s.At(u):
		return alreadyThere("unit", s.rules.id(u), "space", spaceNames[space])
	case s.Occupied(enemyOf(s.side)).Has(space):
		return enemyHeld("space", spaceNames[space])
	case !s.rules.Range(s.At(u), s.Movement(u), s.enemyZone).Has(space):
		return s.outOfReach(u, space)
	}
	return s.stackingRefusal(u, space)
}

// outOfReach blames the distance if the unit could not get there even on an empty board,
// and otherwise the first obstacle on the way that it would take.
func (s *State) outOfReach(u Unit, space hex.Space) *game.Phrase {
	board, from, allowance := s.rules.board, s.At(u), s.Movement(u)
	args := []any{"unit", s.rules.id(u), "space", spaceNames[space]}
	direct, detour := board.routes(from, anyAllowance, hex.Set{}), board.routes(from, anyAllowance, s.enemyZone)
	if direct.cost[space] == 0 {
		return noWay(args...)
	}
	if !s.rules.Range(from, allowance, hex.Set{}).Has(space) {
		return tooFar(append(args, "cost", int(max(direct.cost[space], detour.cost[space])), "allowance", allowance)...)
	}
	path := direct.path(space)[1:]
	if int(direct.cost[space]) > allowance {
		path = []hex.Space{space} // only the guaranteed one-hex move would have done
	}
	step := slices.IndexFunc(path, s.enemyZone.Has)
	obstacle := stoppedByZone
	if s.Occupied(enemyOf(s.side)).Has(path[step]) {
		obstacle = enemyInTheWay
	} else if step == 0 && s.enemyZone.Has(from) {
		obstacle = zoneToZone
	}
	args = append(args, "via", spaceNames[path[step]])
	if detour.cost[space] == 0 {
		return obstacle[0](args...)
	}
	return obstacle[1](append(args, "cost", int(detour.cost[space]), "allowance", allowance)...)
}
