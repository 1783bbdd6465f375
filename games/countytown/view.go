package countytown

import "github.com/sandtable-games/sandtable/game"

// view is the state as JSON. Nothing is hidden, so all viewers get the same. Lists of units are sorted by id.
type view struct {
	Turn      int                `json:"turn"`
	Phase     string             `json:"phase" set:"Phase"`
	Shells    int                `json:"shells"`
	Units     dictionary[string] `json:"units"`
	Disrupted []string           `json:"disrupted"`
	// Combat is the latest roll, or null before the first.
	Combat *combatView `json:"combat"`

	Step string `json:"step" set:"Step"`
	// Group is the one being set up.
	Group      string   `json:"group,omitempty" set:"Group"`
	Unplaced   []string `json:"unplaced"`
	Eliminated []string `json:"eliminated"`
	// Ready has the units yet to be placed from this group, or to move or attack in this phase.
	Ready []string `json:"ready"`
	// Attacked has the spaces attacked in this phase.
	Attacked []string `json:"attacked"`
	// Fight is the attack being made, or null.
	Fight  *fightView `json:"fight"`
	Ending string     `json:"ending,omitempty" set:"Ending"`
	// Goals is here and not in the help, which a step being played back or reviewed lacks.
	Goals goalsView `json:"goals"`
}

// goalsView has how near China is to its two conditions (C10).
type goalsView struct {
	// TownClear is never set in the set-up, when the garrison may be yet to come.
	TownClear bool `json:"town_clear"`
	// Holders counts Japan's units in town spaces.
	Holders           int  `json:"holders"`
	RaidersEliminated bool `json:"raiders_eliminated"`
	// RaidersAt is their space, while they are on the map.
	RaidersAt string `json:"raiders_at,omitempty"`
	// Unmet is given in an edition with its own goal, which then counts instead: it has what does not hold now.
	Unmet *goalView `json:"unmet,omitempty"`
}

type combatView struct {
	Attack  int    `json:"attack"`
	Defence int    `json:"defence"`
	Column  int    `json:"column"`
	Die     int    `json:"die"`
	Result  string `json:"result" set:"Result"`
}

type fightView struct {
	Space     string   `json:"space"`
	Attackers []string `json:"attackers"`
	Defenders []string `json:"defenders"`
	Shelled   bool     `json:"shelled"`
	// Pending has the units that may join, may take the hit, have yet to retreat, or may advance.
	Pending []string `json:"pending"`
}

// View builds the state for encoding/json.
func (s *State) View(game.Seat) any {
	v := new(view)
	v.Fill(s, game.Spectator)
	return v
}

// Fill overwrites the view with that of any state of this game, mostly in the memory that it has.
func (v *view) Fill(state game.State, _ game.Seat) {
	s, _ := state.(*State)
	r := s.rules
	*v = view{
		Turn: s.Turn(), Phase: phaseNames[s.phase], Shells: s.Shells(), Step: stepNames[s.step],
		Units:      byUnit(v.Units, r, s.onMap, func(u Unit) string { return spaceNames[s.At(u)] }),
		Disrupted:  r.idsIn(v.Disrupted, s.disrupted),
		Unplaced:   r.idsIn(v.Unplaced, s.unplaced),
		Eliminated: r.idsIn(v.Eliminated, (r.sides[China]|r.sides[Japan])&^s.onMap&^s.unplaced),
		Ready:      r.idsIn(v.Ready, s.ready),
		Attacked:   namesInOrder(s.attacked),
		Goals:      s.goalsView(),
	}
	if s.latest.die != 0 {
		v.Combat = s.latest.view()
	}
	if target, attackers, defenders := s.Fight(); attackers|defenders != 0 {
		v.Fight = &fightView{spaceNames[target], r.ids(attackers), r.ids(defenders), s.fight.shelled, r.ids(s.fight.pending)}
	}
	if s.phase == Setup {
		v.Group = groupNames[s.group]
	}
	if s.phase == Over {
		v.Ending = s.Ending()
	}
}

// Insiders returns no seats, since nothing is hidden. It also promises that whoever waits has a spectator's prompt.
func (*view) Insiders(_, _ game.State) game.Seats { return 0 }

func (s *State) goalsView() goalsView {
	goals := goalsView{
		TownClear: s.phase != Setup && !s.townHeld(), Holders: s.townHolders().Count(), RaidersEliminated: !s.raidersAlive(),
		Unmet: s.rules.goalView(s.Unmet()),
	}
	if raiders := s.onMap & s.rules.raiders; raiders != 0 {
		goals.RaidersAt = spaceNames[s.At(raiders.first())]
	}
	return goals
}

func (o outcome) view() *combatView {
	return &combatView{int(o.attack), int(o.defence), int(o.column), int(o.die), o.result.String()}
}
