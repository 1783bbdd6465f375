package hint

import (
	"slices"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// Plan explains a move, and those that decide gives after it, for as long as the seat learns nothing new.
func Plan(sight game.Sight, m game.Move, decide func(game.Sight) game.Move) (plan coach.Plan) {
	s, seat := coach.World(sight).(*nw.State), sight.Seat()
	stats := cardstats.For(s, nil)
	var aims []*game.Phrase
	for laid := nw.NoCard; ; {
		a := nw.ActionOf(m)
		if last := len(aims) - 1; laid != nw.NoCard && scrapped(stats, s, m) == laid {
			// The carrier of the step before is only thrown away, so it must promise no attack.
			plan.Steps[last].Reason, aims[last] = hintDump("card", stats.Cards[laid].ID), aimWait()
		}
		plan.Steps = append(plan.Steps, coach.PlanStep{
			Moves: []string{s.Text(m)}, Reason: explain(stats, s, a), Exception: exception(stats, s, m), Marks: Marks(s, a),
		})
		aims = append(aims, aim(stats, s, a))
		if laid = nw.NoCard; a.Verb == nw.Place {
			laid = a.Card
		}
		// The card that laying one turns up is the seat's own.
		learns := s.Reveals(m) && a.Verb != nw.Place || a.Verb == nw.Done
		if s.Apply(m); learns || s.ToMove() != seat {
			plan.Aim = jointAim(s, aims, a)
			return plan
		}
		m = decide(game.SightOf(s, seat))
	}
}

// jointAim returns an aim that is true of every step, since it heads each in turn.
func jointAim(s *nw.State, aims []*game.Phrase, last nw.Action) *game.Phrase {
	has := func(aim game.Wording) bool {
		return slices.ContainsFunc(aims, func(p *game.Phrase) bool { return p.Key == aim().Key })
	}
	switch {
	case has(aimPeace), !slices.ContainsFunc(aims, func(p *game.Phrase) bool { return p.Key != aims[0].Key }):
		return aims[0]
	case last.Verb == nw.Hold:
		return aimLayHold()
	case last.Verb == nw.Target && aims[len(aims)-1].Key == aimPersuade().Key:
		return aimLayPersuade()
	case last.Verb == nw.Target:
		return aimLayStrike("seat", s.Seats()[last.Seat])
	case has(aimPersuade) && has(aimArm):
		return aimPersuadeArm()
	case has(aimWait) && has(aimArm):
		return aimSpareArm()
	case has(aimWait) && has(aimPersuade):
		return aimSparePersuade()
	}
	return aims[0]
}

// scrapped returns the carrier that a move makes the mover lose unused, or NoCard.
func scrapped(stats *cardstats.Stats, s *nw.State, m game.Move) nw.Kind {
	a, seat := nw.ActionOf(m), s.ToMove()
	carrier, load := s.NextCarrier(seat)
	if a.Verb != nw.Place || load > 0 || Fires(stats, s, a.Card) {
		return nw.NoCard
	}
	after := s.Clone().(*nw.State)
	after.Apply(m)
	if next, _ := after.NextCarrier(seat); next == carrier && stats.Cards[a.Card].Class != nw.Carrier {
		return nw.NoCard
	}
	return carrier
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
func exception(stats *cardstats.Stats, s *nw.State, m game.Move) *game.Phrase {
	a, carrier := nw.ActionOf(m), scrapped(stats, s, m)
	warhead := nw.NoCard
	if carrier != nw.NoCard {
		warhead = stats.Deadliest(s.Country(s.ToMove()).Hand, carrier, 0)
	}
	switch card := &stats.Cards[a.Card]; {
	case len(s.Legal(nil)) == 1:
	case a.Verb == nw.Pass:
		return exceptPass()
	case a.Verb != nw.Place:
	case warhead != nw.NoCard:
		return exceptCarrier("carrier", stats.Cards[carrier].ID, "warhead", stats.Cards[warhead].ID)
	case card.Class == nw.AntiMissile:
		return exceptAntiMissile("card", card.ID)
	case card.Class == nw.Warhead && !Fires(stats, s, a.Card):
		return exceptWarhead("card", card.ID)
	case card.Class == nw.Propaganda && s.War():
		return exceptPropaganda("card", card.ID)
	}
	return nil
}
