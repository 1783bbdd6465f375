package countytown

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

func TestHelpBuiltFromEarlierHelpIsTheSame(t *testing.T) {
	rules := compile(t, reference(t))
	for viewer := range game.Seat(2) {
		held := rules.Start(2).(*State).Help(viewer).(*help)
		for seed := range uint64(2) { // The second game follows on, as after an undo.
			playRandomly(rules, seed, func(s *State, _ game.Move) {
				before, was := held, toJSON(t, held)
				held = held.Next(nil, s, viewer).(*help)
				same(t, "the help", toJSON(t, held), toJSON(t, s.Help(viewer)))
				same(t, "the help before it", toJSON(t, before), was)
			})
		}
	}
}

func TestAViewFilledOverAnotherKeepsNothingOfIt(t *testing.T) {
	rules, used := compile(t, reference(t)), new(view)
	for seed := range uint64(2) {
		playRandomly(rules, seed, func(s *State, _ game.Move) {
			used.Fill(s, China)
			same(t, "the view", toJSON(t, used), toJSON(t, s.View(China)))
		})
	}
}

func TestEachSideSeesWhatASpectatorDoesButForTheMoversPrompt(t *testing.T) {
	playRandomly(compile(t, reference(t)), 1, func(s *State, move game.Move) {
		for _, side := range []game.Seat{China, Japan} {
			same(t, "the view", toJSON(t, s.View(side)), toJSON(t, s.View(game.Spectator)))
			same(t, "the events", toJSON(t, s.Events(move, side, nil)), toJSON(t, s.Events(move, game.Spectator, nil)))
			if side != s.ToMove() {
				same(t, "the prompt", toJSON(t, s.Prompt(side)), toJSON(t, s.Prompt(game.Spectator)))
			}
		}
	})
}

func TestHasChoiceAgreesWithTheLegalMoves(t *testing.T) {
	rules := compile(t, reference(t))
	for seed := range uint64(20) {
		playRandomly(rules, seed, func(s *State, _ game.Move) { same(t, "a choice", s.hasChoice(), len(s.Legal(nil)) > 1) })
	}
}

func TestMovementHelp(t *testing.T) {
	s := replay(t, reference(t), "phase: china-move, units: {gun: A1, hq: A1, bn1: A2, cav: L20, puppet2: TW}, disrupted: [puppet2]", "move cav L19")
	h := s.Help(China).(*help)
	same(t, "movable", h.Movable, []string{"bn1", "gun", "hq"})
	same(t, "the gun's reach", toJSON(t, h.Reach.asMap()["gun"]),
		`{"allowance":2,"cost":{"A2":1,"A3":2,"B2":1,"B3":2,"C2":2,"C3":2},"via":{"A3":"A2","B3":"B2","C2":"B2","C3":"B2"}}`)
	same(t, "stacks", toJSON(t, h.Stacks), `{"A1":["A3","B2","B3","C2","C3"]}`)
	same(t, "Japan's zone", toJSON(t, h.Zones.asMap()["japan"]), `["F11","F12","G11","G13","H12","H13","TW"]`)
	same(t, "ranges", toJSON(t, h.Ranges), `{"puppet2":["E10","E11","F10","F11","F12","G11","TNW","TNE","TE","TSE","TSW","TC"]}`)
	same(t, "victory", h.Victory, victoryHelp{InTown: []string{"puppet2"}, RaidersEliminated: true, Leader: "japan"})
	if other := s.Help(Japan).(*help); other.Reach != nil || len(other.Ranges) != 4 {
		t.Errorf("Japan is shown %+v", other)
	}
}

func TestFightHelp(t *testing.T) {
	const position = "phase: china-combat, units: {gun: F11, bn1: F11, kmt217: TC, puppet1: TW}"
	const want = `{"space":"TW","attackers":[{"unit":"bn1","strength":3},{"unit":"gun","strength":1}],` +
		`"defenders":[{"unit":"puppet1","strength":2}],"terrain":1,"attack":4,"defence":3,"difference":1,"handicap":0,` +
		`"column":1,"chances":[{"result":"NE","faces":1},{"result":"BD","faces":2},{"result":"DR","faces":1},{"result":"DD","faces":2}],` +
		`"shell":{"column":2,"chances":[{"result":"BD","faces":2},{"result":"DR","faces":1},{"result":"DD","faces":2},{"result":"DE","faces":1}]},` +
		`"same":[{"result":"AD","as":"AE","units":["gun"]}]}`
	attacks := replay(t, reference(t), position).Help(China).(*help).Attacks
	var partial []string
	for _, f := range attacks[0].Lesser {
		partial = append(partial, fmt.Sprint(f.Attack, f.Guns, f.Column, f.Shell != nil))
	}
	same(t, "lesser forces", partial, []string{"1 true -2 true", "3 false 0 false", "4 true 1 true"})
	if attacks[0].Lesser = nil; len(attacks) != 2 || toJSON(t, attacks[0]) != want || attacks[1].Attack != 4 || attacks[1].Shell != nil {
		t.Errorf("the attacks on offer are %s", toJSON(t, attacks))
	}
	declared := replay(t, reference(t), position, "attack TW gun", "join bn1")
	same(t, "the declared fight", toJSON(t, declared.Help(Japan).(*help).Fight), want)
}

func TestOddsWhileUnitsMayJoin(t *testing.T) {
	const position = "phase: china-combat, units: {gun: F11, bn1: F11, kmt217: TC, puppet1: TW}"
	before := replay(t, reference(t), position).Help(China).(*help)
	joining := replay(t, reference(t), position, "attack TW gun")
	same(t, "the odds if all join", toJSON(t, joining.Help(China).(*help).Reinforced), toJSON(t, before.Attacks[0]))
	same(t, "the odds of the gun alone", joining.Help(China).(*help).Fight.Attack, 1)
}

func TestResultsThatComeToTheSame(t *testing.T) {
	const (
		open     = "units: {bn1: E9, relief1: D9"
		cornered = "units: {bn1: A2, relief1: A1"
	)
	for _, test := range []struct{ name, hits, position, want string }{
		{"a fresh unit", "one", open + "}", "[]"},
		{"a lone disrupted defender", "one", open + "}, disrupted: [relief1]", "[{DD DE [relief1]}]"},
		{"a disrupted attacker", "one", open + "}, disrupted: [bn1]", "[{AD AE [bn1]}]"},
		{"two disrupted defenders", "one", open + ", relief2: D9}, disrupted: [relief1, relief2]", "[{DD DE [relief1]} {DD DE [relief2]}]"},
		{"two that are both hit", "all", open + ", relief2: D9}, disrupted: [relief1, relief2]", "[{DD DE [relief1 relief2]}]"},
		{"nowhere to retreat", "one", cornered + "}", "[{DR DD [relief1]}]"},
		{"nowhere to retreat, disrupted", "one", cornered + "}, disrupted: [relief1]", "[{DD DE [relief1]} {DR DE [relief1]} {DR DD [relief1]}]"},
	} {
		edition := reference(t)
		edition.Hits = test.hits
		attacks := replay(t, edition, "phase: china-combat, "+test.position).Help(China).(*help).Attacks
		same(t, test.name, fmt.Sprint(attacks[0].Same), test.want)
	}
}

func TestEvents(t *testing.T) {
	s := replay(t, reference(t), "turn: 6, phase: china-move, units: {bn1: D9, gun: F11, puppet2: TW, ija1: A1}, disrupted: [puppet2, ija1]")
	for _, step := range [][2]string{
		{"move bn1 F11", `move {"unit":"bn1","from":"D9","space":"F11","path":["D9","E10","F11"],"cost":2}`},
		{"end", `phase {"seat":"china","turn":6,"phase":"china-combat"}`},
		{"attack TW bn1", `attack {"unit":"bn1","space":"TW"}`},
		{"join gun", `join {"unit":"gun","space":"TW"}`},
		{"fight", `fight {"space":"TW","attackers":["bn1","gun"],"defenders":["puppet2"],"attack":4,"defence":2,"column":2}`},
		{"shell", `shell {"space":"TW","shells":3,"column":3}`},
		{"roll 1", `roll {"space":"TW","attack":4,"defence":2,"column":3,"die":1,"result":"BD"}`},
		{"disrupt puppet2", `eliminated {"unit":"puppet2","space":"TW"}`},
		{"disrupt bn1", `disrupted {"unit":"bn1","space":"F11"}`},
		{"advance gun", `advance {"unit":"gun","from":"F11","space":"TW","path":["F11","TW"]}`},
		{"stay", `stay {"seat":"china"}`},
		{"end", `phase {"seat":"japan","turn":6,"phase":"japan-move"}`},
		{"end", `phase {"seat":"japan","turn":6,"phase":"japan-combat"}`},
		{"end", `recovered {"unit":"bn1","space":"F11"}; recovered {"unit":"ija1","space":"A1"}; over {"seat":"china","ending":"town_taken"}`},
	} {
		m, err := game.ParseMove(s, step[0])
		if err != nil {
			t.Fatal(err)
		}
		var told []string
		for _, event := range s.Events(m, game.Spectator, nil) {
			told = append(told, event.Kind+" "+toJSON(t, event.Data))
		}
		same(t, step[0], strings.Join(told, "; "), step[1])
		s.Apply(m)
	}
	same(t, "the last prompt", s.Prompt(Japan).Key, "ending.town_taken")
}

func TestALongRetreatHasItsPath(t *testing.T) {
	d := reference(t)
	d.RetreatLength = new(3)
	s := replay(t, d, "phase: china-combat, units: {bn1: F11, puppet1: TW}", "attack TW bn1", "fight", "roll 5")
	m, err := game.ParseMove(s, "retreat puppet1 H12")
	if err != nil {
		t.Fatal(err)
	}
	if path := s.Events(m, Japan, nil)[0].Data.(travelEvent).Path; len(path) != 4 || path[0] != "TW" || path[2] != "TSE" || path[3] != "H12" {
		t.Errorf("the path is %v", path)
	}
}

func TestOnlyAChoiceWithoutAlternativeIsForced(t *testing.T) {
	const position = "phase: china-combat, units: {bn1: F11, puppet1: TW}"
	moves := []string{"attack TW bn1", "fight", "roll 3", "disrupt puppet1", "disrupt bn1", "end"}
	var forced []string
	for i := range moves {
		s := replay(t, reference(t), position, moves[:i]...)
		if m, ok := s.Forced(false); ok {
			forced = append(forced, s.Text(m))
		}
	}
	same(t, "forced moves", forced, moves[3:5])
}

func TestRoomInTheSetup(t *testing.T) {
	s := replay(t, reference(t), "", "place bn1 F11", "place bn2 F11", "place gun H12")
	same(t, "room", s.Help(China).(*help).Room.asMap(), map[string]int{"F11": 0, "F12": 2, "G11": 2, "G13": 2, "H12": 1, "H13": 2})
}

func TestWhichHitsAreFatal(t *testing.T) {
	position := "phase: china-combat, units: {gun: F11, bn1: F11, bn2: E10, relief1: F10}, disrupted: [bn2]"
	s := replay(t, reference(t), position, "attack F10 bn1", "join gun", "join bn2", "fight", "hold", "roll 1", "disrupt relief1")
	same(t, "fatal hits", s.Help(China).(*help).Fatal, []string{"bn2", "gun"})
}

func TestWhichMovesAreFinal(t *testing.T) {
	const (
		siege = "phase: china-combat, units: {gun: F11, bn1: F11, bn2: E10, relief1: F10, relief2: F10}"
		hits  = "attack F10 bn1, join gun, join bn2, fight, hold, "
	)
	for _, test := range []struct {
		name, position, moves string
		result                Result
		want                  []string
	}{
		{"ending movement leads to one's own combat", "phase: china-move, units: {bn1: A1}", "", NE, nil},
		{"ending combat hands the turn over", siege, "", NE, []string{"end"}},
		{"ending the game", "turn: 6, phase: japan-combat", "", NE, []string{"end"}},
		{"a fight that goes to the die", siege, "attack F10 bn1", NE, []string{"fight"}},
		{"a fight that leads to one's own shell", siege, "attack F10 gun", NE, nil},
		{"the shell", siege, "attack F10 gun, fight", NE, []string{"shell", "hold"}},
		{"the attacker's own hit", siege, hits + "roll 1", AD, nil},
		{"the defender's hit", siege, hits + "roll 1", DD, []string{"disrupt relief1", "disrupt relief2"}},
		{"the first of two retreats", siege, hits + "roll 1", DR, nil},
		{"a hit that forces the next", "phase: china-combat, units: {bn1: A2, relief1: A1, relief2: A1}",
			"attack A1 bn1, fight, roll 1", DR, []string{"disrupt relief1", "disrupt relief2"}},
	} {
		edition := reference(t)
		edition.Table[0] = slices.Repeat([]string{test.result.String()}, len(edition.Columns))
		s := replay(t, edition, test.position, strings.FieldsFunc(test.moves, func(r rune) bool { return r == ',' })...)
		same(t, test.name, s.Help(s.mover).(*help).Final, test.want)
		same(t, test.name+", for the other side", s.Help(enemyOf(s.mover)).(*help).Final, []string(nil))
	}
}

func TestGoals(t *testing.T) {
	for position, want := range map[string]goalsView{
		"": {},
		"phase: china-move, units: {raiders: TC, puppet1: TW, ija1: F11}": {Holders: 2, RaidersAt: "TC"},
		"phase: china-move, units: {puppet1: TW}":                         {Holders: 1, RaidersEliminated: true},
		"phase: china-move, units: {raiders: A1, bn1: TC}":                {TownClear: true, RaidersAt: "A1"},
		"phase: china-move, units: {ija1: F11}":                           {TownClear: true, RaidersEliminated: true},
	} {
		same(t, position, replay(t, reference(t), position).View(game.Spectator).(*view).Goals, want)
	}
}

func TestUnitsOfOneAllianceAreThoseThatMayStack(t *testing.T) {
	r := compile(t, reference(t))
	units := r.Layout().(layout).Units
	for i, one := range units {
		for j, other := range units {
			if s := r.emptyState(); i != j && one.Points+other.Points <= stackingLimit {
				s.put(Unit(i), parseSpace("A1"))
				same(t, one.ID+" with "+other.ID, one.Alliance == other.Alliance, s.Fits(Unit(j), parseSpace("A1")))
			}
		}
	}
}

func TestTheSuggestedSetup(t *testing.T) {
	s := replay(t, reference(t), "")
	for s.step == Placing {
		for _, text := range s.Help(s.mover).(*help).Suggested {
			m, err := game.ParseMove(s, text)
			if err != nil {
				t.Fatal(err)
			}
			s.Apply(m)
		}
	}
	r := s.rules
	same(t, "the raiders' space", spaceNames[s.At(r.raiders.first())], "TC")
	same(t, "units with the gun", s.UnitsAt(s.At(r.artillery.first())).Count(), 2)
	same(t, "guerrillas on roads", s.within(r.groups[Guerrilla], r.board.Roads).Count(), 4)
	same(t, "ring hexes held", s.Occupied(China).And(r.board.Ring).Count(), 5)
}

func TestTalliesAddUpToTheGame(t *testing.T) {
	rules := compile(t, reference(t))
	charts := rules.Start(2).(*State).Charts()
	for seed := range uint64(20) {
		totals, rolls, lastTownFight := map[string]int{}, 0, "never"
		end := playRandomly(rules, seed, func(s *State, m game.Move) {
			if target, attackers, _ := s.Fight(); s.step == Rolling {
				if rolls++; rules.board.Town.Has(target) || s.within(attackers, rules.board.Town) != 0 {
					lastTownFight = fmt.Sprint(s.Turn())
				}
			}
			s.Tally(m, func(name, key string) {
				totals[name]++
				chart := charts[slices.IndexFunc(charts, func(c game.Chart) bool { return c.Name == name })]
				if chart.Cells != nil && !slices.ContainsFunc(chart.Cells, func(c game.Cell) bool { return c.Key == key }) {
					t.Errorf("%s has no cell %s", name, key)
				}
				if name == chartLastTownFight {
					same(t, name, key, lastTownFight)
				}
			})
		})
		lost := func(side game.Seat) int { return (rules.Units(side) &^ end.OnMap(side)).Count() }
		same(t, "fights, results, losses and endings",
			[]int{totals[chartFights], totals[chartResults], totals[lossCharts[China]], totals[lossCharts[Japan]], totals[chartLastTownFight]},
			[]int{rolls, rolls, lost(China), lost(Japan), 1})
	}
}

func TestLayout(t *testing.T) {
	l := compile(t, reference(t)).Layout().(layout)
	spaces := map[string]string{}
	for _, space := range l.Spaces {
		spaces[space.ID] = toJSON(t, space)
	}
	same(t, "spaces", len(l.Spaces), 173)
	same(t, "B4", spaces["B4"], `{"id":"B4","x":3.5,"y":0.866,"terrain":"hills","level":1,"cost":2,"defence":1,"road":true}`)
	same(t, "F11", spaces["F11"], `{"id":"F11","x":8.5,"y":4.3301,"terrain":"plain","cost":1,"defence":0,"road":true,"ring":true,"link":"TW"}`)
	same(t, "TE", spaces["TE"], `{"id":"TE","x":1,"y":0,"inset":true,"terrain":"town","cost":1,"defence":1,"road":true,"link":"H13"}`)
	same(t, "TNW", spaces["TNW"], `{"id":"TNW","x":-0.5,"y":-0.866,"inset":true,"terrain":"town","cost":1,"defence":1,"link":"F12"}`)
	same(t, "the table's first row", l.Table[0], reference(t).Table[0])
	same(t, "the gun", l.Units[10], unitLayout{
		ID: "gun", Side: "china", Group: "besieger", Faction: "ccp", Symbol: "artillery", Front: [2]int{1, 2}, Points: 1, Artillery: true,
	})
}

func TestAuditNoticesABrokenState(t *testing.T) {
	sound := replay(t, reference(t), "phase: china-move, units: {new1: D8, bn1: D9, gun: A1, ija1: A3}")
	gun, _ := sound.rules.findUnit("gun")
	for name, spoil := range map[string]func(s *State){
		"overstacked":      func(s *State) { s.shift(gun, parseSpace("D8")) },
		"with the enemy":   func(s *State) { s.shift(gun, parseSpace("A3")) },
		"lost":             func(s *State) { s.onMap = s.onMap.Without(gun) },
		"without its back": func(s *State) { s.turnOver(gun) },
		"too many shells":  func(s *State) { s.shells++ },
	} {
		broken := *sound
		if spoil(&broken); sound.Audit() != nil || broken.Audit() == nil {
			t.Errorf("%s: got %v", name, broken.Audit())
		}
	}
}

func TestRelocatingKeepsTheStateSound(t *testing.T) {
	s := replay(t, reference(t), "phase: china-move, units: {gun: A1, hq: A1, ija1: L20}")
	for _, change := range [][2]string{{"ija1", "A3"}, {"gun", "TC"}, {"hq", ""}, {"bn1", "TC"}} {
		u, _ := s.rules.findUnit(change[0])
		if s.Relocate(u, parseSpace(change[1])); s.Audit() != nil || spaceNames[s.At(u)] != change[1] {
			t.Fatalf("%v: %v", change, s.Audit())
		}
	}
}
