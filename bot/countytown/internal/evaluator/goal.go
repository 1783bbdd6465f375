package evaluator

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// goalLogOdds is a rough guess for an edition with its own goal, of which the networks know nothing:
// the balance of strength, less the work that China has left. Playouts reach the end of a short game and never need it.
func (e *Evaluator) goalLogOdds(s *ct.State) float32 {
	unmet, japan := s.Unmet(), s.OnMap(ct.Japan)
	work := e.Steps(s, unmet.Eliminate&japan|lookup.Within(s, japan, unmet.Take.Or(unmet.Clear))) + float32(unmet.Take.Count())
	for space := range unmet.Take.All() {
		work += 1 / (1 + e.Pressure(s, space))
	}
	ours, theirs := float32(lookup.StrengthOf(s, s.OnMap(ct.China))), float32(lookup.StrengthOf(s, japan))
	logOdds := 4*(ours-theirs)/(ours+theirs+1) + 1 - work/float32(1+lookup.TurnsLeft(s))
	return min(max(logOdds, 1-Certain), Certain-1)
}
