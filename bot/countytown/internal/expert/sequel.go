package expert

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/hint"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// Sequel tells the worst that came of the enemy's next turn.
func (Expert) Sequel(after game.State, seat game.Seat, later []game.Move) coach.Sequel {
	s, enemy, n := new(*after.(*ct.State)), lookup.EnemyOf(seat), 0
	playUntilTurnOf := func(side game.Seat) {
		for ; n < len(later) && (s.Step() != ct.Moving || s.ToMove() != side); n++ {
			s.Apply(later[n])
		}
	}
	playUntilTurnOf(enemy)
	before, from := *s, n
	if playUntilTurnOf(seat); n == from {
		return coach.Sequel{To: n, Remark: coach.Remark{Says: sequelEnded()}}
	}
	return coach.Sequel{From: from, To: n, Remark: worst(hint.Explainer{Tables: lookup.For(s.Rules(), nil)}, &before, s, seat)}
}

// worst names the gravest change for a side between two positions.
func worst(e hint.Explainer, before, after *ct.State, side game.Seat) coach.Remark {
	say := func(wording game.Wording, s *ct.State, units ct.Units) coach.Remark {
		u := lookup.First(units)
		var marks coach.Marks
		for other := range units.All() {
			if marks.Units = append(marks.Units, e.ID(other)); s.Strength(other) > s.Strength(u) {
				u = other
			}
		}
		marks.Spaces = []string{e.Board.Name(s.At(u))}
		return coach.Remark{Says: wording("unit", e.ID(u), "space", marks.Spaces[0], "number", units.Count()), Marks: marks}
	}
	enemies, lost := after.OnMap(lookup.EnemyOf(side)), before.OnMap(side)&^after.OnMap(side)
	entered := lookup.Within(after, enemies, e.GoalSpaces()) &^ lookup.Within(before, enemies, e.GoalSpaces())
	escaped := lookup.Within(before, enemies&e.Raiders, e.Town) &^ lookup.Within(after, enemies, e.Town)
	hit := after.OnMap(side) & after.Disrupted() &^ before.Disrupted()
	var nearer ct.Units
	for u := range enemies.All() {
		if e.ToTown[after.At(u)] < e.ToTown[before.At(u)] {
			nearer = nearer.With(u)
		}
	}
	switch {
	case lost&e.Raiders != 0:
		return say(sequelLost, before, lost&e.Raiders)
	case entered != 0:
		return say(sequelEntered, after, entered)
	case escaped != 0:
		return say(sequelEscaped, after, escaped)
	case lost.Count() > 1:
		return say(sequelLosses, before, lost)
	case lost != 0:
		return say(sequelLost, before, lost)
	case hit != 0:
		return say(sequelHit, after, hit)
	case nearer != 0:
		return say(sequelNearer, after, nearer)
	}
	return coach.Remark{Says: sequelQuiet()}
}
