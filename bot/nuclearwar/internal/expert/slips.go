package expert

import (
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/hint"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// slip is a move against what the lessons teach, in words for before it and for after the game.
type slip struct {
	warning, why game.Wording
	args         []any
}

// slipIn returns what is plainly wrong with a move, if anything. Whether that matters is for playouts to say.
func slipIn(stats *cardstats.Stats, s *nw.State, a nw.Action) (slip, bool) {
	switch a.Verb {
	case nw.Pass:
		return slip{warning: warnPass, why: whyPass}, true
	case nw.Done:
		return slip{warning: warnDone, why: whyOther}, true
	case nw.Place:
	default:
		return slip{}, false
	}
	card, seat := &stats.Cards[a.Card], s.ToMove()
	carrier, load := s.NextCarrier(seat)
	fitting := stats.Deadliest(s.Country(seat).Hand, carrier, load)
	switch args := []any{"card", card.ID}; {
	case hint.Fires(stats, s, a.Card):
	case card.Class == nw.Warhead:
		return slip{warnWarhead, whyWarhead, args}, true
	case card.Class == nw.AntiMissile:
		return slip{warnAntiMissile, whyAntiMissile, args}, true
	case carrier != nw.NoCard && fitting != nw.NoCard:
		return slip{warnCarrier, whyCarrier, []any{"carrier", stats.Cards[carrier].ID, "warhead", stats.Cards[fitting].ID}}, true
	case card.Class == nw.Propaganda && s.War():
		return slip{warnPropaganda, whyPropaganda, args}, true
	}
	return slip{}, false
}
