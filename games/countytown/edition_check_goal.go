package countytown

import "github.com/sandtable-games/sandtable/hex"

var (
	emptyGoal     = phrases.Add("fault.goal_empty", "C10", "the goal asks for nothing; list spaces to take or clear or units to eliminate, or remove it")
	chineseTarget = phrases.Add("fault.goal_chinese_unit", "C10", "{{unit}} is China's own; name only Japan's units")
	tooMuchToTake = phrases.Add("fault.goal_too_many_spaces", "C10", "China cannot stand in {{count}} spaces with {{units}} units; list fewer")
)

// goalDraft is a Goal as written.
type goalDraft struct {
	Take      []string `json:"take,omitempty" text:"upper" doc:"A Chinese unit must stand in each of these spaces."`
	Clear     []string `json:"clear,omitempty" text:"upper" doc:"No Japanese or puppet unit may stand in any of these spaces."`
	Eliminate []string `json:"eliminate,omitempty" doc:"Each of these units of Japan's must be eliminated."`
}

func (c *compiler) compileGoal() {
	written, r := c.draft.Goal, c.rules
	if written == nil {
		return
	}
	if len(written.Take)+len(written.Clear)+len(written.Eliminate) == 0 {
		c.fault("goal", emptyGoal())
	}
	r.hasGoal, r.goal = true, Goal{c.goalSpaces("goal.take", written.Take), c.goalSpaces("goal.clear", written.Clear), c.goalUnits(written.Eliminate)}
	if spaces, units := r.goal.Take.Count(), r.sides[China].Count(); spaces > units {
		c.fault("goal.take", tooMuchToTake("count", spaces, "units", units))
	}
}

func (c *compiler) goalSpaces(path string, names []string) (spaces hex.Set) {
	for i, name := range limited(&c.checker, path, names, maxListedSpaces) {
		space := c.space(c.rules.board, item(path, i), name)
		if spaces.Has(space) {
			c.fault(item(path, i), listedTwice("value", spaceNames[space]))
		}
		spaces = spaces.Or(hex.Of(space))
	}
	return spaces
}

func (c *compiler) goalUnits(ids []string) (units Units) {
	const list = "goal.eliminate"
	for i, id := range limited(&c.checker, list, ids, MaxUnits) {
		switch u, known := c.unit(c.rules, item(list, i), id); {
		case !known:
		case c.rules.sides[China].Has(u):
			c.fault(item(list, i), chineseTarget("unit", id))
		case units.Has(u):
			c.fault(item(list, i), listedTwice("value", id))
		default:
			units = units.With(u)
		}
	}
	return units
}
