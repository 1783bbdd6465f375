// Package heuristic chooses moves by weighted rules, without playing ahead. It is the easy and the normal bot,
// and every player in a playout.
package heuristic

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/seats"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// Player plays by rules of thumb. Although it is handed a whole world, it reads only what the seat
// that it moves for may know, so playouts made with it do not cheat either.
type Player struct {
	*cardstats.Stats
	Weights *Weights
	RNG     rand.PCG
	legal   []game.Move
}

// noise returns a number from 0 to 1.
func (p *Player) noise() float64 { return float64(p.RNG.Uint64()>>11) / (1 << 53) }

func (p *Player) weightsFor(s *nw.State) *WeightSet {
	if seats.Count(s.Living()) > 2 {
		return &p.Weights.MorePlayers
	}
	return &p.Weights.TwoPlayers
}

// Move chooses for the player who is to move.
func (p *Player) Move(s *nw.State) game.Move {
	switch step, seat := s.Step(); step {
	case nw.Placing:
		return nw.Action{Verb: nw.Place, Card: p.Lay(s, seat)}.Move()
	case nw.PlayingSecret:
		return p.secret(s, seat)
	case nw.AimingWarhead:
		return p.aim(s, seat)
	case nw.AimingPropaganda:
		card, _ := s.InPlay()
		return nw.Action{Verb: nw.Target, Seat: p.target(s, seat, card)}.Move()
	case nw.Defending:
		return p.defend(s, seat).Move()
	case nw.Retaliating:
		return p.retaliate(s, seat).Move()
	default:
		// The same two cards can be laid again, so rearming loses nothing.
		return nw.Action{Verb: nw.Rearm}.Move()
	}
}

// Lay chooses a card for the queue.
func (p *Player) Lay(s *nw.State, seat game.Seat) (best nw.Kind) {
	w, me, peace := p.weightsFor(s), s.Country(seat), !s.War()
	carrier, load := s.NextCarrier(seat)
	var held cardstats.Counts
	warheads, carriers := p.CountHand(s, seat, me.Hand, &held)
	highest, noise := math.Inf(-1), p.RNG.Uint64()
	for kind := range (me.Hand &^ p.Classes[nw.Secret]).All() {
		worth := p.Worth[kind]
		score := w[CardNoise] * float64(noise&63) / 64
		noise >>= 6
		switch class := p.Cards[kind].Class; {
		case class == nw.Warhead && p.Fits(carrier, load, kind):
			score += w[warheadFits] + w[warheadFitsWorth]*worth + w[warheadFitsInPeace]*cardstats.OneIf(peace)
		case class == nw.Warhead:
			score += w[warheadWasted] + w[warheadWastedWorth]*worth + w[warheadSurplus]*float64(warheads-carriers)
		case class == nw.Carrier:
			score += p.carrierScore(w, held, kind, p.Deadliest(me.Hand, kind, 0), peace)
		case class == nw.Propaganda && peace:
			score += w[propagandaInPeace] + (w[propagandaWorth]+w[propagandaWorthNearWar]*p.warNear(s, seat, &me))*worth
		case class == nw.Propaganda:
			score += w[propagandaInWar] + w[propagandaWorthInWar]*worth
		default:
			score += w[antiMissile] + w[antiMissileWorth]*worth
		}
		if score > highest {
			best, highest = kind, score
		}
	}
	return best
}

// carrierScore scores laying a carrier whose first warhead would be the given one.
func (p *Player) carrierScore(w *WeightSet, held cardstats.Counts, carrier, first nw.Kind, peace bool) float64 {
	if first == nw.NoCard {
		return w[carrierEmpty] + w[carrierEmptyWorth]*p.Worth[carrier]
	}
	cargo, drops := p.Load(&held, carrier, 0)
	unused := 0.0
	if card := &p.Cards[carrier]; !card.Bomber {
		unused = 1 - float64(p.Cards[first].Megatons)/float64(card.Capacity)
	}
	return w[carrierLoaded] + w[carrierWorthPerTurn]*cargo/float64(drops+1) + w[carrierFirstWarhead]*p.Worth[first] + w[carrierUnusedCapacity]*unused + w[carrierLoadedInPeace]*cardstats.OneIf(peace)
}

// warNear is 1 if a war looks near: an opponent shows a carrier, or seat has a warhead queued.
func (p *Player) warNear(s *nw.State, seat game.Seat, me *nw.Country) float64 {
	for other := range seats.All(seats.Others(s, seat)) {
		if s.Country(other).Carrier != nw.NoCard {
			return 1
		}
	}
	return cardstats.OneIf(p.Classes[nw.Warhead].Has(me.Queue[0]) || p.Classes[nw.Warhead].Has(me.Queue[1]))
}

// target chooses the opponent to use a card on.
func (p *Player) target(s *nw.State, seat game.Seat, card nw.Kind) (best game.Seat) {
	w, highest := &p.Weights.MorePlayers, math.Inf(-1)
	for other := range seats.All(seats.Others(s, seat)) {
		people := s.Guess(other) / p.Unit
		size, shareTaken := math.Sqrt(people), min(p.Worth[card]/people, 1)
		if s.Sheltered() && people <= p.Worth[card] {
			shareTaken = 0 // They cannot be finished off, and have little to take.
		}
		score := 0.05 * p.noise()
		switch {
		case p.Cards[card].Class == nw.Warhead:
			score += w[attackTargetSize]*size + w[attackShareKilled]*shareTaken + w[attackTargetArmed]*cardstats.OneIf(s.Country(other).Carrier != nw.NoCard)
		case p.Cards[card].Effect == nw.Give:
			score -= w[otherTargetSize] * size
		default:
			score += w[otherTargetSize]*size + w[otherShareTaken]*shareTaken
		}
		if score > highest {
			best, highest = other, score
		}
	}
	return best
}

// secretOrder puts what adds people before what costs them.
var secretOrder = [...]int{nw.Gain: 0, nw.Steal: 1, nw.Kill: 2, nw.Skip: 3, nw.SkipSelf: 4, nw.Give: 5, nw.Lose: 6}

func (p *Player) secret(s *nw.State, seat game.Seat) game.Move {
	p.legal = s.Legal(p.legal[:0])
	best := nw.ActionOf(p.legal[0])
	for _, m := range p.legal[1:] {
		if a := nw.ActionOf(m); secretOrder[p.Cards[a.Card].Effect] < secretOrder[p.Cards[best.Card].Effect] {
			best = a
		}
	}
	if best.Seat != game.Nobody {
		best.Seat = p.target(s, seat, best.Card)
	}
	return best.Move()
}

// aim fires, unless the war would spoil better propaganda in the queue.
func (p *Player) aim(s *nw.State, seat game.Seat) game.Move {
	warhead, _ := s.InPlay()
	if !s.War() && p.weightsFor(s)[holdFire]*p.QueuedPropaganda(s.Country(seat).Queue) > p.Worth[warhead] {
		hold := nw.Action{Verb: nw.Hold}.Move()
		if p.legal = s.Legal(p.legal[:0]); slices.Contains(p.legal, hold) {
			return hold
		}
	}
	return nw.Action{Verb: nw.Target, Seat: p.target(s, seat, warhead)}.Move()
}

// defend intercepts with the least anti-missile that will do, but may keep it for a worse attack.
func (p *Player) defend(s *nw.State, seat game.Seat) nw.Action {
	warhead, attacker := s.InPlay()
	me, carrier := s.Country(seat), &p.Cards[s.Country(attacker).Carrier]
	answer, least := nw.Action{Verb: nw.Pass}, math.Inf(1)
	for anti := range (me.Hand & carrier.StoppedBy).All() {
		if p.Worth[anti] < least {
			answer, least = nw.Action{Verb: nw.Intercept, Card: anti}, p.Worth[anti]
		}
	}
	// A bomber that is shot down drops no more, and a bad roll takes about thrice the mean.
	harm := p.Worth[warhead] * (1 + cardstats.OneIf(carrier.Bomber))
	if harm < p.weightsFor(s)[interceptThreshold]*least && float64(me.Population) > 3*harm*p.Unit {
		return nw.Action{Verb: nw.Pass}
	}
	return answer
}

// retaliate fires everything: the missiles take their pick of the warheads, and the bombers what is left.
func (p *Player) retaliate(s *nw.State, seat game.Seat) nw.Action {
	me := s.Country(seat)
	if warhead := p.Deadliest(me.Hand, me.Carrier, me.Load); warhead != nw.NoCard {
		return nw.Action{Verb: nw.Drop, Warhead: warhead, Seat: p.retaliationTarget(s, me.Killer)}
	}
	for _, carrier := range p.Carriers {
		if warhead := p.Deadliest(me.Hand, carrier, 0); warhead != nw.NoCard && me.Hand.Has(carrier) {
			return nw.Action{Verb: nw.Fire, Card: carrier, Warhead: warhead, Seat: p.retaliationTarget(s, me.Killer)}
		}
	}
	return nw.Action{Verb: nw.Done}
}

// retaliationTarget chooses whom to retaliate on. The dead have nothing to gain, so it is the killer or anyone.
func (p *Player) retaliationTarget(s *nw.State, killer game.Seat) (target game.Seat) {
	highest := -1.0
	for other := range seats.All(s.Living()) {
		if score := p.noise() + 0.5*cardstats.OneIf(other == killer); score > highest {
			target, highest = other, score
		}
	}
	return target
}
