package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// Refusals of a move that does not answer the step.
var (
	dealFirst      = phrases.Add("refusal.deal_first", "N1", "population cards are still being dealt")
	drawFirst      = phrases.Add("refusal.draw_first", "N4", "{{seat}} must draw a card first")
	startFirst     = phrases.Add("refusal.start_first", "N1", "chance must pick the start player first")
	rollFirst      = phrases.Add("refusal.roll_first", "N6", "the dice must decide the attack first")
	spinFirst      = phrases.Add("refusal.spin_first", "N6", "the spinner must decide the attack first")
	secretFirst    = phrases.Add("refusal.secret_first", "N5", "you must play your secret first")
	placeFirst     = phrases.Add("refusal.place_first", "N4", "you must lay a card from your hand now")
	targetFirst    = phrases.Add("refusal.target_first", "N4", "you must choose a target for {{card}} now")
	mustFire       = phrases.Add("refusal.must_fire", "N9", "in this edition a warhead that fits its carrier has to be fired")
	defendFirst    = phrases.Add("refusal.defend_first", "N6", "you are under attack: intercept or pass")
	retaliateFirst = phrases.Add("refusal.retaliate_first", "N7", "this is your final retaliation: fire, drop, or say done")
	rearmFirst     = phrases.Add("refusal.rearm_first", "N9", "you must keep your queue or rearm now")
)

// Refusals of the right kind of move with the wrong card or seat.
var (
	valueGone    = phrases.Add("refusal.value_gone", "N1", "no population card of {{amount}} million is left")
	cardGone     = phrases.Add("refusal.card_gone", "N1", "no {{card}} is left in the deck")
	notSecret    = phrases.Add("refusal.not_secret", "N5", "{{card}} is not a secret")
	secretWaits  = phrases.Add("refusal.secret_waits", "N6", "play the secret that you just drew; {{card}} waits for your opening")
	needsTarget  = phrases.Add("refusal.needs_target", "N5", "{{card}} needs an opponent")
	noTarget     = phrases.Add("refusal.no_target", "N5", "{{card}} is not aimed at anyone")
	voidSecret   = phrases.Add("refusal.void_secret", "N5", "{{card}} is void in war, so it is played without a seat")
	notAnti      = phrases.Add("refusal.not_anti_missile", "N6", "{{card}} is not an anti-missile")
	cannotStop   = phrases.Add("refusal.cannot_stop", "N6", "{{card}} does not stop {{carrier}}")
	notCarrier   = phrases.Add("refusal.not_carrier", "N7", "{{card}} is not a missile or a bomber")
	notWarhead   = phrases.Add("refusal.not_warhead", "N7", "{{card}} is not a warhead")
	noBomber     = phrases.Add("refusal.no_bomber", "N7", "you have no bomber in the air")
	doesNotFit   = phrases.Add("refusal.too_heavy", "N7", "{{warhead}} is {{megatons}} megatons, and {{carrier}} has room for {{room}}")
	notInHand    = phrases.Add("refusal.not_in_hand", "", "you have no {{card}} in your hand")
	targetIsSelf = phrases.Add("refusal.target_self", "", "choose an opponent, not yourself")
	targetIsDead = phrases.Add("refusal.target_dead", "", "{{seat}} has no people left")
)

// rule returns the number of the rule that the game is in.
func (s *State) rule() string {
	switch {
	case s.phase == settingUp:
		return "N1"
	case s.step == PlayingSecret:
		return "N5"
	case s.underAttack(), s.step == Drawing && s.actor == s.taker:
		return "N6"
	case s.step == Retaliating:
		return "N7"
	case s.phase == openingSecrets:
		return "N2"
	case s.phase == firstStrategy:
		return "N3"
	case s.step == Rearming, s.step == Placing && s.players[s.actor].queued < queueLength:
		return "N9"
	default:
		return "N4"
	}
}

// cite makes a refusal that several rules share name the one at hand.
func (s *State) cite(why *game.Phrase) *game.Phrase {
	why.Rule = s.rule()
	return why
}

func (s *State) refuseVerb(verb Verb) *game.Phrase {
	switch s.step {
	case Dealing:
		return dealFirst()
	case Drawing:
		return s.cite(drawFirst("seat", seatNames[s.actor]))
	case Starting:
		return startFirst()
	case Rolling:
		return either(s.rules.spinner, spinFirst, rollFirst)()
	case PlayingSecret:
		return secretFirst()
	case Placing:
		return s.cite(placeFirst())
	case AimingWarhead, AimingPropaganda:
		if verb == Hold && s.step == AimingWarhead {
			return mustFire()
		}
		return targetFirst("card", s.rules.id(s.inPlay))
	case Defending:
		return defendFirst()
	case Retaliating:
		return retaliateFirst()
	default:
		return rearmFirst()
	}
}

// refuse explains why a well-formed answer to the step is not legal. It reads only what the mover knows.
func (s *State) refuse(a Action) *game.Phrase {
	r := s.rules
	switch a.Verb {
	case deal:
		return valueGone("amount", r.values[a.Card])
	case draw:
		return cardGone("card", r.id(a.Card))
	case PlaySecret:
		return s.refuseSecret(a)
	case Intercept:
		if why := s.lacks(a.Card, AntiMissile, notAnti); why != nil {
			return why
		}
		return cannotStop("card", r.id(a.Card), "carrier", r.id(s.players[s.attacker].carrier))
	case Fire, Drop:
		return s.refuseShot(a)
	case Place:
		return s.cite(notInHand("card", r.id(a.Card)))
	default:
		return s.refuseTarget(a.Seat)
	}
}

// lacks refuses a card that is of the wrong class or not in the actor's hand.
func (s *State) lacks(kind Kind, class Class, wrongClass game.Wording) *game.Phrase {
	switch card := s.rules.card(kind); {
	case card.Class != class:
		return wrongClass("card", card.ID)
	case !s.players[s.actor].hand.kinds.Has(kind):
		return s.cite(notInHand("card", card.ID))
	default:
		return nil
	}
}

func (s *State) refuseSecret(a Action) *game.Phrase {
	if why := s.lacks(a.Card, Secret, notSecret); why != nil {
		return why
	}
	switch card := s.rules.card(a.Card); {
	case !s.playable.Has(a.Card):
		return secretWaits("card", card.ID)
	case a.Seat == game.Nobody:
		return needsTarget("card", card.ID)
	case card.Effect > Kill:
		return noTarget("card", card.ID)
	case card.PeaceOnly && s.war:
		return voidSecret("card", card.ID)
	default:
		return s.refuseTarget(a.Seat)
	}
}

func (s *State) refuseShot(a Action) *game.Phrase {
	r, p := s.rules, &s.players[s.actor]
	carrier, load := p.carrier, p.load
	if a.Verb == Fire {
		if why := s.lacks(a.Card, Carrier, notCarrier); why != nil {
			return why
		}
		carrier, load = a.Card, 0
	}
	if carrier == NoCard {
		return noBomber()
	}
	if why := s.lacks(a.Warhead, Warhead, notWarhead); why != nil {
		return why
	}
	if !r.fits(carrier, load, a.Warhead) {
		return doesNotFit("warhead", r.id(a.Warhead), "megatons", r.card(a.Warhead).Megatons,
			"carrier", r.id(carrier), "room", r.card(carrier).Capacity-load)
	}
	return s.refuseTarget(a.Seat)
}

func (s *State) refuseTarget(seat game.Seat) *game.Phrase {
	if seat == s.actor {
		return s.cite(targetIsSelf())
	}
	return s.cite(targetIsDead("seat", seatNames[seat]))
}
