package nuclearwar

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// thumb plays by rules of thumb. Although it is handed a whole world, it reads only what the seat
// that it moves for may know, so playouts made with it do not cheat either.
type thumb struct {
	*lore
	temper *temper
	rng    rand.PCG
	legal  []game.Move
}

// noise returns a number from 0 to 1.
func (t *thumb) noise() float64 { return float64(t.rng.Uint64()>>11) / (1 << 53) }

func (t *thumb) style(s *nw.State) *style {
	if count(s.Living()) > 2 {
		return &t.temper.Crowd
	}
	return &t.temper.Duel
}

// move chooses for the player who is to move.
func (t *thumb) move(s *nw.State) game.Move {
	switch step, seat := s.Step(); step {
	case nw.Placing:
		return nw.Action{Verb: nw.Place, Card: t.lay(s, seat)}.Move()
	case nw.PlayingSecret:
		return t.secret(s, seat)
	case nw.AimingWarhead:
		return t.aim(s, seat)
	case nw.AimingPropaganda:
		card, _ := s.InPlay()
		return nw.Action{Verb: nw.Target, Seat: t.victim(s, seat, card)}.Move()
	case nw.Defending:
		return t.defend(s, seat).Move()
	case nw.Retaliating:
		return t.retaliate(s, seat).Move()
	default:
		// The same two cards can be laid again, so rearming loses nothing.
		return nw.Action{Verb: nw.Rearm}.Move()
	}
}

// lay chooses a card for the queue.
func (t *thumb) lay(s *nw.State, seat game.Seat) (best nw.Kind) {
	w, me, peace := t.style(s), s.Country(seat), !s.War()
	carrier, load := s.NextCarrier(seat)
	var held stock
	warheads, carriers := t.stockOf(s, seat, me.Hand, &held)
	highest, whims := math.Inf(-1), t.rng.Uint64()
	for kind := range (me.Hand &^ t.classes[nw.Secret]).All() {
		worth := t.worth[kind]
		score := w[whim] * float64(whims&63) / 64
		whims >>= 6
		switch class := t.cards[kind].Class; {
		case class == nw.Warhead && t.fits(carrier, load, kind):
			score += w[loadBase] + w[loadWorth]*worth + w[loadInPeace]*one(peace)
		case class == nw.Warhead:
			score += w[dumpBase] + w[dumpWorth]*worth + w[dumpSurplus]*float64(warheads-carriers)
		case class == nw.Carrier:
			score += t.arm(w, held, kind, t.deadliest(me.Hand, kind, 0), peace)
		case class == nw.Propaganda && peace:
			score += w[persuadeBase] + (w[persuadeWorth]+w[persuadeUnderThreat]*t.threat(s, seat, &me))*worth
		case class == nw.Propaganda:
			score += w[voidBase] + w[voidWorth]*worth
		default:
			score += w[antiBase] + w[antiWorth]*worth
		}
		if score > highest {
			best, highest = kind, score
		}
	}
	return best
}

// arm scores laying a carrier whose first warhead would be the given one.
func (t *thumb) arm(w *style, held stock, carrier, first nw.Kind, peace bool) float64 {
	if first == nw.NoCard {
		return w[hopeBase] + w[hopeWorth]*t.worth[carrier]
	}
	cargo, drops := t.load(&held, carrier, 0)
	unused := 0.0
	if card := &t.cards[carrier]; !card.Bomber {
		unused = 1 - float64(t.cards[first].Megatons)/float64(card.Capacity)
	}
	return w[armBase] + w[armPerTurn]*cargo/float64(drops+1) + w[armFirst]*t.worth[first] + w[armUnused]*unused + w[armInPeace]*one(peace)
}

// threat is 1 if a war looks near: an opponent shows a carrier, or seat has a warhead queued.
func (t *thumb) threat(s *nw.State, seat game.Seat, me *nw.Country) float64 {
	for other := range each(others(s, seat)) {
		if s.Country(other).Carrier != nw.NoCard {
			return 1
		}
	}
	return one(t.classes[nw.Warhead].Has(me.Queue[0]) || t.classes[nw.Warhead].Has(me.Queue[1]))
}

// victim chooses the opponent to use a card on.
func (t *thumb) victim(s *nw.State, seat game.Seat, card nw.Kind) (best game.Seat) {
	w, highest := &t.temper.Crowd, math.Inf(-1)
	for other := range each(others(s, seat)) {
		people := s.Guess(other) / t.unit
		large, dying := math.Sqrt(people), min(t.worth[card]/people, 1)
		score := 0.05 * t.noise()
		switch {
		case t.cards[card].Class == nw.Warhead:
			score += w[strikeLarge]*large + w[strikeDying]*dying + w[strikeArmed]*one(s.Country(other).Carrier != nw.NoCard)
		case t.cards[card].Effect == nw.Give:
			score -= w[drainLarge] * large
		default:
			score += w[drainLarge]*large + w[drainDying]*dying
		}
		if score > highest {
			best, highest = other, score
		}
	}
	return best
}

// secretOrder puts what adds people before what costs them.
var secretOrder = [...]int{nw.Gain: 0, nw.Steal: 1, nw.Kill: 2, nw.Skip: 3, nw.SkipSelf: 4, nw.Give: 5, nw.Lose: 6}

func (t *thumb) secret(s *nw.State, seat game.Seat) game.Move {
	t.legal = s.Legal(t.legal[:0])
	best := nw.ActionOf(t.legal[0])
	for _, m := range t.legal[1:] {
		if a := nw.ActionOf(m); secretOrder[t.cards[a.Card].Effect] < secretOrder[t.cards[best.Card].Effect] {
			best = a
		}
	}
	if best.Seat != game.Nobody {
		best.Seat = t.victim(s, seat, best.Card)
	}
	return best.Move()
}

// aim fires, unless the war would spoil better propaganda in the queue.
func (t *thumb) aim(s *nw.State, seat game.Seat) game.Move {
	warhead, _ := s.InPlay()
	if !s.War() && t.style(s)[holdFire]*t.queuedPropaganda(s.Country(seat).Queue) > t.worth[warhead] {
		hold := nw.Action{Verb: nw.Hold}.Move()
		if t.legal = s.Legal(t.legal[:0]); slices.Contains(t.legal, hold) {
			return hold
		}
	}
	return nw.Action{Verb: nw.Target, Seat: t.victim(s, seat, warhead)}.Move()
}

func (l *lore) queuedPropaganda(queue [2]nw.Kind) (worth float64) {
	for _, kind := range queue {
		worth += l.worth[kind] * one(l.classes[nw.Propaganda].Has(kind))
	}
	return worth
}

// defend intercepts with the least anti-missile that will do, but may keep it for a worse attack.
func (t *thumb) defend(s *nw.State, seat game.Seat) nw.Action {
	warhead, attacker := s.InPlay()
	me, carrier := s.Country(seat), &t.cards[s.Country(attacker).Carrier]
	answer, least := nw.Action{Verb: nw.Pass}, math.Inf(1)
	for anti := range (me.Hand & carrier.StoppedBy).All() {
		if t.worth[anti] < least {
			answer, least = nw.Action{Verb: nw.Intercept, Card: anti}, t.worth[anti]
		}
	}
	// A bomber that is shot down drops no more, and a bad roll takes about thrice the mean.
	harm := t.worth[warhead] * (1 + one(carrier.Bomber))
	if harm < t.style(s)[saveAnti]*least && float64(me.Population) > 3*harm*t.unit {
		return nw.Action{Verb: nw.Pass}
	}
	return answer
}

// retaliate fires everything: the missiles take their pick of the warheads, and the bombers what is left.
func (t *thumb) retaliate(s *nw.State, seat game.Seat) nw.Action {
	me := s.Country(seat)
	if warhead := t.deadliest(me.Hand, me.Carrier, me.Load); warhead != nw.NoCard {
		return nw.Action{Verb: nw.Drop, Warhead: warhead, Seat: t.foe(s, me.Killer)}
	}
	for _, carrier := range t.carriers {
		if warhead := t.deadliest(me.Hand, carrier, 0); warhead != nw.NoCard && me.Hand.Has(carrier) {
			return nw.Action{Verb: nw.Fire, Card: carrier, Warhead: warhead, Seat: t.foe(s, me.Killer)}
		}
	}
	return nw.Action{Verb: nw.Done}
}

// foe chooses whom to retaliate on. The dead have nothing to gain, so it is the killer or anyone.
func (t *thumb) foe(s *nw.State, killer game.Seat) (foe game.Seat) {
	highest := -1.0
	for other := range each(s.Living()) {
		if score := t.noise() + 0.5*one(other == killer); score > highest {
			foe, highest = other, score
		}
	}
	return foe
}
