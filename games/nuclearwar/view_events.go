package nuclearwar

import "github.com/sandtable-games/sandtable/game"

type eventKind uint8

// Each kind of event, with the fields of its data. A card or an amount in brackets goes only to its owner.
const (
	dealEvent        eventKind = iota // seat, (amount): a population card
	drawEvent                         // seat, (card)
	reshuffleEvent                    // amount: the discards become a deck of this size
	startEvent                        // seat
	redealEvent                       // seat: this player died in the opening, so all is dealt again
	turnEvent                         // seat
	turnLostEvent                     // seat pays a lost turn
	secretEvent                       // seat, card, other if it is aimed
	secretVoidEvent                   // seat, card: it does nothing
	skipEvent                         // seat now owes one more lost turn
	gainEvent                         // seat, amount
	lossEvent                         // seat, amount
	placeEvent                        // seat, (card)
	turnUpEvent                       // seat, card
	carrierLostEvent                  // seat, card: another card pushes the face-up carrier out
	wastedEvent                       // seat, card: it was turned up to no effect
	propagandaEvent                   // seat, other, card
	holdEvent                         // seat, carrier, warhead
	attackEvent                       // seat, other, carrier, warhead
	warEvent                          // seat starts a war
	passEvent                         // seat does not intercept other
	interceptEvent                    // seat, other, card, carrier, warhead
	rollEvent                         // seat, other, carrier, warhead, result, dice unless spun, amount lost
	doomsdayEvent                     // seat, card
	deathEvent                        // seat, other, card, cause
	retaliationEvent                  // seat is owed a final retaliation
	doneEvent                         // seat ends it
	peaceEvent                        //
	keepEvent                         // seat
	rearmEvent                        // seat
	winEvent                          // seat
	noWinnerEvent                     //
)

var eventNames = declareEvents([]string{
	dealEvent: "deal", drawEvent: "draw", reshuffleEvent: "reshuffle", startEvent: "start", redealEvent: "redeal",
	turnEvent: "turn", turnLostEvent: "turn_lost", secretEvent: "secret", secretVoidEvent: "secret_void",
	skipEvent: "skip", gainEvent: "gain", lossEvent: "loss", placeEvent: "place", turnUpEvent: "turn_up",
	carrierLostEvent: "carrier_lost", wastedEvent: "wasted", propagandaEvent: "propaganda", holdEvent: "hold",
	attackEvent: "attack", warEvent: "war", passEvent: "pass", interceptEvent: "intercept", rollEvent: "roll",
	doomsdayEvent: "doomsday", deathEvent: "death", retaliationEvent: "retaliation", doneEvent: "done",
	peaceEvent: "peace", keepEvent: "keep", rearmEvent: "rearm", winEvent: "win", noWinnerEvent: "no_winner",
})

func declareEvents(names []string) []string {
	for _, name := range names {
		phrases.Event(name)
	}
	return names
}

type eventData struct {
	Seat    string `json:"seat,omitempty"`
	Other   string `json:"other,omitempty"`
	Card    string `json:"card,omitempty"`
	Carrier string `json:"carrier,omitempty"`
	Warhead string `json:"warhead,omitempty"`
	Result  string `json:"result,omitempty"`
	Dice    [2]int `json:"dice,omitzero"`
	Amount  *int   `json:"amount,omitempty"`
	Cause   string `json:"cause,omitempty"`
}

// eventLog collects the events of one move as one viewer sees them.
type eventLog struct {
	viewer game.Seat
	events []game.Event
}

// Events appends what viewer would see happen if the legal move m were made now.
func (s *State) Events(m game.Move, viewer game.Seat, events []game.Event) []game.Event {
	scratch := *s
	scratch.log = &eventLog{viewer, events}
	scratch.Apply(m)
	return scratch.log.events
}

// emit reports an event. In ordinary play nobody listens, and it costs one comparison.
func (s *State) emit(kind eventKind, seat, other game.Seat, card Kind, amount int) {
	if s.log != nil {
		s.appendEvent(kind, seat, other, card, amount)
	}
}

func (s *State) emitEnd() {
	if s.living == 0 {
		s.emit(noWinnerEvent, game.Nobody, game.Nobody, NoCard, 0)
	} else {
		s.emit(winEvent, nextAmong(s.living, 0), game.Nobody, NoCard, 0)
	}
}

func (s *State) appendEvent(kind eventKind, seat, other game.Seat, card Kind, amount int) {
	data := &eventData{Seat: seatName(seat), Other: seatName(other)}
	s.log.events = append(s.log.events, game.Event{Kind: eventNames[kind], Data: data})
	private := kind == dealEvent || kind == drawEvent || kind == placeEvent
	if private && s.log.viewer != seat && s.log.viewer != game.Referee {
		return
	}
	data.Card = s.rules.id(card)
	switch kind {
	case dealEvent, reshuffleEvent, gainEvent, lossEvent:
		data.Amount = new(amount)
	case holdEvent, attackEvent:
		data.Carrier, data.Warhead = s.rules.id(s.players[seat].carrier), s.rules.id(s.inPlay)
	case interceptEvent:
		data.Carrier, data.Warhead = s.rules.id(s.players[other].carrier), s.rules.id(s.inPlay)
	case rollEvent:
		r := s.rollView()
		data.Carrier, data.Warhead, data.Result, data.Dice, data.Amount = r.Carrier, r.Warhead, r.Result, r.Dice, &r.Lost
	case deathEvent:
		data.Cause = causeNames[s.players[seat].death.cause]
	default:
	}
}

// seatName returns a player's name, and "" for any other seat.
func seatName(seat game.Seat) string {
	if seat < 0 {
		return ""
	}
	return seatNames[seat]
}
