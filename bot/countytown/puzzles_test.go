package countytown

import (
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Each puzzle is played by the mover until a die or the enemy must answer, and then checked.
func TestPuzzles(t *testing.T) {
	at := func(s *ct.State, id string) string {
		for u := range (s.OnMap(ct.China) | s.OnMap(ct.Japan)).All() {
			if s.Rules().Counter(u).ID == id {
				return s.Rules().Board().Name(s.At(u))
			}
		}
		return ""
	}
	inTown := func(s *ct.State, _ []string) bool { return s.Occupied(ct.Japan).Meets(s.Rules().Board().Town) }
	made := func(moves ...string) func(*ct.State, []string) bool {
		return func(_ *ct.State, played []string) bool {
			return !slices.ContainsFunc(moves, func(m string) bool { return !slices.Contains(played, m) })
		}
	}
	for _, puzzle := range []struct {
		name, position string
		moves          []string
		solved         func(s *ct.State, played []string) bool
	}{
		{
			name:     "slip in by the unguarded gate on the last turn",
			position: "turn: 6, phase: japan-move, units: {relief6: J16, new1: TW, bn1: F11, bn2: TC}",
			solved:   inTown,
		},
		{
			name:     "leave the relief no way to walk in",
			position: "turn: 6, phase: china-move, units: {relief6: H13, militia1: TC, militia2: F12, gun: G11}",
			solved: func(s *ct.State, _ []string) bool {
				return !s.Reach(lookup.First(s.OnMap(ct.Japan))).Meets(s.Rules().Board().Town)
			},
		},
		{
			name:     "attack at long odds when nothing else can win",
			position: "turn: 6, phase: china-combat, units: {raiders: TW, hq: F11}, disrupted: [raiders]",
			solved:   func(s *ct.State, _ []string) bool { return s.Step() == ct.Rolling },
		},
		{
			name:     "run from a town that is lost",
			position: "turn: 4, phase: japan-move, units: {raiders: TE, new1: TW, new2: TNW, bn1: TC, bn2: TC, kmt358: F11}",
			solved:   func(s *ct.State, played []string) bool { return at(s, "raiders") != "" && !inTown(s, played) },
		},
		{
			name:     "hunt the raiders with all that can reach them",
			position: "turn: 6, phase: china-move, units: {raiders: G8, new1: G11, new2: E10, bn1: TC}",
			solved: func(s *ct.State, _ []string) bool {
				_, attackers, _ := s.Fight()
				return lookup.StrengthOf(s, attackers) >= 10
			},
		},
		{
			name:     "fire a shell that would otherwise go unused",
			position: "turn: 6, phase: china-combat, units: {raiders: TW, bn1: F11, gun: F11, bn2: TC}",
			solved:   made("shell"),
		},
		{
			name:     "spare the raiders the hit",
			position: "turn: 5, phase: china-combat, units: {raiders: TW, puppet2: TW, kmt358: F11, relief1: A1}, disrupted: [raiders]",
			moves:    []string{"attack TW kmt358", "fight", "roll 4"},
			solved:   made("disrupt puppet2"),
		},
		{
			name:     "advance into the town to win",
			position: "turn: 6, phase: japan-combat, units: {relief1: F11, relief2: F11, guerrilla1: TW}",
			moves:    []string{"attack TW relief1", "join relief2", "fight", "roll 6"},
			solved:   inTown,
		},
		{
			name:     "risk nothing once the game is won",
			position: "turn: 6, phase: japan-move, units: {ija1: TW, ija2: TW, guerrilla1: F11}",
			solved:   func(s *ct.State, _ []string) bool { return s.Winners().Has(ct.Japan) },
		},
	} {
		t.Run(puzzle.name, func(t *testing.T) {
			for seed, level := range []string{"normal", "normal", "hard", "hard"} {
				s, b := positionOf(t, puzzle.position, puzzle.moves...), botOf(t, level, bot.Options{Seed: uint64(seed)})
				var played []string
				for side := s.ToMove(); s.ToMove() == side; {
					m := b.Choose(t.Context(), sightOf(s))
					played = append(played, s.Text(m))
					s.Apply(m)
				}
				if !puzzle.solved(s, played) {
					t.Errorf("%s played %q", level, played)
				}
			}
		})
	}
}

func TestHintsGiveTheReason(t *testing.T) {
	for position, want := range map[string]string{
		"turn: 6, phase: japan-move, units: {relief6: J16, new1: TW, bn1: F11}":          "hint.move.enter",
		"turn: 6, phase: china-move, units: {raiders: G8, new1: G11, new2: E10}":         "hint.move.strike",
		"turn: 4, phase: japan-move, units: {raiders: TE, new1: TW, new2: TNW, bn1: TC}": "hint.move.flee",
		"turn: 6, phase: china-combat, units: {raiders: TW, new1: F11}":                  "hint.combat.attack",
		"turn: 6, phase: japan-combat, units: {raiders: TW, guerrilla1: F11, new1: TNE}": "hint.combat.end",
	} {
		if reason := Kit.Hint(t.Context(), sightOf(positionOf(t, position)), bot.Options{}).Reason; reason.Key != want {
			t.Errorf("in {%s} the reason is %s, not %s", position, reason.Key, want)
		}
	}
}

func TestASetUpHintPlacesTheWholeGroup(t *testing.T) {
	s := startOf(t, "reconstruction")
	for _, want := range []int{6, 7, 4, 6} {
		advice := Kit.Hint(t.Context(), sightOf(s), bot.Options{})
		if len(advice.Moves) != want {
			t.Fatalf("%s comes with %d moves, not %d", advice.Reason.Key, len(advice.Moves), want)
		}
		for _, m := range advice.Moves {
			s.Apply(m)
		}
	}
}

func TestChancesAreExactWhereOneDieDecides(t *testing.T) {
	// 8 against 2 is the last column, where four faces eliminate the defender and two only hit it.
	s := positionOf(t, "turn: 6, phase: japan-combat, units: {relief1: F11, relief2: F11, guerrilla1: TW}", "attack TW relief1", "join relief2", "fight")
	if china := Kit.Odds(s, 5)[ct.China]; china < 0.333 || china > 0.334 {
		t.Errorf("China's chance is %v, not a third", china)
	}
	s.Apply(s.Resignation(ct.Japan))
	if odds := Kit.Odds(s, 5); !slices.Equal(odds, []float64{1, 0}) || s.ToMove() != game.Nobody {
		t.Errorf("after Japan resigns the chances are %v", odds)
	}
}
