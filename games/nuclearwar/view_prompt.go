package nuclearwar

import "github.com/sandtable-games/sandtable/game"

var (
	promptDeal          = phrases.Add("prompt.deal", "N1", "The cards are being dealt.")
	promptDraw          = phrases.Add("prompt.draw", "N4", "{{seat}} is drawing a card.")
	promptRoll          = phrases.Add("prompt.roll", "N6", "{{warhead}} is falling on {{seat}}.")
	promptSecret        = phrases.Add("prompt.secret", "N5", "Play your secret, {{card}}.")
	promptSecretAim     = phrases.Add("prompt.secret_aim", "N5", "Choose an opponent for your secret, {{card}}.")
	promptSecrets       = phrases.Add("prompt.secrets", "N2", "Play your secrets, in any order.")
	promptFirstCard     = phrases.Add("prompt.first_card", "N3", "Lay the first of two cards face down: a carrier for war, or propaganda for cold war.")
	promptSecondCard    = phrases.Add("prompt.second_card", "N3", "Lay the second card face down, to follow {{card}}.")
	promptPlace         = phrases.Add("prompt.place", "N4", "Lay a card at the end of your queue; then {{card}} is turned up.")
	promptAim           = phrases.Add("prompt.aim", "N4", "Choose a target for {{warhead}} on {{carrier}}, or hold fire.")
	promptMustAim       = phrases.Add("prompt.must_aim", "N9", "Choose a target for {{warhead}} on {{carrier}}.")
	promptPropaganda    = phrases.Add("prompt.propaganda", "N4", "Choose an opponent to take {{amount}} million people from.")
	promptDefend        = phrases.Add("prompt.defend", "N6", "{{seat}} attacks you with {{warhead}} on {{carrier}}: intercept it, or let it pass.")
	promptNoDefence     = phrases.Add("prompt.brace", "N6", "{{seat}} attacks you with {{warhead}} on {{carrier}}, and nothing in your hand stops it.")
	promptRetaliate     = phrases.Add("prompt.retaliate", "N7", "Your people are gone: fire what you have left, then finish.")
	promptNothingToFire = phrases.Add("prompt.spent", "N7", "You have nothing left to fire: finish your retaliation.")
	promptRearm         = phrases.Add("prompt.rearm", "N9", "Peace is back: keep your queue, or take it back and lay two cards anew.")

	waitChoose     = phrases.Add("prompt.wait_choose", "N4", "{{seat}} is choosing a card.")
	waitAim        = phrases.Add("prompt.wait_aim", "N4", "{{seat}} is aiming {{warhead}} on {{carrier}}.")
	waitPropaganda = phrases.Add("prompt.wait_propaganda", "N4", "{{seat}} is aiming {{card}}.")
	waitDefend     = phrases.Add("prompt.wait_defend", "N6", "{{seat}} is under attack, and may intercept.")
	waitRetaliate  = phrases.Add("prompt.wait_retaliate", "N7", "{{seat}} is making a final retaliation.")
	waitRearm      = phrases.Add("prompt.wait_rearm", "N9", "{{seat}} is deciding whether to rearm.")

	endWinner   = phrases.Add("prompt.won", "N8", "{{seat}} wins, as the last country with people in it.")
	endNobody   = phrases.Add("prompt.all_dead", "N8", "Nobody is left alive, so nobody wins.")
	endDoomsday = phrases.Add("prompt.doomsday", "N9", "{{seat}} set off a chain reaction that killed everyone, so nobody wins.")
)

// Prompt says in one sentence what happens now, or why the game ended as it did.
func (s *State) Prompt(viewer game.Seat) *game.Phrase {
	switch {
	case s.step == Over && s.living != 0:
		return endWinner("seat", seatNames[nextAmong(s.living, 0)])
	case s.step == Over && s.lastCause == byDoomsday:
		return endDoomsday("seat", seatNames[s.attacker])
	case s.step == Over:
		return endNobody()
	case s.phase == settingUp:
		return promptDeal()
	case s.step == Drawing:
		return promptDraw("seat", seatNames[s.actor])
	case s.step == Rolling:
		return promptRoll("warhead", s.rules.id(s.inPlay), "seat", seatNames[s.target])
	case viewer == s.actor:
		return s.instruction()
	default:
		return s.waiting()
	}
}

// instruction tells the actor what to do.
func (s *State) instruction() *game.Phrase {
	r, p := s.rules, &s.players[s.actor]
	switch s.step {
	case PlayingSecret:
		switch kind := s.playable.first(); {
		case s.playable.count() > 1:
			return promptSecrets()
		case s.secretTargets(kind) != 0:
			return promptSecretAim("card", r.id(kind))
		default:
			return promptSecret("card", r.id(kind))
		}
	case Placing:
		if p.queued == 0 {
			return promptFirstCard()
		}
		return either(p.queued == 1, promptSecondCard, promptPlace)("card", r.id(p.queue[0]))
	case AimingWarhead:
		return either(s.mayHold(), promptAim, promptMustAim)("warhead", r.id(s.inPlay), "carrier", r.id(p.carrier))
	case AimingPropaganda:
		return promptPropaganda("amount", r.card(s.inPlay).Amount)
	case Defending:
		return either(s.defences() != 0, promptDefend, promptNoDefence)(
			"seat", seatNames[s.attacker], "warhead", r.id(s.inPlay), "carrier", r.id(s.players[s.attacker].carrier))
	case Retaliating:
		return either(len(s.Legal(nil)) > 1, promptRetaliate, promptNothingToFire)()
	default:
		return promptRearm()
	}
}

// waiting tells the others what the actor is doing.
func (s *State) waiting() *game.Phrase {
	seat := seatNames[s.actor]
	switch s.step {
	case AimingWarhead:
		return waitAim("seat", seat, "warhead", s.rules.id(s.inPlay), "carrier", s.rules.id(s.players[s.actor].carrier))
	case AimingPropaganda:
		return waitPropaganda("seat", seat, "card", s.rules.id(s.inPlay))
	case Defending:
		return waitDefend("seat", seat)
	case Retaliating:
		return waitRetaliate("seat", seat)
	case Rearming:
		return waitRearm("seat", seat)
	default:
		return waitChoose("seat", seat)
	}
}

func either(first bool, a, b game.Wording) game.Wording {
	if first {
		return a
	}
	return b
}

// Forced returns the only legal move, unless that is done. A discreet seat is still asked
// where a quick answer would show that it has no anti-missile, or only one kind of card.
func (s *State) Forced(discreet bool) (game.Move, bool) {
	if s.ToMove() < 0 || s.step == Retaliating {
		return 0, false
	}
	var buffer [mostMoves]game.Move
	moves, held := s.Legal(buffer[:0]), s.players[s.actor].hand.size
	revealing := s.step == Placing && held > 1 ||
		s.step == Defending && held > 0 && s.rules.card(s.players[s.attacker].carrier).StoppedBy != 0
	if len(moves) > 1 || discreet && revealing {
		return 0, false
	}
	return moves[0], true
}

// Reveals reports whether a legal move shows a card or probes a population.
func (s *State) Reveals(m game.Move) bool {
	switch ActionOf(m).Verb {
	case Hold, Pass, Keep, Rearm:
		return false
	case Place:
		return s.players[s.actor].queued == queueLength
	case Target:
		return s.step == AimingPropaganda
	case Done:
		// The end shows everything, and going on with the opening shows who holds a secret.
		return s.owedSize == 1 && (countSeats(s.living) == 1 || s.phase != takingTurns)
	default:
		return true
	}
}
