package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// cause is what killed a player.
type cause uint8

const (
	byAttack cause = iota + 1
	byRetaliation
	byPropaganda
	bySecret
	byOwnSecret
	byDoomsday
)

var causeNames = [...]string{
	byAttack: "attack", byRetaliation: "retaliation", byPropaganda: "propaganda",
	bySecret: "secret", byOwnSecret: "own_secret", byDoomsday: "doomsday",
}

// death is how a player died. One who was dead in the starting position has no cause.
type death struct {
	cause  cause
	killer game.Seat
	card   Kind
}

func (s *State) gain(seat game.Seat, amount int) {
	p := &s.players[seat]
	p.population += amount
	p.gained += amount
	if amount > 0 {
		s.emit(gainEvent, seat, game.Nobody, NoCard, amount)
	}
}

// lose takes people from seat, who cannot lose more than they have, and returns how many.
func (s *State) lose(seat game.Seat, amount int) int {
	p := &s.players[seat]
	spared := s.sheltered && amount >= p.population
	amount = min(amount, s.atRisk(seat))
	p.population -= amount
	p.lost += amount
	p.leastAtStart = max(p.leastAtStart, p.lost-p.gained+min(p.population, 1))
	if amount > 0 {
		s.emit(lossEvent, seat, game.Nobody, NoCard, amount)
	}
	if spared {
		s.takeShelter(seat)
	}
	return amount
}

func (s *State) destroy(seat game.Seat, amount int, how death) {
	s.lose(seat, amount)
	if s.players[seat].population == 0 {
		s.die(seat, how)
	}
}

func (s *State) transfer(from, to game.Seat, amount int, how death) {
	s.gain(to, s.lose(from, amount))
	if s.players[from].population == 0 {
		s.die(from, how)
	}
}

// die takes a player with no people out of the game, or owes them a final retaliation (N7).
func (s *State) die(seat game.Seat, how death) {
	p := &s.players[seat]
	s.living = without(s.living, seat)
	p.death, s.lastCause, p.lostTurns = how, how.cause, 0
	s.emit(deathEvent, seat, how.killer, how.card, 0)
	s.discardCarrier(p)
	p.takeBackQueue()
	if !s.rules.allowsRetaliation(how.cause) {
		s.discardAll(p)
		return
	}
	s.owed[s.owedSize] = seat
	s.owedSize++
	if s.living != 0 && !s.mustRedeal() {
		s.emit(retaliationEvent, seat, game.Nobody, NoCard, 0)
	}
}

// allowsRetaliation reports whether a death from this cause is owed a final retaliation (N7, N9).
func (r *rules) allowsRetaliation(c cause) bool {
	return c == byAttack || c == byRetaliation || r.SecretRetaliation && (c == bySecret || c == byOwnSecret)
}

// discardAll discards a dead player's cards, those in hand unseen.
func (s *State) discardAll(p *player) {
	s.discardCarrier(p)
	p.unseenDiscards, p.hand = p.hand, hand{}
}
