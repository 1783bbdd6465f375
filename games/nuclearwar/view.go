package nuclearwar

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// view is a game as one viewer may know it.
type view struct {
	// Phase is "opening" during N2 and N3.
	Phase string `json:"phase" set:"Phase"`
	// Step is "choose" when another seat is playing a secret or laying a card.
	Step string `json:"step" set:"Step"`
	// Actor is the seat that moves, or that chance deals, draws or rolls for.
	Actor string `json:"actor,omitempty"`
	Start string `json:"start,omitempty"`
	// Turn is whose turn it is, and Turns how many have begun.
	Turn    string `json:"turn,omitempty"`
	Turns   int    `json:"turns"`
	Redeals int    `json:"redeals,omitempty"`
	War     bool   `json:"war"`
	Deck    int    `json:"deck"`
	// Sheltered is set while nobody can lose their last million.
	Sheltered bool `json:"sheltered,omitempty"`
	// Discards counts the discards; LastDiscard is the latest that everyone saw.
	Discards    int    `json:"discards"`
	LastDiscard string `json:"last_discard,omitempty"`
	// InPlay is the warhead or propaganda that has been turned up or fired.
	InPlay   string      `json:"in_play,omitempty"`
	Attack   *attackView `json:"attack,omitempty"`
	LastRoll *rollView   `json:"last_roll,omitempty"`
	// Retaliations lists who is owed one, in order. The first is under way.
	Retaliations []string     `json:"retaliations,omitempty"`
	Ending       string       `json:"ending,omitempty"`
	Players      []playerView `json:"players"`

	// The pointers above lead here, so that filling a view again allocates nothing.
	attack attackView
	roll   rollView
	shown  [mostPlayers]*shownPlayer
}

// playerView has null for a population, hand or queue that the viewer may not see.
type playerView struct {
	Population *int `json:"population"`
	// PopulationCards is the population as cards, highest first.
	PopulationCards []populationStack `json:"population_cards,omitempty"`
	Hand            []string          `json:"hand" nullable:"true"`
	Queue           []string          `json:"queue" nullable:"true"`
	HandSize        int               `json:"hand_size"`
	QueueSize       int               `json:"queue_size"`
	Carrier         *string           `json:"carrier"`
	Load            int               `json:"load"`
	LostTurns       int               `json:"lost_turns"`
	// Dealt counts population cards; Gained and Lost count people since.
	Dealt  int        `json:"dealt"`
	Gained int        `json:"gained"`
	Lost   int        `json:"lost"`
	Alive  bool       `json:"alive"`
	Death  *deathView `json:"death,omitempty"`
}

// shownPlayer is the memory for what a view has only of its own player and of the dead.
type shownPlayer struct {
	population int
	stacks     []populationStack
	cards      []string
	death      deathView
}

type populationStack struct {
	Value  int `json:"value"`
	Copies int `json:"copies"`
}

type attackView struct {
	Attacker string `json:"attacker"`
	Target   string `json:"target"`
	Carrier  string `json:"carrier"`
	Warhead  string `json:"warhead"`
}

type rollView struct {
	attackView
	Result string `json:"result"`
	Dice   [2]int `json:"dice,omitzero"`
	Lost   int    `json:"lost"`
}

type deathView struct {
	Cause string `json:"cause" set:"Cause"`
	By    string `json:"by"`
	Card  string `json:"card"`
}

// The names that a view has beyond those of the phases and steps.
const (
	phaseOver  = "over"
	stepChoose = "choose"
)

var (
	phaseNames = [...]string{settingUp: "setup", openingSecrets: "opening", firstStrategy: "opening", takingTurns: "play"}
	stepNames  = [...]string{
		Dealing: "deal", Drawing: "draw", Starting: "start", Rolling: "roll", PlayingSecret: "secret",
		Placing: "place", AimingWarhead: "aim", AimingPropaganda: "propaganda", Defending: "defend",
		Retaliating: "retaliate", Rearming: "rearm", Over: "over",
	}
)

// sees reports whether viewer may see seat's cards and population.
func (s *State) sees(viewer, seat game.Seat) bool {
	return viewer == seat || viewer == game.Referee || s.step == Over
}

// choosing reports whether the actor is picking a card. Whether that is a secret is theirs to know.
func (s *State) choosing() bool { return s.step == PlayingSecret || s.step == Placing }

func (s *State) underAttack() bool { return s.step == Defending || s.step == Rolling }

// View builds what viewer may know, as a value for encoding/json.
func (s *State) View(viewer game.Seat) any {
	v := new(view)
	v.Fill(s, viewer)
	return v
}

// Fill overwrites the view with that of any state of this game, in the memory that it has.
func (v *view) Fill(state game.State, viewer game.Seat) {
	s, _ := state.(*State)
	*v = view{
		Phase: phaseNames[s.phase], Step: stepNames[s.step], Actor: seatName(s.actor),
		Start: seatName(s.start), Turn: seatName(s.turn), Turns: s.turns, Redeals: int(s.redeals), War: s.war,
		Deck: int(s.deck.size), LastDiscard: s.rules.id(s.lastDiscard), InPlay: s.rules.id(s.inPlay),
		Sheltered: s.sheltered, Players: slices.Grow(v.Players[:0], int(s.seats))[:s.seats], shown: v.shown,
	}
	if s.lastRoll.warhead != NoCard {
		v.roll, v.LastRoll = s.rollView(), &v.roll
	}
	switch {
	case s.step == Over:
		v.Phase, v.Ending = phaseOver, s.Ending()
	case s.choosing() && !s.sees(viewer, s.actor):
		v.Step = stepChoose
	case s.underAttack():
		v.attack = attackView{seatNames[s.attacker], seatNames[s.target], s.rules.id(s.players[s.attacker].carrier), v.InPlay}
		v.Attack = &v.attack
	}
	if s.step != Over {
		for _, seat := range s.owed[:s.owedSize] {
			v.Retaliations = append(v.Retaliations, seatNames[seat])
		}
	}
	for _, copies := range s.discards {
		v.Discards += int(copies)
	}
	for seat := range s.seats {
		v.Discards += s.players[seat].unseenDiscards.size
		s.viewPlayer(&v.Players[seat], &v.shown[seat], seat, s.sees(viewer, seat))
	}
}

// Insiders returns the seats that may see more than a spectator of the move between two states.
// It also promises that whoever waits has a spectator's prompt.
func (*view) Insiders(before, after game.State) (insiders game.Seats) {
	from, _ := before.(*State)
	to, _ := after.(*State)
	for seat := range from.seats {
		acts := from.choosing() && from.actor == seat || to.choosing() && to.actor == seat
		if acts || to.step == Over || from.players[seat] != to.players[seat] {
			insiders = insiders.With(seat)
		}
	}
	return insiders
}

func (s *State) viewPlayer(v *playerView, shown **shownPlayer, seat game.Seat, open bool) {
	p := &s.players[seat]
	*v = playerView{
		HandSize: p.hand.size, QueueSize: int(p.queued), Load: p.load, LostTurns: p.lostTurns,
		Dealt: p.dealt, Gained: p.gained, Lost: p.lost, Alive: s.living.Has(seat),
	}
	if p.carrier != NoCard {
		v.Carrier = &s.rules.card(p.carrier).ID
	}
	if !open && v.Alive {
		return
	}
	if *shown == nil {
		*shown = &shownPlayer{stacks: make([]populationStack, 0, 4), cards: make([]string, 0, p.hand.size+int(p.queued))}
	}
	m := *shown
	m.population, v.Population = p.population, &m.population
	if p.death.cause != 0 {
		m.death, v.Death = deathView{causeNames[p.death.cause], seatNames[p.death.killer], s.rules.id(p.death.card)}, &m.death
	}
	if !open && p.hand.size > 0 {
		return
	}
	m.stacks, m.cards = s.populationCards(p, m.stacks[:0]), m.cards[:0]
	for kind := range p.hand.all() {
		m.cards = append(m.cards, s.rules.id(kind))
	}
	for _, kind := range p.queue[:p.queued] {
		m.cards = append(m.cards, s.rules.id(kind))
	}
	v.PopulationCards, v.Hand, v.Queue = m.stacks, m.cards[:p.hand.size], m.cards[p.hand.size:]
}

// populationCards appends the cards as dealt, until the bank has had to make change.
func (s *State) populationCards(p *player, stacks []populationStack) []populationStack {
	asDealt, left := p.dealt > 0 && p.gained+p.lost == 0, p.population
	for kind, value := range slices.Backward(s.rules.values) {
		if left == 0 {
			break
		}
		if kind == 0 {
			// The edition has no card small enough.
			return append(stacks, populationStack{left, 1})
		}
		copies := left / value
		if asDealt {
			copies = int(p.populationCards[kind])
		}
		if copies > 0 {
			stacks = append(stacks, populationStack{value, copies})
			left -= value * copies
		}
	}
	return stacks
}

func (s *State) rollView() rollView {
	r := &s.lastRoll
	return rollView{
		attackView{seatNames[r.attacker], seatNames[r.target], s.rules.id(r.carrier), s.rules.id(r.warhead)},
		s.rules.Results[r.result].ID, [2]int{int(r.dice[0]), int(r.dice[1])}, r.lost,
	}
}
