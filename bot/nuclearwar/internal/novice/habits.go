package novice

import (
	"math"
	"slices"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/seats"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// The order in which it likes to lay cards, least first.
const (
	antiMissile = iota
	wastedWarhead
	propaganda
	anyCarrier
	fittingWarhead
)

// lay looks no further than the card before. It lays its largest carrier without checking that it has a warhead for
// it, loads the smallest warhead to save the large ones for a day that may never come, and so puts off its propaganda.
func (n *novice) lay(s *nw.State, seat game.Seat) (best nw.Kind) {
	stats, highest := n.easy.Stats, math.Inf(-1)
	carrier, load := s.NextCarrier(seat)
	for kind := range (s.Country(seat).Hand &^ stats.Classes[nw.Secret]).All() {
		size := stats.Worth[kind] / (1 + stats.Worth[kind]) / 2 // under a half, so it orders only cards of one sort
		score := antiMissile - size
		switch class := stats.Cards[kind].Class; {
		case class == nw.Warhead && stats.Fits(carrier, load, kind):
			score = fittingWarhead - size
		case class == nw.Warhead:
			score = wastedWarhead - size
		case class == nw.Carrier:
			score = anyCarrier + size
		case class == nw.Propaganda:
			score = propaganda + size
		}
		if score > highest {
			best, highest = kind, score
		}
	}
	return best
}

// target takes revenge on the last attacker, whoever is winning. With no grudge it picks on the smallest country,
// and forgets that the dead strike back.
func (n *novice) target(s *nw.State, seat game.Seat) (best game.Seat) {
	others, least := seats.Others(s, seat), math.Inf(1)
	if n.grudge != game.Nobody && others.Has(n.grudge) {
		return n.grudge
	}
	for other := range seats.All(others) {
		// Chance tells apart countries that look alike, so that no seat is always picked on.
		if size := s.Guess(other) + n.easy.SampleRNG.Float64()/2; size < least {
			best, least = other, size
		}
	}
	return best
}

// savesAntiMissile lets through a warhead that kills fewer than the average card, even one that could finish it.
func (n *novice) savesAntiMissile(warhead nw.Kind) bool { return n.easy.Worth[warhead] < 1 }

// retaliate pairs each missile with the smallest warhead, as in play, and forgets its bombers.
func (n *novice) retaliate(s *nw.State, seat game.Seat) nw.Action {
	stats, hand := n.easy.Stats, s.Country(seat).Hand
	for _, carrier := range stats.Carriers {
		for _, warhead := range slices.Backward(stats.Warheads) {
			if !stats.Cards[carrier].Bomber && hand.Has(carrier) && hand.Has(warhead) && stats.Fits(carrier, 0, warhead) {
				return nw.Action{Verb: nw.Fire, Card: carrier, Warhead: warhead, Seat: n.target(s, seat)}
			}
		}
	}
	return nw.Action{Verb: nw.Done}
}
