package lookup

import (
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// readGoal points the bots at an edition's own goal: its spaces are marched on as the town would be,
// and its units are hunted and guarded as the raiders would be.
func (t *Tables) readGoal() {
	t.Goal, t.OwnGoal = t.Rules.Goal()
	if t.Objectives = t.Town; !t.OwnGoal {
		t.Goal.Clear, t.Goal.Eliminate = t.Town, t.Raiders
		return
	}
	t.Raiders = t.Goal.Eliminate
	if spaces := t.GoalSpaces(); !spaces.Empty() {
		t.Objectives = spaces
		t.FindCosts(spaces, new([256]uint8), &t.ToTown)
	}
}

// GoalSpaces returns the spaces that China must take or clear.
func (t *Tables) GoalSpaces() hex.Set { return t.Goal.Take.Or(t.Goal.Clear) }

// Screening reports whether China has an own goal that is met, with no space to stand in: it has only to keep the enemy away.
func (t *Tables) Screening(s *ct.State) bool {
	return t.OwnGoal && t.Goal.Take.Empty() && !t.chinaIsShort(s)
}

// chinaIsShort reports whether China would lose if the game ended now.
func (t *Tables) chinaIsShort(s *ct.State) bool {
	if t.OwnGoal {
		return s.Unmet() != ct.Goal{}
	}
	return s.OnMap(ct.Japan)&t.Raiders != 0 || s.Occupied(ct.Japan).Meets(t.Town)
}
