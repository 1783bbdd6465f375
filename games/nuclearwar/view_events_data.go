package nuclearwar

import "github.com/sandtable-games/sandtable/game"

type noData struct{}

type seatData struct {
	Seat string `json:"seat"`
}

// seatsData has the seat that the event is about, and its target, attacker or killer.
type seatsData struct {
	Seat  string `json:"seat"`
	Other string `json:"other"`
}

type amountData struct {
	seatData
	Amount int `json:"amount"`
}

type dealData struct {
	seatData
	// Amount goes only to the card's owner.
	Amount int `json:"amount,omitempty"`
}

type reshuffleData struct {
	// Amount is the size of the new deck.
	Amount int `json:"amount"`
}

type cardData struct {
	seatData
	Card string `json:"card"`
}

type privateCardData struct {
	seatData
	// Card goes only to its owner.
	Card string `json:"card,omitempty"`
}

type secretData struct {
	seatData
	// Other is given if the secret is aimed.
	Other string `json:"other,omitempty"`
	Card  string `json:"card"`
}

type aimedCardData struct {
	seatsData
	Card string `json:"card"`
}

type weaponData struct {
	Carrier string `json:"carrier"`
	Warhead string `json:"warhead"`
}

type holdData struct {
	seatData
	weaponData
}

type attackData struct {
	seatsData
	weaponData
}

type interceptData struct {
	aimedCardData
	weaponData
}

type rollData struct {
	attackData
	Result string `json:"result"`
	// Dice is left out after a spin.
	Dice [2]int `json:"dice,omitzero"`
	// Amount is how many the target lost.
	Amount int `json:"amount"`
}

type deathData struct {
	aimedCardData
	Cause string `json:"cause" set:"Cause"`
}

// eventData returns what the log's viewer is told of an event.
func (s *State) eventData(kind eventKind, seat, other game.Seat, card Kind, amount int) any {
	one, both, id := seatData{seatName(seat)}, seatsData{seatName(seat), seatName(other)}, s.rules.id(card)
	own := s.log.viewer == seat || s.log.viewer == game.Referee
	weaponOf := func(attacker game.Seat) weaponData {
		return weaponData{s.rules.id(s.players[attacker].carrier), s.rules.id(s.inPlay)}
	}
	switch kind {
	case peaceEvent, noWinnerEvent, sheltersClosedEvent:
		return noData{}
	case dealEvent:
		if !own {
			return dealData{seatData: one}
		}
		return dealData{one, amount}
	case drawEvent, placeEvent:
		if !own {
			return privateCardData{seatData: one}
		}
		return privateCardData{one, id}
	case reshuffleEvent:
		return reshuffleData{amount}
	case gainEvent, lossEvent:
		return amountData{one, amount}
	case secretEvent:
		return secretData{one, both.Other, id}
	case secretVoidEvent, turnUpEvent, carrierLostEvent, wastedEvent, doomsdayEvent:
		return cardData{one, id}
	case propagandaEvent:
		return aimedCardData{both, id}
	case holdEvent:
		return holdData{one, weaponOf(seat)}
	case attackEvent:
		return attackData{both, weaponOf(seat)}
	case passEvent:
		return both
	case interceptEvent:
		return interceptData{aimedCardData{both, id}, weaponOf(other)}
	case rollEvent:
		r := s.rollView()
		return rollData{attackData{both, weaponData{r.Carrier, r.Warhead}}, r.Result, r.Dice, r.Lost}
	case deathEvent:
		return deathData{aimedCardData{both, id}, causeNames[s.players[seat].death.cause]}
	default:
		return one
	}
}
