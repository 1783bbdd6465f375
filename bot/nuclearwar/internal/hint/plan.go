package hint

import (
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// Plan explains a move, and those that decide gives after it, for as long as the seat learns nothing new.
func Plan(sight game.Sight, m game.Move, decide func(game.Sight) game.Move) (plan coach.Plan) {
	s, seat := coach.World(sight).(*nw.State), sight.Seat()
	stats := cardstats.For(s, nil)
	for {
		a := nw.ActionOf(m)
		plan.Steps = append(plan.Steps, coach.PlanStep{
			Moves: []string{s.Text(m)}, Reason: explain(stats, s, a), Exception: exception(stats, s, a), Marks: Marks(s, a),
		})
		// What is done to another now matters more than what is laid for later.
		if plan.Aim == nil || a.Verb == nw.Target || a.Verb == nw.Hold {
			plan.Aim = aim(stats, s, a)
		}
		// The card that laying one turns up is the seat's own.
		learns := s.Reveals(m) && a.Verb != nw.Place || a.Verb == nw.Done
		if s.Apply(m); learns || s.ToMove() != seat {
			return plan
		}
		m = decide(game.SightOf(s, seat))
	}
}

// Marks returns the cards and the country that a move names.
func Marks(s *nw.State, a nw.Action) (marks coach.Marks) {
	for _, kind := range [...]nw.Kind{a.Card, a.Warhead} {
		if kind != nw.NoCard {
			marks.Cards = append(marks.Cards, s.Cards()[kind].ID)
		}
	}
	if a.Verb == nw.Target || a.Verb == nw.Fire || a.Verb == nw.Drop || a.Verb == nw.PlaySecret && a.Seat != game.Nobody {
		marks.Seats = []string{s.Seats()[a.Seat]}
	}
	return marks
}

func aim(stats *cardstats.Stats, s *nw.State, a nw.Action) *game.Phrase {
	switch step, _ := s.Step(); {
	case a.Verb == nw.Hold:
		return aimHold()
	case step == nw.AimingWarhead:
		return aimStrike("seat", s.Seats()[a.Seat])
	case step == nw.AimingPropaganda:
		return aimPersuade()
	case step == nw.PlayingSecret:
		return aimSecrets()
	case step == nw.Defending:
		return aimSurvive()
	case step == nw.Retaliating:
		return aimRetaliate()
	case step == nw.Rearming:
		return aimPeace()
	case stats.Cards[a.Card].Class == nw.Carrier || Fires(stats, s, a.Card):
		return aimArm()
	case stats.Cards[a.Card].Class == nw.Propaganda && !s.War():
		return aimPersuade()
	}
	return aimWait()
}

// Fires reports whether a card that the mover lays now is a warhead that will meet a carrier with room for it.
func Fires(stats *cardstats.Stats, s *nw.State, kind nw.Kind) bool {
	carrier, load := s.NextCarrier(s.ToMove())
	return stats.Cards[kind].Class == nw.Warhead && stats.Fits(carrier, load, kind)
}

// exception says why a move goes against a lesson, or returns nil.
func exception(stats *cardstats.Stats, s *nw.State, a nw.Action) *game.Phrase {
	switch card := &stats.Cards[a.Card]; {
	case len(s.Legal(nil)) == 1:
	case a.Verb == nw.Pass:
		return exceptPass()
	case a.Verb != nw.Place:
	case card.Class == nw.AntiMissile:
		return exceptAntiMissile("card", card.ID)
	case card.Class == nw.Warhead && !Fires(stats, s, a.Card):
		return exceptWarhead("card", card.ID)
	case card.Class == nw.Propaganda && s.War():
		return exceptPropaganda("card", card.ID)
	}
	return nil
}
