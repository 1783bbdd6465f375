package nuclearwar

import (
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

var phrases = new(game.Phrasebook)

var (
	hintOnly      = phrases.Add("hint.only", "", "This is your only move.")
	hintLoad      = phrases.Add("hint.load", "N4", "{{warhead}} fits {{carrier}}, which comes up before it, so it can be fired.")
	hintArm       = phrases.Add("hint.arm", "N4", "{{carrier}} can carry the {{warhead}} in your hand, if you lay that next.")
	hintHope      = phrases.Add("hint.hope", "N4", "You hold no warhead for {{carrier}} yet, but you may draw one in time.")
	hintPersuade  = phrases.Add("hint.persuade", "N4", "If peace holds, {{card}} takes people from an opponent and gives them to you.")
	hintDump      = phrases.Add("hint.dump", "N4", "{{card}} will probably do nothing, but it is the card that you can best spare.")
	hintFinish    = phrases.Add("hint.finish", "N7", "{{seat}} may have few people left, so this could finish them.")
	hintLeader    = phrases.Add("hint.leader", "", "{{seat}} seems to have the most people of your opponents.")
	hintTarget    = phrases.Add("hint.target", "", "Aiming at {{seat}} gave you the best chances when the game was played on.")
	hintStrike    = phrases.Add("hint.strike", "N6", "Every loss brings {{seat}}, your last opponent, closer to defeat.")
	hintGive      = phrases.Add("hint.give", "N5", "These people will do you the least harm with {{seat}}.")
	hintSecret    = phrases.Add("hint.secret", "N2", "All your secrets must be played, and {{card}} is as safe as any to play now.")
	hintHoldPeace = phrases.Add("hint.hold_peace", "N6", "Firing would start a war, and peace serves you better for now.")
	hintHoldFear  = phrases.Add("hint.hold_fear", "N7", "A kill now would bring a final retaliation that could cost you the game.")
	hintIntercept = phrases.Add("hint.intercept", "N6", "{{card}} stops this attack, and you draw a card in its place.")
	hintSave      = phrases.Add("hint.save", "N6", "Your anti-missile is likely to be worth more against a later attack.")
	hintRetaliate = phrases.Add("hint.retaliate", "N7", "Whatever you do not fire is lost, so fire {{warhead}} now.")
	hintKeep      = phrases.Add("hint.keep", "N9", "Your queue is as good as any that you could lay now.")
	hintRearm     = phrases.Add("hint.rearm", "N9", "Rearming costs nothing, and lets you lay cards that suit the peace.")
)

// explain says what a move is for.
func (l *lore) explain(s *nw.State, a nw.Action) *game.Phrase {
	_, seat := s.Step()
	switch inPlay, _ := s.InPlay(); {
	case a.Verb == nw.Place:
		return l.explainCard(s, seat, a.Card)
	case len(s.Legal(nil)) == 1:
		return hintOnly()
	case a.Verb == nw.Target:
		return l.explainTarget(s, seat, a.Seat, inPlay)
	case a.Verb == nw.PlaySecret && a.Seat != game.Nobody && count(s.Living()) > 2:
		return l.explainTarget(s, seat, a.Seat, a.Card)
	case a.Verb == nw.PlaySecret:
		return hintSecret("card", l.cards[a.Card].ID)
	case a.Verb == nw.Hold && s.War():
		return hintHoldFear()
	case a.Verb == nw.Hold:
		return hintHoldPeace()
	case a.Verb == nw.Intercept:
		return hintIntercept("card", l.cards[a.Card].ID)
	case a.Verb == nw.Pass:
		return hintSave()
	case a.Verb == nw.Keep:
		return hintKeep()
	case a.Verb == nw.Rearm:
		return hintRearm()
	default:
		return hintRetaliate("warhead", l.cards[a.Warhead].ID)
	}
}

func (l *lore) explainCard(s *nw.State, seat game.Seat, kind nw.Kind) *game.Phrase {
	card := &l.cards[kind]
	switch carrier, load := s.NextCarrier(seat); {
	case card.Class == nw.Warhead && l.fits(carrier, load, kind):
		return hintLoad("warhead", card.ID, "carrier", l.cards[carrier].ID)
	case card.Class == nw.Carrier:
		if warhead := l.deadliest(s.Country(seat).Hand, kind, 0); warhead != nw.NoCard {
			return hintArm("carrier", card.ID, "warhead", l.cards[warhead].ID)
		}
		return hintHope("carrier", card.ID)
	case card.Class == nw.Propaganda && !s.War():
		return hintPersuade("card", card.ID)
	default:
		return hintDump("card", card.ID)
	}
}

func (l *lore) explainTarget(s *nw.State, seat, target game.Seat, card nw.Kind) *game.Phrase {
	name, leads := s.Seats()[target], true
	for other := range each(others(s, seat)) {
		leads = leads && (other == target || s.Guess(other) < s.Guess(target))
	}
	switch {
	case l.cards[card].Effect == nw.Give:
		return hintGive("seat", name)
	case s.Guess(target) <= 1.5*l.worth[card]*l.unit:
		return hintFinish("seat", name)
	case count(s.Living()) == 2:
		return hintStrike("seat", name)
	case leads:
		return hintLeader("seat", name)
	default:
		return hintTarget("seat", name)
	}
}
