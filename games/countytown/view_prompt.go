package countytown

import "github.com/sandtable-games/sandtable/game"

// phrases holds all that the game says. Arguments named unit, other, space and seat are ids.
var phrases = new(game.Phrasebook)

// prompts speak to the side that is to move, and waits to everyone else.
var (
	placePrompts = [...]game.Wording{
		Besieger:  phrases.Add("prompt.place_besieger", "C4", "Place your besiegers on the ring round the town ({{count}} left)."),
		Garrison:  phrases.Add("prompt.place_garrison", "C4", "Place your garrison in the town ({{count}} left)."),
		Guerrilla: phrases.Add("prompt.place_guerrilla", "C4", "Place your guerrillas anywhere outside the town but on an entry ({{count}} left)."),
		Relief:    phrases.Add("prompt.place_relief", "C4", "Place your relief units on the entries ({{count}} left)."),
	}
	promptMove        = phrases.Add("prompt.move", "C6", "Move any of your units, then end the phase.")
	promptNoMove      = phrases.Add("prompt.no_move", "C5", "No unit is left to move: end the phase.")
	promptAttack      = phrases.Add("prompt.attack", "C7", "Choose an enemy to attack, or end the phase.")
	promptNoAttack    = phrases.Add("prompt.no_attack", "C5", "No attack is possible: end the phase.")
	promptJoin        = phrases.Add("prompt.join", "C7.1", "Add more attackers against {{space}}, or fight.")
	promptFight       = phrases.Add("prompt.fight", "C7.1", "No other unit can join the attack on {{space}}: fight.")
	promptShell       = phrases.Add("prompt.shell", "C7.4", "Fire a shell in the fight for {{space}}, or hold it ({{shells}} left).")
	promptRoll        = phrases.Add("prompt.roll", "C7.5", "The die is rolled for the fight for {{space}}.")
	promptHit         = phrases.Add("prompt.hit", "C8.1", "Choose which of your units takes the hit.")
	promptRetreat     = phrases.Add("prompt.retreat", "C8.2", "Retreat your units; one with nowhere to go takes a hit.")
	promptAdvance     = phrases.Add("prompt.advance", "C8.3", "Advance into {{space}}, or stay.")
	promptMustAdvance = phrases.Add("prompt.must_advance", "C8.3", "Choose a unit to advance into {{space}}.")

	waitAttack = phrases.Add("prompt.wait_attack", "C7", "{{seat}} is attacking.")
	waits      = [...]game.Wording{
		Placing:    phrases.Add("prompt.wait_place", "C4", "{{seat}} is setting up."),
		Moving:     phrases.Add("prompt.wait_move", "C6", "{{seat}} is moving."),
		Attacking:  waitAttack,
		Joining:    waitAttack,
		Shelling:   phrases.Add("prompt.wait_shell", "C7.4", "{{seat}} is deciding whether to fire a shell."),
		Hitting:    phrases.Add("prompt.wait_hit", "C8.1", "{{seat}} is choosing which unit takes the hit."),
		Retreating: phrases.Add("prompt.wait_retreat", "C8.2", "{{seat}} is retreating."),
		Advancing:  phrases.Add("prompt.wait_advance", "C8.3", "{{seat}} is deciding on an advance."),
	}

	endings = map[string]game.Wording{
		endingTaken:   phrases.Add("ending."+endingTaken, "C10", "China wins: the town is clear and the raiders are eliminated."),
		endingHeld:    phrases.Add("ending."+endingHeld, "C10", "Japan wins: it lost the raiders, but still has a unit in the town."),
		endingEscaped: phrases.Add("ending."+endingEscaped, "C10", "Japan wins: it lost the town, but the raiders escaped."),
		endingBoth:    phrases.Add("ending."+endingBoth, "C10", "Japan wins: it still has a unit in the town, and the raiders survive."),
	}
	endingByResigning = phrases.Add("ending."+endingResigned, "C10", "{{seat}} resigned.")
)

// Prompt says what happens now, or why the game ended as it did.
func (s *State) Prompt(viewer game.Seat) *game.Phrase {
	switch {
	case s.resigned != game.Nobody:
		return endingByResigning("seat", seatNames[s.resigned])
	case s.step == Finished && s.rules.hasGoal:
		return s.goalEnding()
	case s.step == Finished:
		return endings[s.Ending()]()
	case s.step == Rolling:
		return promptRoll("space", spaceNames[s.fight.target])
	case viewer != s.mover:
		return waits[s.step]("seat", seatNames[s.mover])
	}
	return s.instruction()
}

func (s *State) instruction() *game.Phrase {
	space := spaceNames[s.fight.target]
	either := func(choice, noChoice game.Wording) game.Wording {
		if s.hasChoice() {
			return choice
		}
		return noChoice
	}
	switch s.step {
	case Placing:
		return placePrompts[s.group]("count", s.ready.Count())
	case Moving:
		if s.rules.hasGoal && s.hasChoice() {
			return s.goalPrompt()
		}
		return either(promptMove, promptNoMove)()
	case Attacking:
		return either(promptAttack, promptNoAttack)()
	case Joining:
		return either(promptJoin, promptFight)("space", space)
	case Shelling:
		return promptShell("space", space, "shells", s.Shells())
	case Hitting:
		return promptHit()
	case Retreating:
		return promptRetreat()
	default:
		if s.mayStay() {
			return promptAdvance("space", space)
		}
		return promptMustAdvance("space", space)
	}
}

// Forced returns a side's only legal move, unless that is `fight` or `end`, which a player always says.
func (s *State) Forced(bool) (game.Move, bool) {
	if s.step == Moving || s.step == Attacking || s.step == Joining || s.hasChoice() {
		return 0, false
	}
	if moves := s.Legal(nil); len(moves) == 1 {
		return moves[0], true
	}
	return 0, false
}

// hasChoice reports whether there are two legal moves or more. One unit usually shows that, which spares listing hundreds.
func (s *State) hasChoice() bool {
	if u := s.ready.first(); s.ready != 0 && (s.step == Placing && s.Placements(u).Count() > 1 || s.step == Moving && !s.destinations(u).Empty()) {
		return true
	}
	return len(s.Legal(nil)) > 1
}
