package playout

import ct "github.com/sandtable-games/sandtable/games/countytown"

// goalHorizon is how many movement phases Settle plays at most: four turns.
const goalHorizon = 8

// Settle readies a position for the evaluator. That was fitted to the published goal, so a game with
// a goal of its own is played on, to its end if that is near. Any other is left as it is.
func (p *Player) Settle(s *ct.State, dice Dice) {
	if p.OwnGoal {
		p.Run(s, goalHorizon, dice)
	}
}
