package danger

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// GoodColumn is the column from which the lessons say to attack.
const GoodColumn = 2

// Fight is an attack with its figures, before any shell.
type Fight struct {
	planner.Attack
	Defenders                 ct.Units
	Strength, Defence, Column int
	lookup.Odds
}

// FightOf works out an attack's figures.
func FightOf(t *lookup.Tables, s *ct.State, a planner.Attack) Fight {
	f, side := Fight{Attack: a, Defenders: s.UnitsAt(a.Target)}, t.Rules.Counter(lookup.First(a.Attackers)).Side
	f.Strength, f.Defence = lookup.StrengthOf(s, a.Attackers), lookup.StrengthOf(s, f.Defenders)+t.Defence[a.Target]
	f.Column, f.Odds = t.Rules.Column(side, f.Strength-f.Defence, false), *t.Odds.At(side, f.Strength-f.Defence, false)
	return f
}

// Declared returns the figures of the attack that has been declared.
func Declared(t *lookup.Tables, s *ct.State) Fight {
	target, attackers, _ := s.Fight()
	return FightOf(t, s, planner.Attack{Target: target, Attackers: attackers})
}

// Percent is the chance that the defenders suffer anything.
func (f Fight) Percent() int { return int(math.Round(100 * float64(f.Success()))) }

// Risk is the chance, in percent, that the attackers suffer anything.
func (f Fight) Risk() int { return int(math.Round(100 * float64(f.Failure()))) }

// Leader returns the defender to name: one that China must eliminate, if there is one.
func (f Fight) Leader(t *lookup.Tables) ct.Unit {
	if wanted := f.Defenders & t.Raiders; wanted != 0 {
		return lookup.First(wanted)
	}
	return lookup.First(f.Defenders)
}

// AllOut returns each attack that the mover can still make with every unit that may take part.
func AllOut(t *lookup.Tables, s *ct.State) (fights []Fight) {
	for space := range s.Targets().All() {
		for beside := lookup.Within(s, s.Ready(), t.Board.Neighbours(space)); beside != 0; beside &^= t.Rules.Allies(lookup.First(beside)) {
			fights = append(fights, FightOf(t, s, planner.Attack{Target: space, Attackers: beside & t.Rules.Allies(lookup.First(beside))}))
		}
	}
	return fights
}
