package nuclearwar

import (
	"math/bits"

	"github.com/sandtable-games/sandtable/game"
)

// phase is how far the game has come.
type phase uint8

const (
	settingUp      phase = iota // N1
	openingSecrets              // N2
	firstStrategy               // N3
	takingTurns                 // N4
)

// Step is the question that the game waits on.
type Step uint8

// The steps. Chance answers the first four.
const (
	Dealing Step = iota
	Drawing
	Starting
	Rolling
	PlayingSecret
	Placing
	AimingWarhead
	AimingPropaganda
	Defending
	Retaliating
	Rearming
	Over
)

// State is one moment of a game. It is a flat value, so a copy is an assignment.
type State struct {
	rules *rules
	// log collects events while Events tries a move out, and is nil otherwise.
	log *eventLog

	seats  game.Seat
	living game.Seats
	phase  phase
	step   Step
	// actor is the seat that moves, or that chance moves for.
	actor game.Seat
	war   bool
	// sheltered is set while nobody can lose their last million.
	sheltered bool

	start game.Seat
	// opened counts the seats, from start, that are through their opening secrets.
	opened game.Seat
	turn   game.Seat
	// laid is set once the turn's player has laid a card, so that all that is left is to pass the turn.
	laid bool
	// playable holds the secrets among which the actor chooses.
	playable Kinds
	// inPlay is the warhead or propaganda that has been turned up or fired.
	inPlay           Kind
	attacker, target game.Seat
	// taker is taking a card after an interception; interceptor was the last to intercept in this turn.
	taker, interceptor game.Seat
	// owed lists the retaliations in order of death. The first is under way.
	owed     [mostPlayers]game.Seat
	owedSize uint8
	rearming game.Seats

	turns    int
	redeals  uint8
	lastRoll roll
	// lastCause is what the latest death was caused by.
	lastCause cause
	// fromPosition is set in a game that began from a position, where no population cards were dealt.
	fromPosition bool

	players [mostPlayers]player
	deck    indexedPile
	bank    indexedPile
	// discards holds the discards that everyone has seen. The others lie with the dead.
	discards    cardCounts
	lastDiscard Kind
	// shuffled holds the cards that everyone saw go into the deck when it was last made.
	shuffled cardCounts
}

type player struct {
	population int
	load       int
	lostTurns  int
	carrier    Kind
	queued     uint8
	queue      [queueLength]Kind
	death      death
	hand       hand
	// unseenDiscards holds what a dead player discarded unplayed, until the next reshuffle.
	unseenDiscards hand
	publicHistory
	privateHistory
}

// publicHistory is what everyone knows about a player.
type publicHistory struct {
	dealt        int
	gained, lost int
	// leastAtStart is the fewest people that they can have started with.
	leastAtStart int
	// counted is set once a shelter has shown that they started with just so many.
	counted bool
	// possibleSecrets is how many of their cards could be secrets.
	possibleSecrets int
	// draws counts their draws since the deck was made, and returned their unseen discards that went into it.
	draws, returned int
}

// privateHistory is what only the player knows about the past.
type privateHistory struct {
	populationCards [maxPopulationKinds + 1]uint8
	// drawn counts their draws since the deck was made, less their unseen discards that went into it.
	drawn [maxKinds + 1]int16
}

// Seats names the seats, p1 first.
func (s *State) Seats() []string { return seatNames[:s.seats:s.seats] }

// ToMove returns a seat, game.Chance, or game.Nobody when the game is over.
func (s *State) ToMove() game.Seat {
	if s.step <= Rolling {
		return game.Chance
	}
	return s.actor
}

// Clone returns an independent copy.
func (s *State) Clone() game.State {
	clone := *s
	return &clone
}

// CopyFrom overwrites the state with another game of Nuclear War.
func (s *State) CopyFrom(other game.State) { *s = *other.(*State) }

// Apply makes a legal move, and then all that follows by itself.
func (s *State) Apply(m game.Move) {
	a := ActionOf(m)
	switch a.Verb {
	case deal:
		s.deal(a.Card)
	case draw:
		s.draw(a.Card)
	case start:
		s.begin(a.Seat)
	case throw:
		s.applyRoll(roll{result: s.rules.rolled[a.Card-1][a.Warhead-1], dice: [2]uint8{uint8(a.Card), uint8(a.Warhead)}})
	case spin:
		s.applyRoll(roll{result: uint8(a.Card)})
	case PlaySecret:
		s.playSecret(a.Card, a.Seat)
	case Place:
		s.place(a.Card)
	case Target:
		s.aim(a.Seat)
	case Hold:
		s.hold()
	case Pass:
		s.pass()
	case Intercept:
		s.intercept(a.Card)
	case Fire:
		s.fire(a.Card, a.Warhead, a.Seat)
	case Drop:
		s.drop(a.Warhead, a.Seat)
	case Done:
		s.endRetaliation()
	case Keep:
		s.keep()
	case Rearm:
		s.rearm()
	}
}

func (s *State) ask(step Step, actor game.Seat) { s.step, s.actor = step, actor }

// opponents returns the living players other than the actor.
func (s *State) opponents() game.Seats { return without(s.living, s.actor) }

func without(seats game.Seats, seat game.Seat) game.Seats { return seats &^ (1 << (seat & 7)) }

func countSeats(seats game.Seats) int { return bits.OnesCount32(uint32(seats)) }

func nthSeat(seats game.Seats, n int) game.Seat { return game.Seat(nthBit(uint64(seats), n)) }

// nextAmong returns the first of seats clockwise after seat, which itself comes last.
func nextAmong(seats game.Seats, seat game.Seat) game.Seat {
	from := uint(seat+1) & 7
	return game.Seat((from + uint(bits.TrailingZeros32(uint32(seats|seats<<8)>>from))) & 7)
}
