package expert

import (
	"context"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/hint"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// Contrast says why one move was better than another, from what the seat could know.
func (Expert) Contrast(_ context.Context, sight game.Sight, played, better []game.Move) coach.Remark {
	s := coach.World(sight).(*nw.State)
	stats, was, best := cardstats.For(s, nil), nw.ActionOf(played[0]), nw.ActionOf(better[0])
	remark := coach.Remark{Says: contrast(stats, s, was, best), Marks: hint.Marks(s, best)}
	// A slip explains nothing if the better move throws a card away too.
	if found, slipped := slipIn(stats, s, was); slipped {
		if _, too := slipIn(stats, s, best); !too {
			remark.Says = found.why(found.args...)
		}
	}
	return remark
}

func contrast(stats *cardstats.Stats, s *nw.State, was, best nw.Action) *game.Phrase {
	switch step, _ := s.Step(); {
	case best.Verb == nw.Place:
		return contrastCards(stats, s, was.Card, best.Card)
	case best.Verb == nw.Hold && s.War():
		return whyRetaliation()
	case best.Verb == nw.Hold:
		return whyPeace()
	case was.Verb == nw.Hold:
		return whyFire()
	case best.Verb == nw.Intercept && was.Verb == nw.Intercept, best.Verb == nw.Pass:
		return whyKeep("card", stats.Cards[was.Card].ID)
	case best.Verb == nw.Rearm:
		return whyRearm()
	case step == nw.PlayingSecret && was.Card != best.Card:
		return whyOrder("card", stats.Cards[best.Card].ID)
	case best.Verb == nw.Target || best.Verb == nw.PlaySecret:
		return contrastTargets(stats, s, was, best)
	}
	return whyOther()
}

func contrastCards(stats *cardstats.Stats, s *nw.State, was, best nw.Kind) *game.Phrase {
	card, hand := &stats.Cards[best], s.Country(s.ToMove()).Hand
	switch warhead := stats.Deadliest(hand, best, 0); {
	case hint.Fires(stats, s, best) && hint.Fires(stats, s, was) && stats.Worth[best] > stats.Worth[was]:
		return whyBigger("warhead", card.ID, "card", stats.Cards[was].ID)
	case card.Class == nw.Carrier && warhead != nw.NoCard:
		return whyArm("carrier", card.ID, "warhead", stats.Cards[warhead].ID)
	case card.Class == nw.Propaganda && !s.War():
		return whyPersuade("card", card.ID)
	case stats.Cards[was].Class == nw.Carrier && stats.Deadliest(hand, was, 0) == nw.NoCard:
		return whyEmpty("carrier", stats.Cards[was].ID)
	}
	return whyKeep("card", stats.Cards[was].ID)
}

func contrastTargets(stats *cardstats.Stats, s *nw.State, was, best nw.Action) *game.Phrase {
	step, _ := s.Step()
	card, _ := s.InPlay()
	if step == nw.PlayingSecret {
		card = best.Card
	}
	names := []any{"seat", s.Seats()[best.Seat], "other", s.Seats()[was.Seat]}
	weak := func(seat game.Seat) bool { return stats.CouldFinish(s, card, seat) }
	switch {
	case stats.Cards[card].Effect == nw.Give:
	case step == nw.AimingWarhead && weak(was.Seat) && !weak(best.Seat):
		return whyProvoke(names...)
	case weak(best.Seat) && !weak(was.Seat):
		return whyFinish(names...)
	case s.Guess(best.Seat) > s.Guess(was.Seat):
		return whyLeader(names...)
	}
	return whyTarget(names...)
}
