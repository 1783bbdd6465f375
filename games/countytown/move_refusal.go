package countytown

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// expectations has the verbs that each step takes, and what is said to any other.
var expectations = [...]struct {
	verbs   []Verb
	refusal game.Wording
}{
	Placing:    {[]Verb{Place}, phrases.Add("refusal.now_place", "C4", "the set-up is not finished: units must be placed first")},
	Moving:     {[]Verb{Move, End}, phrases.Add("refusal.now_move", "C5", "this is a movement phase: move a unit or end the phase")},
	Attacking:  {[]Verb{Attack, End}, phrases.Add("refusal.now_attack", "C5", "this is a combat phase with no attack under way: start one or end the phase")},
	Joining:    {[]Verb{Join, Fight}, phrases.Add("refusal.now_join", "C7.1", "an attack is declared: add attackers or fight; only undo calls it off")},
	Shelling:   {[]Verb{Shell, Hold}, phrases.Add("refusal.now_shell", "C7.4", "China must first fire a shell or hold it")},
	Rolling:    {[]Verb{Roll}, phrases.Add("refusal.now_roll", "C7.5", "the die must be rolled first")},
	Hitting:    {[]Verb{Disrupt}, phrases.Add("refusal.now_hit", "C8.1", "a unit must take the hit first")},
	Retreating: {[]Verb{Retreat, Disrupt}, phrases.Add("refusal.now_retreat", "C8.2", "the retreat must be finished first")},
	Advancing:  {[]Verb{Advance, Stay}, phrases.Add("refusal.now_advance", "C8.3", "the attacker must first advance or stay")},
	Finished:   {nil, phrases.Add("refusal.now_over", "C10", "the game is over")},
}

var (
	notYours     = phrases.Add("refusal.not_yours", "C5", "{{unit}} belongs to the other side")
	isEliminated = phrases.Add("refusal.eliminated", "C8", "{{unit}} has been eliminated")

	enemyThere    = phrases.Add("refusal.stack_enemy", "C2", "{{space}} holds an enemy unit, and the two sides never share a space")
	mixedFactions = phrases.Add("refusal.stack_factions", "C2", "{{unit}} cannot share {{space}} with {{other}}: Communist and Nationalist units never stack")
	overstacked   = phrases.Add("refusal.stack_full", "C2", "{{space}} holds {{points}} of its 2 stacking points, and {{unit}} needs {{needs}}")

	alreadyPlaced = phrases.Add("refusal.placed", "C4", "{{unit}} is already on the map")
	placedLater   = phrases.Add("refusal.placed_later", "C4", "{{unit}} is placed later, with its own group")
	misplaced     = [...]game.Wording{
		Besieger:  phrases.Add("refusal.place_besieger", "C4", "besiegers start on the six hexes round the town, and {{space}} is not one"),
		Garrison:  phrases.Add("refusal.place_garrison", "C4", "the garrison starts in town spaces, and {{space}} is not one"),
		Guerrilla: phrases.Add("refusal.place_guerrilla", "C4", "guerrillas cannot start on {{space}}, nor on any entry or town space"),
		Relief:    phrases.Add("refusal.place_relief", "C4", "relief units start on the entries, and {{space}} is not one"),
	}
)

// refusal says why a well-formed move is not legal, or returns nil if it is.
func (s *State) refusal(m game.Move) *game.Phrase {
	verb, u, space := SplitMove(m)
	if verb == resign && s.step != Finished {
		return nil
	}
	if expected := expectations[s.step]; !slices.Contains(expected.verbs, verb) {
		return expected.refusal()
	}
	switch {
	case verb == Stay && !s.mayStay():
		return mustAdvanceOne("space", spaceNames[s.fight.target])
	case verb >= Roll:
		return nil
	case s.rules.counters[u].Side != s.mover:
		return notYours("unit", s.rules.id(u))
	case verb == Place:
		return s.placeRefusal(u, space)
	case !s.onMap.Has(u):
		return isEliminated("unit", s.rules.id(u))
	case verb == Move:
		return s.moveRefusal(u, space)
	}
	return s.combatRefusal(verb, u, space)
}

func (s *State) placeRefusal(u Unit, space hex.Space) *game.Phrase {
	switch {
	case s.onMap.Has(u):
		return alreadyPlaced("unit", s.rules.id(u))
	case !s.ready.Has(u):
		return placedLater("unit", s.rules.id(u))
	case !s.rules.board.startingSpaces(s.group).Has(space):
		return misplaced[s.group]("space", spaceNames[space])
	}
	return s.stackingRefusal(u, space)
}

// stackingRefusal says why a unit cannot join a space, or returns nil if it can.
func (s *State) stackingRefusal(u Unit, space hex.Space) *game.Phrase {
	if s.Fits(u, space) {
		return nil
	}
	r, other := s.rules, s.UnitsAt(space).first()
	switch {
	case r.counters[other].Side != r.counters[u].Side:
		return enemyThere("space", spaceNames[space])
	case r.alliance[other] != r.alliance[u]:
		return mixedFactions("unit", r.id(u), "space", spaceNames[space], "other", r.id(other))
	}
	points, needs := 1, 1
	if s.full.Has(space) {
		points = stackingLimit
	}
	if s.fillsSpace(u) {
		needs = stackingLimit
	}
	return overstacked("space", spaceNames[space], "points", points, "unit", r.id(u), "needs", needs)
}
