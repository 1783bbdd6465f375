// Package hint gives the hard bot's move with a reason for it.
package hint

import (
	"context"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/search"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/seats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// Advise gives the hard bot's move, with what it is for.
func Advise(ctx context.Context, set *weights.Set, sight game.Sight, options bot.Options) bot.Advice {
	b := search.NewBot(set, options)
	m := b.Choose(ctx, sight)
	s := b.Imagine(sight)
	return bot.Advice{Moves: []game.Move{m}, Reason: explain(b.Stats, s, nw.ActionOf(m))}
}

// explain says what a move is for.
func explain(stats *cardstats.Stats, s *nw.State, a nw.Action) *game.Phrase {
	_, seat := s.Step()
	switch inPlay, _ := s.InPlay(); {
	case a.Verb == nw.Place:
		return explainCard(stats, s, seat, a.Card)
	case len(s.Legal(nil)) == 1:
		return hintOnly()
	case a.Verb == nw.Target:
		return explainTarget(stats, s, seat, a.Seat, inPlay)
	case a.Verb == nw.PlaySecret && a.Seat != game.Nobody && seats.Count(s.Living()) > 2:
		return explainTarget(stats, s, seat, a.Seat, a.Card)
	case a.Verb == nw.PlaySecret:
		return hintSecret("card", stats.Cards[a.Card].ID)
	case a.Verb == nw.Hold && s.War():
		return hintHoldFear()
	case a.Verb == nw.Hold:
		return hintHoldPeace()
	case a.Verb == nw.Intercept:
		return hintIntercept("card", stats.Cards[a.Card].ID)
	case a.Verb == nw.Pass:
		return hintSave()
	case a.Verb == nw.Keep:
		return hintKeep()
	case a.Verb == nw.Rearm:
		return hintRearm()
	default:
		return hintRetaliate("warhead", stats.Cards[a.Warhead].ID)
	}
}

func explainCard(stats *cardstats.Stats, s *nw.State, seat game.Seat, kind nw.Kind) *game.Phrase {
	card := &stats.Cards[kind]
	switch carrier, load := s.NextCarrier(seat); {
	case card.Class == nw.Warhead && stats.Fits(carrier, load, kind):
		return hintLoad("warhead", card.ID, "carrier", stats.Cards[carrier].ID)
	case card.Class == nw.Carrier:
		if warhead := stats.Deadliest(s.Country(seat).Hand, kind, 0); warhead != nw.NoCard {
			return hintArm("carrier", card.ID, "warhead", stats.Cards[warhead].ID)
		}
		return hintHope("carrier", card.ID)
	case card.Class == nw.Propaganda && !s.War():
		return hintPersuade("card", card.ID)
	default:
		return hintDump("card", card.ID)
	}
}

func explainTarget(stats *cardstats.Stats, s *nw.State, seat, target game.Seat, card nw.Kind) *game.Phrase {
	name, leads := s.Seats()[target], true
	for other := range seats.All(seats.Others(s, seat)) {
		leads = leads && (other == target || s.Guess(other) < s.Guess(target))
	}
	switch {
	case stats.Cards[card].Effect == nw.Give:
		return hintGive("seat", name)
	case stats.CouldFinish(s, card, target):
		return hintFinish("seat", name)
	case seats.Count(s.Living()) == 2:
		return hintStrike("seat", name)
	case leads:
		return hintLeader("seat", name)
	default:
		return hintTarget("seat", name)
	}
}
