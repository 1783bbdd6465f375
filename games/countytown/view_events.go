package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// The kinds of event, each with the type of its data.
var (
	eventSetup      = phrases.Event("setup")      // setupEvent: a group's placing begins
	eventPlace      = phrases.Event("place")      // unitEvent
	eventPhase      = phrases.Event("phase")      // phaseEvent: a phase begins
	eventMove       = phrases.Event("move")       // travelEvent
	eventAttack     = phrases.Event("attack")     // unitEvent, with the space attacked
	eventJoin       = phrases.Event("join")       // unitEvent, with the space attacked
	eventFight      = phrases.Event("fight")      // fightEvent
	eventShell      = phrases.Event("shell")      // shellEvent
	eventHold       = phrases.Event("hold")       // shellEvent
	eventRoll       = phrases.Event("roll")       // rollEvent
	eventTrapped    = phrases.Event("trapped")    // unitEvent: it cannot retreat, so a hit follows
	eventDisrupted  = phrases.Event("disrupted")  // unitEvent
	eventEliminated = phrases.Event("eliminated") // unitEvent
	eventRetreat    = phrases.Event("retreat")    // travelEvent
	eventAdvance    = phrases.Event("advance")    // travelEvent
	eventStay       = phrases.Event("stay")       // seatEvent
	eventRecovered  = phrases.Event("recovered")  // unitEvent
	eventResign     = phrases.Event("resign")     // seatEvent
	eventOver       = phrases.Event("over")       // overEvent
)

type seatEvent struct {
	Seat string `json:"seat" set:"Side"`
}

type setupEvent struct {
	Seat  string `json:"seat" set:"Side"`
	Group string `json:"group" set:"Group"`
}

type phaseEvent struct {
	Seat  string `json:"seat" set:"Side"`
	Turn  int    `json:"turn"`
	Phase string `json:"phase" set:"Phase"`
}

type unitEvent struct {
	Unit  string `json:"unit"`
	Space string `json:"space"`
}

type travelEvent struct {
	Unit  string `json:"unit"`
	From  string `json:"from"`
	Space string `json:"space"`
	// Path includes both ends.
	Path []string `json:"path"`
	// Cost is given for a move.
	Cost int `json:"cost,omitempty"`
}

type fightEvent struct {
	Space     string   `json:"space"`
	Attackers []string `json:"attackers"`
	Defenders []string `json:"defenders"`
	Attack    int      `json:"attack"`
	Defence   int      `json:"defence"`
	Column    int      `json:"column"`
}

type shellEvent struct {
	Space string `json:"space"`
	// Shells is how many are left, and Column the one that will be used.
	Shells int `json:"shells"`
	Column int `json:"column"`
}

type rollEvent struct {
	Space string `json:"space"`
	*combatView
}

type overEvent struct {
	// Seat is the winner.
	Seat   string `json:"seat" set:"Side"`
	Ending string `json:"ending" set:"Ending"`
}

// Events appends what a legal move would bring about: the move itself, then what it does to units,
// then what begins after it.
func (s *State) Events(m game.Move, _ game.Seat, events []game.Event) []game.Event {
	next := *s
	next.Apply(m)
	add := func(kind string, data any) { events = append(events, game.Event{Kind: kind, Data: data}) }
	s.moveEvents(m, &next, add)
	for _, side := range []game.Seat{enemyOf(s.side), s.side} {
		for u := range s.OnMap(side).All() {
			switch unit := s.unitEvent(u, s.At(u)); {
			case !next.onMap.Has(u):
				add(eventEliminated, unit)
			case (next.disrupted &^ s.disrupted).Has(u):
				add(eventDisrupted, unit)
			case (s.disrupted &^ next.disrupted).Has(u):
				add(eventRecovered, unit)
			}
		}
	}
	switch {
	case next.phase == Over:
		add(eventOver, overEvent{seatNames[next.leader()], next.Ending()})
	case next.phase != s.phase:
		add(eventPhase, phaseEvent{seatNames[next.side], next.Turn(), phaseNames[next.phase]})
	case next.group != s.group:
		add(eventSetup, setupEvent{seatNames[next.side], groupNames[next.group]})
	}
	return events
}

func (s *State) moveEvents(m game.Move, next *State, add func(kind string, data any)) {
	verb, u, space := SplitMove(m)
	target := spaceNames[s.fight.target]
	switch verb {
	case Place:
		add(eventPlace, s.unitEvent(u, space))
	case Move:
		routes := s.routesOf(u)
		add(eventMove, s.travelEvent(u, routes.path(space), int(routes.cost[space])))
	case Attack:
		add(eventAttack, s.unitEvent(u, space))
	case Join:
		add(eventJoin, s.unitEvent(u, s.fight.target))
	case Fight:
		odds := s.odds(&s.fight)
		add(eventFight, fightEvent{
			target, s.rules.ids(s.fight.attackers), s.rules.ids(s.fight.defenders), odds.Attack, odds.Defence, odds.Column,
		})
	case Shell:
		add(eventShell, shellEvent{target, next.Shells(), s.odds(&s.fight).Shell.Column})
	case Hold:
		add(eventHold, shellEvent{target, next.Shells(), s.odds(&s.fight).Column})
	case Roll:
		add(eventRoll, rollEvent{target, next.latest.view()})
	case Disrupt:
		if s.step == Retreating {
			add(eventTrapped, s.unitEvent(u, s.At(u)))
		}
	case Retreat:
		add(eventRetreat, s.travelEvent(u, s.retreatPath(u, space), 0))
	case Advance:
		add(eventAdvance, s.travelEvent(u, []hex.Space{s.At(u), s.fight.target}, 0))
	case Stay:
		add(eventStay, seatEvent{seatNames[s.side]})
	case resign:
		add(eventResign, seatEvent{seatNames[u]})
	case End:
	}
}

func (s *State) unitEvent(u Unit, space hex.Space) unitEvent {
	return unitEvent{s.rules.id(u), spaceNames[space]}
}

func (s *State) travelEvent(u Unit, path []hex.Space, cost int) travelEvent {
	names := namesOf(path)
	return travelEvent{s.rules.id(u), names[0], names[len(names)-1], names, cost}
}

// retreatPath traces a legal retreat back from its end.
func (s *State) retreatPath(u Unit, to hex.Space) []hex.Space {
	board, length, zone := s.rules.board, s.rules.switches.retreatLength, s.Zone(enemyOf(s.mover))
	path := make([]hex.Space, length+1)
	path[0], path[length] = s.At(u), to
	for step := length - 1; step > 0; step-- {
		path[step] = board.retreatEnds(path[0], step, zone).And(board.neighbours[path[step+1]]).Nth(0)
	}
	return path
}
