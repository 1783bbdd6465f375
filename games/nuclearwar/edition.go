package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// rules is a checked edition.
type rules struct {
	// draft is the edition as written; the switches are read from it.
	draft
	cards   [maxKinds + 1]Card
	kinds   map[string]Kind
	all     Kinds
	classes [Secret + 1]Kinds
	copies  cardCounts
	deck    indexedPile

	// values holds the population cards' values, rising from kind 1.
	values []int
	bank   indexedPile
	// meanValue is what a population card is worth on average.
	meanValue float64

	spinner bool
	// rolled gives the index of the result for each pair of dice.
	rolled [dieFaces][dieFaces]uint8
	// weights holds how likely each result is, out of totalWeight.
	weights     []int
	totalWeight int

	// drawTexts are made once, since a table's dice write out every move of chance to choose one.
	drawTexts [maxKinds + 1]string
}

func (r *rules) card(kind Kind) *Card { return &r.cards[kind&maxKinds] }

func (r *rules) id(kind Kind) string { return r.card(kind).ID }

func (r *rules) Players() (fewest, most int) { return fewestPlayers, len(r.Deal) + 1 }

func (r *rules) Start(players int) game.State {
	s := new(State)
	s.reset(r, players)
	return s
}

func (r *rules) NewPosition() game.Position { return &position{rules: r} }

// dealt returns how many population cards each player gets (N1).
func (r *rules) dealt(players int) int { return r.Deal[players-fewestPlayers] }

// fits reports whether a carrier with this load can take the warhead (N4).
func (r *rules) fits(carrier Kind, load int, warhead Kind) bool {
	return load+r.card(warhead).Megatons <= r.card(carrier).Capacity
}

// staysUp reports whether a carrier that has dropped this load can go on (N6).
func (r *rules) staysUp(carrier Kind, load int) bool {
	return r.card(carrier).Bomber && load < r.card(carrier).Capacity
}

// displaces reports whether a card that is turned up and not fired discards the face-up carrier (N4).
func (r *rules) displaces(kind Kind) bool { return !r.CarrierWaits || r.card(kind).Class == Carrier }
