package countytown

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/canceltest"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown/solver"
)

func load(t *testing.T) *set {
	t.Helper()
	loaded, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return loaded.(*set)
}

// TestChoicesAreGradedByTheirChance follows each answer, and tries a third of the choices on the way.
func TestChoicesAreGradedByTheirChance(t *testing.T) {
	s := load(t)
	var slowest time.Duration
	reasons, graded := map[string]int{}, 0
	for _, stored := range s.stored {
		_, p, _ := stored.Start(s.edition)
		judge := Judge{solver.New(t.Context(), math.MaxInt)}
		var made []string
		for {
			record, grade, err := s.Grade(t.Context(), stored.ID, made)
			if err != nil {
				t.Fatal(stored.ID, err)
			}
			if grade.Solved {
				if end, err := record.Replay(nil); err != nil || !end.Winners().Has(p.Player) || !slices.Equal(record.Moves, stored.Answer) {
					t.Errorf("%s: the answer ends as %v (%v)", stored.ID, record.Moves, err)
				}
				break
			}
			reasons[grade.Answer.Why.Key]++
			for i, choice := range p.Choices() {
				if (i+len(made))%3 != 0 {
					continue
				}
				// The order in which units join makes no difference to the grade.
				moves := texts(p, choice)
				if len(moves) > 3 {
					slices.Reverse(moves[1 : len(moves)-1])
				}
				began := time.Now()
				_, got, err := s.Grade(t.Context(), stored.ID, slices.Concat(made, moves))
				slowest, graded = max(slowest, time.Since(began)), graded+1
				chance := judge.Chance(p, choice...).Float()
				switch {
				case err != nil:
					t.Fatal(stored.ID, made, moves, err)
				case chance == grade.Chance:
					if got.Mistake != nil || got.Accepted != len(made)+len(moves) || got.Chance == 0 {
						t.Errorf("%s: %v after %v is as good as the best, but got %+v", stored.ID, moves, made, got)
					}
				case got.Mistake == nil || got.Mistake.Chance != chance || got.Accepted != len(made) || got.Chance != grade.Chance:
					t.Errorf("%s: %v after %v is worth only %v, but got %+v", stored.ID, moves, made, chance, got)
				default:
					reasons[got.Mistake.Why.Key]++
					if tried, right := strings.Fields(moves[0]), strings.Fields(got.Answer.Moves[0]); tried[0] == "attack" && right[0] == "attack" && tried[1] == right[1] {
						if why := got.Answer.Why; why.Args["unit"] == nil && why.Key != "puzzle.right.gun" {
							t.Errorf("%s: %q does not tell %v from %v", stored.ID, why.Text, got.Answer.Moves, moves)
						}
					}
					if strings.Contains(got.Mistake.Why.Text, "{{") {
						t.Errorf("%s: %q", stored.ID, got.Mistake.Why.Text)
					}
				}
			}
			made = append(made, grade.Answer.Moves...)
			p = p.After(judge.Right(p)[0]...)
			judge.Proceed(p)
		}
	}
	t.Logf("%d answers graded, the slowest in %v; reasons: %v", graded, slowest, reasons)
}

func TestACallerMayLeaveAtAnyTime(t *testing.T) {
	s := load(t)
	for _, stored := range []Stored{s.stored[0], s.stored[len(s.stored)/2]} {
		_, p, _ := stored.Start(s.edition)
		for _, choice := range p.Choices() {
			canceltest.Check(t, func(ctx context.Context) error { _, _, err := s.Grade(ctx, stored.ID, texts(p, choice)); return err })
		}
	}
}

func TestReasons(t *testing.T) {
	// The police can retreat only to the centre, until China stands in the way.
	const cutOff = `{"turn": 6, "phase": "china-combat", "shells": 1, "disrupted": ["police", "puppet2"], "units":
		{"police": "TW", "puppet2": "TC", "bn1": "F11", "militia1": "TNW", "militia2": "TSW", "new1": "TE"}}`
	// The gun stands between two fights, and only the eastern one needs it.
	const oneShell = `{"turn": 6, "phase": "china-combat", "shells": 1, "disrupted": ["police", "ija1"], "units":
		{"police": "TW", "ija1": "TE", "new1": "F11", "bn1": "H13", "gun": "TC", "militia1": "TNW", "militia2": "TSW"}}`
	const storm = `{"turn": 6, "phase": "japan-combat", "units": {"relief1": "F11", "cav": "TW"}}`
	s := load(t)
	for _, c := range []struct{ position, moves, mistake, answer string }{
		{cutOff, "end", "This is the last turn, and the goal is not yet safe.", "Take TC first: that closes the retreat from TW."},
		{cutOff, "attack TC new1,fight,stay", "Left empty, TC is a way for the enemy to retreat or come back.", "Advance new1, to close TC to the enemy."},
		{oneShell, "attack TW new1,join gun,fight", "The gun fires only once, and its shell is needed against TE.", ""},
		{oneShell, "attack TE bn1,fight", "The gun belongs in this attack: its shell is worth a column.", ""},
		{oneShell, "attack TE bn1,join gun,fight,hold", "The shell is worth a column, and there is no later turn to save it for.", "Fire: the shell is worth a column."},
		{storm, "attack TW relief1,fight,stay", "Only a unit inside the town wins the game.", "Advance relief1 into the town."},
	} {
		s.stored = []Stored{{Position: json.RawMessage(c.position)}}
		_, grade, err := s.Grade(t.Context(), "", strings.Split(c.moves, ","))
		if err != nil || grade.Mistake == nil {
			t.Errorf("%s: got %+v, %v", c.moves, grade, err)
		} else if grade.Mistake.Why.Text != c.mistake || c.answer != "" && grade.Answer.Why.Text != c.answer {
			t.Errorf("%s: told %q and %q", c.moves, grade.Mistake.Why.Text, grade.Answer.Why.Text)
		}
	}
}

func TestGoalsNameWhatIsLeft(t *testing.T) {
	s := load(t)
	for i, stored := range s.stored {
		_, p, _ := stored.Start(s.edition)
		want := strings.Contains(string(stored.Position), `"raiders":`) && p.Player == ct.China
		if goal := s.List()[i].Goal; strings.Contains(goal.Text, "raiders") != want {
			t.Errorf("%s: %s", stored.ID, goal.Text)
		}
	}
}
