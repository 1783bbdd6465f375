package countytown

import "github.com/sandtable-games/sandtable/game"

// goalView is an edition's own goal, or a part of it.
type goalView struct {
	Take      []string `json:"take"`
	Clear     []string `json:"clear"`
	Eliminate []string `json:"eliminate"`
}

// goalView returns nil in an edition with the published goal.
func (r *Rules) goalView(goal Goal) *goalView {
	if !r.hasGoal {
		return nil
	}
	return &goalView{namesInOrder(goal.Take), namesInOrder(goal.Clear), r.ids(goal.Eliminate)}
}

// goalWords says one thing of each kind of condition.
type goalWords struct{ take, clear, eliminate game.Wording }

var (
	goalPrompts = [...]goalWords{
		China: {
			phrases.Add("prompt.goal.china_take", "C10", "Your move: hold {{space}} when turn {{turn}} ends."),
			phrases.Add("prompt.goal.china_clear", "C10", "Your move: have no enemy at a flag when turn {{turn}} ends."),
			phrases.Add("prompt.goal.china_eliminate", "C10", "Your move: eliminate {{unit}} by the end of turn {{turn}}."),
		},
		Japan: {
			phrases.Add("prompt.goal.japan_take", "C10", "Your move: China must not hold {{space}} when turn {{turn}} ends."),
			phrases.Add("prompt.goal.japan_clear", "C10", "Your move: have a unit at a flag when turn {{turn}} ends."),
			phrases.Add("prompt.goal.japan_eliminate", "C10", "Your move: keep {{unit}} alive to the end of turn {{turn}}."),
		},
	}
	goalWins = goalWords{
		phrases.Add("ending.goal.taken", "C10", "China wins: it holds {{space}}."),
		phrases.Add("ending.goal.cleared", "C10", "China wins: no enemy is in a flagged space."),
		phrases.Add("ending.goal.eliminated", "C10", "China wins: it has eliminated {{unit}}."),
	}
	goalLosses = goalWords{
		phrases.Add("ending.goal.not_taken", "C10", "Japan wins: China does not hold {{space}}."),
		phrases.Add("ending.goal.not_cleared", "C10", "Japan wins: it has a unit in {{space}}."),
		phrases.Add("ending.goal.not_eliminated", "C10", "Japan wins: {{unit}} survived."),
	}
	wholeGoalMet = phrases.Add("ending."+endingGoalMet, "C10", "China wins: it has met its goal.")
)

// say words the first condition of a goal that has any.
func (w goalWords) say(r *Rules, goal Goal) *game.Phrase {
	switch {
	case goal.Eliminate != 0:
		return w.eliminate("unit", r.id(goal.Eliminate.first()), "turn", r.turns)
	case !goal.Take.Empty():
		return w.take("space", spaceNames[goal.Take.Nth(0)], "turn", r.turns)
	}
	return w.clear("space", spaceNames[goal.Clear.Nth(0)], "turn", r.turns)
}

// goalPrompt reminds the moving side of what is still to be fought for.
func (s *State) goalPrompt() *game.Phrase {
	open := s.Unmet()
	if open == (Goal{}) {
		open = s.rules.goal
		if !open.Take.Or(open.Clear).Empty() {
			open.Eliminate = 0
		}
	}
	return goalPrompts[s.side].say(s.rules, open)
}

func (s *State) goalEnding() *game.Phrase {
	goal := s.rules.goal
	switch {
	case !s.goalMet():
		return goalLosses.say(s.rules, s.Unmet())
	case goal.Take.Count()+min(goal.Clear.Count(), 1)+goal.Eliminate.Count() > 1:
		return wholeGoalMet()
	}
	return goalWins.say(s.rules, goal)
}
