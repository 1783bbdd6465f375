package countytown

import (
	"errors"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

func refusalOf(t *testing.T, s *State, move string) *game.Phrase {
	t.Helper()
	_, err := game.ParseMove(s, move)
	why, ok := errors.AsType[*game.Phrase](err)
	if !ok {
		t.Fatalf("%q is not refused: %v", move, err)
	}
	return why
}

func TestRefusalsNameTheCause(t *testing.T) {
	const (
		march = "phase: china-move, units: {gun: D8, cav: D9, new1: E9, kmt217: C7, guerrilla1: D4, relief1: C3}, disrupted: [kmt217]"
		front = "phase: china-combat, units: {relief1: E12, bn1: E11, kmt358: E13, militia1: D12, bn2: A1, ija1: E10}"
		gate  = "phase: china-combat, units: {bn1: F11, bn2: F12, puppet1: TW, ija1: TC, ija2: TC}"
	)
	for _, test := range []struct{ position, moves, want string }{
		{march, "mvoe gun D7", "there is no move called mvoe; did you mean move?"},
		{march, "move gun", "write this move as: move UNIT SPACE"},
		{march, "move D7 gun", "write this move as: move UNIT SPACE"},
		{march, "resign", "write this move as: resign china|japan"},
		{march, "move gnu D7", "there is no unit called gnu; did you mean gun? (C2)"},
		{march, "move gun A20", "A20 is not a space on this map (C1)"},
		{march, "move gun G12", "G12 is the town itself; units use the seven spaces of its inset (C1)"},
		{march, "fight", "this is a movement phase: move a unit or end the phase (C5)"},
		{march, "move relief1 C2", "relief1 belongs to the other side (C5)"},
		{march, "move hq C2", "hq has been eliminated (C8)"},
		{march, "move gun D7, move gun D8", "gun has already moved in this phase (C6)"},
		{march, "move gun D8", "gun is already in D8 (C6)"},
		{march, "move gun D11", "the cheapest way to D11 costs 3, and gun has a movement allowance of 2 (C6.1)"},
		{march, "move gun E9", "E9 holds 2 of its 2 stacking points, and gun needs 1 (C2)"},
		{march, "move new1 D9", "D9 holds 1 of its 2 stacking points, and new1 needs 2 (C2)"},
		{march, "move gun C7", "gun cannot share C7 with kmt217: Communist and Nationalist units never stack (C2)"},
		{march, "move guerrilla1 C3", "C3 holds an enemy unit; it can be attacked in the combat phase, but not entered (C6.2)"},
		{march, "move guerrilla1 C4", "guerrilla1 cannot step from one enemy-controlled space straight to another (C4); the way round to C4 costs 5, and it has 4 (C6.4)"},
		{"phase: china-move, units: {gun: D8, relief1: C9}", "move gun D10", "gun must stop on entering the enemy zone at D9; the way round to D10 costs 3, and it has 2 (C6.3)"},
		{"phase: china-move, units: {cav: E10, puppet1: TC}", "move cav TW", "cav must stop on entering the enemy zone at F11, and has no way round to TW (C6.3)"},
		{"phase: china-move, units: {gun: TW, puppet1: TC}", "move gun TE", "an enemy unit in TC bars the way to TE; the way round costs 3, and gun has 2 (C6.2)"},
		{front, "attack D12 bn1", "there is no enemy unit in D12 (C7.1)"},
		{front, "attack E12 militia1", "militia1 only defends (C7.2)"},
		{front, "attack E12 bn2", "bn2 is not next to E12 (C7.1)"},
		{front, "attack E12 bn1, join bn1", "bn1 is already in this attack (C7.1)"},
		{front, "attack E12 bn1, join kmt358", "kmt358 cannot attack with bn1: Communist and Nationalist units never attack together (C7.2)"},
		{front, "attack E12 bn1, end", "an attack is declared: add attackers or fight; only undo calls it off (C7.1)"},
		{front, "attack E12 bn1, fight, roll 7", "the die shows 1 to 6 (C7.5)"},
		{front, "attack E12 bn1, fight, roll 3, attack E12 kmt358", "E12 has already been attacked in this phase (C7)"},
		{front, "attack E12 bn1, fight, roll 3, attack E10 bn1", "bn1 has already attacked in this phase (C7)"},
		{gate, "attack TW bn1, fight, roll 6, disrupt ija1", "ija1 took no part in this fight (C8)"},
		{gate, "attack TW bn1, fight, roll 5, disrupt puppet1", "puppet1 has somewhere to retreat to"},
		{gate, "attack TW bn1, fight, roll 5, retreat puppet1 TE", "puppet1 must retreat to a neighbouring space, and TE is not one (C8.2)"},
		{gate, "attack TW bn1, fight, roll 5, retreat puppet1 TNW", "puppet1 cannot retreat to TNW, which the enemy controls (C8.2)"},
		{gate, "attack TW bn1, fight, roll 5, retreat puppet1 TC", "TC holds 2 of its 2 stacking points"},
		{"", "place bn1 D9", "besiegers start on the six hexes round the town, and D9 is not one (C4)"},
		{"", "place militia1 D9", "militia1 is placed later, with its own group (C4)"},
		{"", "place new1 F11", "new1 is already on the map (C4)"},
	} {
		t.Run(test.moves, func(t *testing.T) {
			moves := strings.Split(test.moves, ", ")
			s := replay(t, reference(t), test.position, moves[:len(moves)-1]...)
			if got := refusalOf(t, s, moves[len(moves)-1]).Error(); !strings.HasPrefix(got, test.want) {
				t.Errorf(" got %s\nwant %s", got, test.want)
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	var states []State
	playRandomly(compile(f, reference(f)), 1, func(s *State, m game.Move) {
		if states = append(states, *s); len(states)%16 == 0 {
			f.Add(uint16(len(states)-1), s.Text(m))
		}
	})
	f.Fuzz(func(t *testing.T, moment uint16, text string) {
		s := states[int(moment)%len(states)]
		m, err := game.ParseMove(&s, text)
		if err != nil {
			return
		}
		if game.NormalMove(s.Text(m)) != game.NormalMove(text) {
			t.Fatalf("%q is taken for %q", text, s.Text(m))
		}
		if s.Apply(m); s.Audit() != nil {
			t.Fatalf("after %q: %v", text, s.Audit())
		}
	})
}
