package hint

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/danger"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/coach"
)

const (
	// middlingRoll is the die that later attacks are planned on, and maxLater the most of them that are named.
	middlingRoll, maxLater = 4, 6
	// usualRisk is the attacker's risk, in percent, in the worst column that the lessons recommend.
	usualRisk = 33
)

// Attack is one that is meant to follow.
type Attack struct {
	danger.Fight
	step coach.PlanStep
}

func (e Explainer) combatPlan(s *ct.State, moves []game.Move) (plan coach.Plan) {
	seat, phase := s.ToMove(), s.Phase()
	attacking := (seat == ct.China) == (phase == ct.ChinaCombat)
	for {
		plan.Steps = append(plan.Steps, e.combatStep(s, moves))
		if s = After(s, moves); s.ToMove() != seat || s.Phase() != phase {
			break
		}
		moves = e.Decide(s)
	}
	_, attackers, _ := s.Fight()
	switch {
	case !attacking:
		plan.Aim = aimDefend()
		return plan
	case s.Phase() != phase:
		if plan.Aim = aimDefend(); len(plan.Steps) == 1 {
			plan.Aim = aimStop()
		}
		return plan
	case attackers != 0 && s.Step() <= ct.Rolling:
		f := danger.Declared(e.Tables, s)
		plan.Aim = aimAttack("space", e.Board.Name(f.Target), "other", e.ID(f.Leader(e.Tables)))
	default:
		plan.Aim = aimDefend()
	}
	plan.Then = stepsOf(e.Attacks(s))
	return plan
}

func stepsOf(attacks []Attack) (steps []coach.PlanStep) {
	for _, a := range attacks {
		steps = append(steps, a.step)
	}
	return steps
}

// Attacks returns those that the hints would give in the rest of a combat phase, if every die were middling.
func (e Explainer) Attacks(from *ct.State) (attacks []Attack) {
	s, p := new(*from), planner.New(e.Tables, &weights.Shipped().Planner)
	for phase := s.Phase(); s.Phase() == phase && phase != ct.Over && len(attacks) < maxLater; {
		switch s.Step() {
		case ct.Attacking:
			moves := e.Decide(s)
			before := s
			if s = After(s, moves); s.Phase() == phase {
				attacks = append(attacks, Attack{danger.Declared(e.Tables, s), e.combatStep(before, moves)})
			}
		case ct.Rolling:
			s.Apply(ct.NewMove(ct.Roll, middlingRoll, 0))
		default:
			s.Apply(p.Respond(s, s.Legal(nil)))
		}
	}
	return attacks
}

func (e Explainer) combatStep(s *ct.State, moves []game.Move) coach.PlanStep {
	step := coach.PlanStep{Moves: coach.Texts(s, moves), Reason: e.reason(s, moves), Marks: e.Marks(s, moves)}
	switch verb, _, _ := ct.SplitMove(moves[0]); verb {
	case ct.Attack:
		step.Exception = e.poorOdds(After(s, moves), s.ToMove())
	case ct.End:
		step.Exception = e.forgone(s)
	default:
	}
	return step
}

// poorOdds says why an attack that has been declared is made below the column that the lessons teach, or returns nil.
func (e Explainer) poorOdds(s *ct.State, side game.Seat) *game.Phrase {
	f := danger.Declared(e.Tables, s)
	leader := f.Leader(e.Tables)
	switch other := e.ID(leader); {
	case f.Column >= danger.GoodColumn || f.Risk() < usualRisk:
		return nil
	case lookup.TurnsLeft(s) == 0:
		return exceptLastTurn()
	case side == ct.China && s.Step() == ct.Shelling && f.Column+1 >= danger.GoodColumn && e.Decide(s)[0] == lookup.BareMove(ct.Shell):
		return exceptShell()
	case f.Retreat > 0 && s.Retreats(leader).Empty():
		return exceptTrapped("other", other)
	case f.Hit > 0 && e.Steps(s, f.Defenders) == 1:
		return exceptWeak("other", other)
	case f.Defenders&e.Raiders != 0 || e.Objectives.Holds(f.Target):
		return exceptTime()
	}
	return exceptTrade()
}

// forgone says why a phase ends with an attack left that the lessons would make, or returns nil.
func (e Explainer) forgone(s *ct.State) *game.Phrase {
	for _, f := range danger.AllOut(e.Tables, s) {
		switch {
		case f.Column < danger.GoodColumn:
		case e.JapanHasWon(s):
			return exceptWon()
		default:
			return exceptForgone("space", e.Board.Name(f.Target))
		}
	}
	return nil
}
