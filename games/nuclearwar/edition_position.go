package nuclearwar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/game"
)

var (
	playerCount   = phrases.Add("fault.player_count", "", "this edition is for {{least}} to {{most}} players, and the position has {{number}}")
	noSuchCard    = phrases.Add("fault.unknown_card", "", "this edition has no card \"{{id}}\"; did you mean \"{{nearest}}\"?")
	cardUsedUp    = phrases.Add("fault.card_used_up", "", "the edition has only {{copies}} of \"{{id}}\"; take one out of the position")
	queueSize     = phrases.Add("fault.queue_size", "N4", "a living player has exactly two cards queued, not {{number}}")
	handSize      = phrases.Add("fault.hand_size", "N4", "a player holds at most seven cards when a turn begins, not {{number}}")
	heldSecret    = phrases.Add("fault.held_secret", "N4", "\"{{id}}\" is a secret, which is played as soon as it is drawn; remove it")
	deadHolds     = phrases.Add("fault.dead_holds", "N7", "a player with no people holds nothing; remove their cards and lost turns, or give them people")
	faceUpCarrier = phrases.Add("fault.face_up", "N4", "only a missile or a bomber stays face up, and \"{{id}}\" is neither")
	badLoad       = phrases.Add("fault.load", "N6", "only a bomber with room left has a load; lower it or remove it")
	deadTurn      = phrases.Add("fault.dead_turn", "N4", "{{seat}} has no people; give the turn to a living player")
)

// position is a game at the beginning of a turn, as written by hand.
type position struct {
	Turn    string           `json:"turn" required:"true" doc:"The seat whose turn begins."`
	War     bool             `json:"war,omitempty" doc:"Whether a war is on."`
	Discard []string         `json:"discard,omitempty" doc:"The discards. The deck is every card not named."`
	Players []playerPosition `json:"players" required:"true" doc:"The players, p1 first."`

	rules *rules
}

type playerPosition struct {
	Population int      `json:"population" required:"true" doc:"Millions of people; 0 for a dead player."`
	Hand       []string `json:"hand,omitempty" doc:"At most seven cards, and no secret."`
	Queue      []string `json:"queue,omitempty" doc:"Two face-down cards, oldest first."`
	Carrier    string   `json:"carrier,omitempty" doc:"The face-up missile or bomber."`
	Load       int      `json:"load,omitempty" doc:"The megatons that the bomber has dropped."`
	LostTurns  int      `json:"lost_turns,omitempty" doc:"How many turns the player owes."`
}

// positionBuilder lays a position's cards out on a state.
type positionBuilder struct {
	checker
	*State
}

// Start checks the position and returns its state, or else every fault in it.
func (p *position) Start() (game.State, game.Faults) {
	a := positionBuilder{State: new(State)}
	if least, most := p.rules.Players(); len(p.Players) < least || len(p.Players) > most {
		a.faults.Add(playerCount("least", least, "most", most, "number", len(p.Players)), "players")
		return nil, a.faults
	}
	a.reset(p.rules, len(p.Players))
	a.phase, a.war, a.fromPosition = takingTurns, p.War, true
	a.sheltered = false // A position is taken to be past the first rounds.
	for seat, written := range p.Players {
		a.seat(game.Seat(seat), written)
	}
	if len(p.Discard) > maxCards {
		a.faults.Add(tooMany("number", len(p.Discard), "most", maxCards), "discard")
		return nil, a.faults
	}
	for i, id := range p.Discard {
		if kind := a.pull(id, fmt.Sprintf("discard[%d]", i)); kind != NoCard {
			a.discards[kind]++
		}
	}
	turn := game.Seat(slices.Index(a.Seats(), p.Turn))
	if turn < 0 {
		a.faults.Add(notAmong("word", p.Turn, "choices", strings.Join(a.Seats(), ", ")), "turn")
	} else if !a.living.Has(turn) {
		a.faults.Add(deadTurn("seat", p.Turn), "turn")
	}
	if len(a.faults) > 0 {
		return nil, a.faults
	}
	if a.turn = turn; countSeats(a.living) == 1 {
		a.nextStep()
	} else {
		a.beginTurn(turn)
	}
	return a.State, nil
}

func (a *positionBuilder) seat(seat game.Seat, written playerPosition) {
	p, path := &a.players[seat], fmt.Sprintf("players[%d]", seat)
	p.population, p.load, p.lostTurns = written.Population, written.Load, written.LostTurns
	a.within(p.population, 0, maxPopulation, "%s.population", path)
	a.within(p.lostTurns, 0, maxLostTurns, "%s.lost_turns", path)
	if p.population == 0 {
		a.living = without(a.living, seat)
		if len(written.Hand)+len(written.Queue) > 0 || written.Carrier != "" || p.load != 0 || p.lostTurns != 0 {
			a.faults.Add(deadHolds(), "%s", path)
		}
		return
	}
	if len(written.Hand) > openingHand-queueLength {
		a.faults.Add(handSize("number", len(written.Hand)), "%s.hand", path)
	} else {
		for i, id := range written.Hand {
			p.hand.add(a.pullPlain(id, fmt.Sprintf("%s.hand[%d]", path, i)))
		}
	}
	if len(written.Queue) != queueLength {
		a.faults.Add(queueSize("number", len(written.Queue)), "%s.queue", path)
	} else {
		for i, id := range written.Queue {
			p.queue[i], p.queued = a.pullPlain(id, fmt.Sprintf("%s.queue[%d]", path, i)), queueLength
		}
	}
	if written.Carrier != "" {
		if p.carrier = a.pull(written.Carrier, path+".carrier"); p.carrier == NoCard {
			return
		}
		if a.rules.card(p.carrier).Class != Carrier {
			a.faults.Add(faceUpCarrier("id", written.Carrier), "%s.carrier", path)
		}
	}
	if a.within(p.load, 0, maxFigure, "%s.load", path) && p.load > 0 && !a.rules.staysUp(p.carrier, p.load) {
		a.faults.Add(badLoad(), "%s.load", path)
	}
}

// pull takes a named card out of the deck, or returns NoCard with a fault.
func (a *positionBuilder) pull(id, path string) Kind {
	switch kind, known := a.rules.kinds[id]; {
	case !known:
		a.faults.Add(noSuchCard("id", id, "nearest", a.rules.ids(a.rules.all)), "%s", path)
	case a.deck.copies(kind) == 0:
		a.faults.Add(cardUsedUp("id", id, "copies", a.rules.card(kind).Copies), "%s", path)
	default:
		a.deck.remove(kind)
		return kind
	}
	return NoCard
}

// pullPlain is pull for a place where no secret can be.
func (a *positionBuilder) pullPlain(id, path string) Kind {
	kind := a.pull(id, path)
	if a.rules.card(kind).Class == Secret {
		a.faults.Add(heldSecret("id", id), "%s", path)
	}
	return kind
}
