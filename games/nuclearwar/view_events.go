package nuclearwar

import (
	"sync"

	"github.com/sandtable-games/sandtable/game"
)

type eventKind uint8

// The kinds of event. eventData gives each its data.
const (
	dealEvent eventKind = iota // a population card
	drawEvent
	reshuffleEvent
	startEvent
	redealEvent // the seat died in the opening, so all is dealt again
	turnEvent
	turnLostEvent // the seat pays a lost turn
	secretEvent
	secretVoidEvent // the secret does nothing
	skipEvent       // the seat now owes one more lost turn
	gainEvent
	lossEvent
	placeEvent
	turnUpEvent
	carrierLostEvent // another card pushes the face-up carrier out
	wastedEvent      // the card was turned up to no effect
	propagandaEvent
	holdEvent
	attackEvent
	warEvent  // the seat starts a war
	passEvent // the seat does not intercept the other
	interceptEvent
	rollEvent
	doomsdayEvent
	deathEvent
	retaliationEvent // the seat is owed a final retaliation
	doneEvent        // the seat ends it
	peaceEvent
	keepEvent
	rearmEvent
	winEvent
	noWinnerEvent
	shelterEvent // the seat's last million are spared
	sheltersClosedEvent
)

var eventNames = declareEvents([]string{
	dealEvent: "deal", drawEvent: "draw", reshuffleEvent: "reshuffle", startEvent: "start", redealEvent: "redeal",
	turnEvent: "turn", turnLostEvent: "turn_lost", secretEvent: "secret", secretVoidEvent: "secret_void",
	skipEvent: "skip", gainEvent: "gain", lossEvent: "loss", placeEvent: "place", turnUpEvent: "turn_up",
	carrierLostEvent: "carrier_lost", wastedEvent: "wasted", propagandaEvent: "propaganda", holdEvent: "hold",
	attackEvent: "attack", warEvent: "war", passEvent: "pass", interceptEvent: "intercept", rollEvent: "roll",
	doomsdayEvent: "doomsday", deathEvent: "death", retaliationEvent: "retaliation", doneEvent: "done",
	peaceEvent: "peace", keepEvent: "keep", rearmEvent: "rearm", winEvent: "win", noWinnerEvent: "no_winner",
	shelterEvent: "shelter", sheltersClosedEvent: "shelters_closed",
})

func declareEvents(names []string) []string {
	for _, name := range names {
		phrases.Event(name)
	}
	return names
}

// eventLog collects the events of one move as one viewer sees them.
type eventLog struct {
	viewer game.Seat
	events []game.Event
}

// Events appends what viewer would see happen if the legal move m were made now.
func (s *State) Events(m game.Move, viewer game.Seat, events []game.Event) []game.Event {
	scratch, _ := scratchStates.Get().(*loggedState)
	defer scratchStates.Put(scratch)
	scratch.State, scratch.eventLog = *s, eventLog{viewer, events}
	scratch.log = &scratch.eventLog
	scratch.Apply(m)
	return scratch.events
}

type loggedState struct {
	State
	eventLog
}

// scratchStates spares a server the garbage of a whole state for each step that each seat is told of.
var scratchStates = sync.Pool{New: func() any { return new(loggedState) }}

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
	event := game.Event{Kind: eventNames[kind], Data: s.eventData(kind, seat, other, card, amount)}
	s.log.events = append(s.log.events, event)
}

// seatName returns a player's name, and "" for any other seat.
func seatName(seat game.Seat) string {
	if seat < 0 {
		return ""
	}
	return seatNames[seat]
}
