package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// begin starts one of a turn's four phases (C5).
func (s *State) begin(phase Phase) {
	s.phase, s.side = phase, China
	if phase >= JapanMove {
		s.side = Japan
	}
	s.ready, s.attacked = s.OnMap(s.side), hex.Set{}
	if phase == ChinaMove || phase == JapanMove {
		s.enemyZone = s.Zone(enemyOf(s.side))
		s.moveCounts = moveCounts{}
		for u := range s.ready.All() {
			s.countMoves(u)
		}
		s.await(Moving, s.side)
		return
	}
	s.ready &^= s.rules.defenceOnly
	s.await(Attacking, s.side)
}

func (s *State) endPhase() {
	if s.goalSettled() {
		s.finish()
		return
	}
	if s.phase != JapanCombat {
		s.begin(s.phase + 1)
		return
	}
	s.recoverUnits()
	if s.Turn() == s.rules.turns {
		s.finish()
		return
	}
	s.turn++
	s.begin(ChinaMove)
}

func (s *State) finish() {
	s.phase, s.ready, s.attacked, s.fight = Over, 0, hex.Set{}, fight{}
	s.await(Finished, game.Nobody)
}
