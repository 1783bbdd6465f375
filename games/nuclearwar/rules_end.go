package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// nextStep finds what comes next once a move is carried out and no attack is under way (N8).
func (s *State) nextStep() {
	switch {
	case s.living == 0, s.living&(s.living-1) == 0 && s.owedSize == 0:
		s.ask(Over, game.Nobody)
		s.emitEnd()
	case s.living.Has(s.taker):
		s.askDraw(s.taker)
	case s.owedSize > 0:
		s.ask(Retaliating, s.owed[0])
	case s.rearming != 0:
		s.ask(Rearming, nextAmong(s.rearming, s.turn))
	case s.phase != takingTurns:
		s.resumeOpening()
	case !s.laid && s.living.Has(s.turn):
		s.askDraw(s.turn)
	default:
		s.passTurn()
	}
}

// Winners holds the last player alive, if the game is over and there is one.
func (s *State) Winners() game.Seats {
	if s.step != Over {
		return 0
	}
	return s.living
}
