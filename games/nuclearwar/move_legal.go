package nuclearwar

import (
	"math/bits"

	"github.com/sandtable-games/sandtable/game"
)

// Legal appends each distinct legal move once.
func (s *State) Legal(moves []game.Move) []game.Move {
	switch s.step {
	case Dealing:
		return forCards(moves, deal, s.bank.kinds())
	case Drawing:
		return forCards(moves, draw, s.deck.kinds())
	case Starting:
		return forSeats(moves, Action{Verb: start}, s.living)
	case Rolling:
		return s.rules.rolls(moves)
	case PlayingSecret:
		return s.secretMoves(moves)
	case Placing:
		return forCards(moves, Place, s.players[s.actor].hand.kinds)
	case AimingWarhead, AimingPropaganda:
		moves = forSeats(moves, Action{Verb: Target}, s.opponents())
		if s.mayHold() {
			moves = append(moves, Action{Verb: Hold}.Move())
		}
	case Defending:
		return append(forCards(moves, Intercept, s.defences()), Action{Verb: Pass}.Move())
	case Retaliating:
		return s.retaliationMoves(moves)
	case Rearming:
		return append(moves, Action{Verb: Keep}.Move(), Action{Verb: Rearm}.Move())
	case Over:
	}
	return moves
}

// mayHold reports whether a warhead that fits may go unfired (N4.4, N9).
func (s *State) mayHold() bool { return s.step == AimingWarhead && !s.rules.MustFire }

func (s *State) secretMoves(moves []game.Move) []game.Move {
	for kind := range s.playable.All() {
		if targets := s.secretTargets(kind); targets != 0 {
			moves = forSeats(moves, Action{Verb: PlaySecret, Card: kind}, targets)
		} else {
			moves = append(moves, Action{Verb: PlaySecret, Card: kind, Seat: game.Nobody}.Move())
		}
	}
	return moves
}

func (s *State) retaliationMoves(moves []game.Move) []game.Move {
	p := &s.players[s.actor]
	for warhead := range s.droppable(p).All() {
		moves = forSeats(moves, Action{Verb: Drop, Warhead: warhead}, s.living)
	}
	for carrier := range (p.hand.kinds & s.rules.classes[Carrier]).All() {
		for warhead := range (p.hand.kinds & s.rules.card(carrier).fits).All() {
			moves = forSeats(moves, Action{Verb: Fire, Card: carrier, Warhead: warhead}, s.living)
		}
	}
	return append(moves, Action{Verb: Done}.Move())
}

func (r *rules) rolls(moves []game.Move) []game.Move {
	if !r.spinner {
		for pair := range dieFaces * dieFaces {
			moves = append(moves, throwOf(pair))
		}
		return moves
	}
	for result, weight := range r.weights {
		if weight > 0 {
			moves = append(moves, Action{Verb: spin, Card: Kind(result)}.Move())
		}
	}
	return moves
}

// throwOf returns one of the 36 rolls of two dice.
func throwOf(pair int) game.Move {
	return Action{Verb: throw, Card: Kind(pair/dieFaces + 1), Warhead: Kind(pair%dieFaces + 1)}.Move()
}

func forCards(moves []game.Move, verb Verb, kinds Kinds) []game.Move {
	for kind := range kinds.All() {
		moves = append(moves, Action{Verb: verb, Card: kind}.Move())
	}
	return moves
}

func forSeats(moves []game.Move, a Action, seats game.Seats) []game.Move {
	for ; seats != 0; seats &= seats - 1 {
		a.Seat = game.Seat(bits.TrailingZeros32(uint32(seats)))
		moves = append(moves, a.Move())
	}
	return moves
}

// Weight returns how likely a chance move is: the copies left, a result's share, or 1.
func (s *State) Weight(m game.Move) int {
	switch a := ActionOf(m); a.Verb {
	case deal:
		return s.bank.copies(a.Card)
	case draw:
		return s.deck.copies(a.Card)
	case spin:
		return s.rules.weights[a.Card]
	default:
		return 1
	}
}

// Pick returns the legal move that 64 random bits select: evenly for a seat, by weight for chance.
func (s *State) Pick(random uint64) game.Move {
	switch s.step {
	case Dealing:
		return Action{Verb: deal, Card: s.bank.pick(random)}.Move()
	case Drawing:
		return Action{Verb: draw, Card: s.deck.pick(random)}.Move()
	case Placing:
		kinds := s.players[s.actor].hand.kinds
		return Action{Verb: Place, Card: kinds.nth(game.Scale(random, kinds.count()))}.Move()
	case Rolling:
		return s.rules.pickRoll(random)
	case AimingWarhead, AimingPropaganda:
		return s.pickTarget(random)
	case Defending:
		defences := s.defences()
		if n := game.Scale(random, defences.count()+1); n < defences.count() {
			return Action{Verb: Intercept, Card: defences.nth(n)}.Move()
		}
		return Action{Verb: Pass}.Move()
	case PlayingSecret:
		if s.playable.count() == 1 {
			return s.pickSecretTarget(random)
		}
	default:
	}
	return s.pickListed(random)
}

func (s *State) pickTarget(random uint64) game.Move {
	targets := s.opponents()
	choices := countSeats(targets)
	if s.mayHold() {
		choices++
	}
	n := game.Scale(random, choices)
	if n == countSeats(targets) {
		return Action{Verb: Hold}.Move()
	}
	return Action{Verb: Target, Seat: nthSeat(targets, n)}.Move()
}

func (s *State) pickSecretTarget(random uint64) game.Move {
	a := Action{Verb: PlaySecret, Card: s.playable.first(), Seat: game.Nobody}
	if targets := s.secretTargets(a.Card); targets != 0 {
		a.Seat = nthSeat(targets, game.Scale(random, countSeats(targets)))
	}
	return a.Move()
}

// mostMoves bounds a player's choices: four kinds of carrier and five of warhead, or the other way
// round, and drops besides, at five players.
const mostMoves = 128

// pickListed serves the steps that are rare.
func (s *State) pickListed(random uint64) game.Move {
	var buffer [mostMoves]game.Move
	moves := s.Legal(buffer[:0])
	return moves[game.Scale(random, len(moves))]
}

func (r *rules) pickRoll(random uint64) game.Move {
	if !r.spinner {
		return throwOf(game.Scale(random, dieFaces*dieFaces))
	}
	result := 0
	for ticket := game.Scale(random, r.totalWeight); ticket >= r.weights[result]; result++ {
		ticket -= r.weights[result]
	}
	return Action{Verb: spin, Card: Kind(result)}.Move()
}
