package lookup

import (
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// Power returns the strength that a unit shows, where the edition's average unit has 1.
func (t *Tables) Power(s *ct.State, u ct.Unit) float32 {
	return float32(s.Strength(u)) * t.PerStrength
}

// Steps counts the hits that it takes to eliminate some units one by one.
func (t *Tables) Steps(s *ct.State, units ct.Units) float32 {
	return float32(units.Count() + (units & t.HasBack &^ s.Disrupted()).Count())
}

// StrongestStack returns the most strength that some units could bring to one space.
func (t *Tables) StrongestStack(s *ct.State, units ct.Units) int {
	var alone, best, second int
	for u := range units.All() {
		if strength := s.Strength(u); t.Rules.Counter(u).Group == ct.Regular {
			alone = max(alone, strength)
		} else {
			best, second = max(best, strength), max(second, min(best, strength))
		}
	}
	return max(alone, best+second)
}

// CanArrive reports whether a Japanese unit has time to reach the town, with an advance after combat at the end.
func (t *Tables) CanArrive(s *ct.State, u ct.Unit) bool {
	return int(t.ToTown[s.At(u)]) <= t.Rules.Counter(u).Front.Movement*(TurnsLeft(s)+1)+1
}

// Pressure sums the power of the Chinese who could hunt raiders in a space, each the less the further off it is.
func (t *Tables) Pressure(s *ct.State, space hex.Space) (sum float32) {
	for u := range (s.OnMap(ct.China) &^ t.DefenceOnly).All() {
		turns := float32(t.CostTo[space][s.At(u)]) / float32(s.Movement(u)+1)
		sum += t.Power(s, u) / (1 + turns*turns*turns)
	}
	return sum
}

// JapanHasWon reports whether Japan has only to let the last turn run out.
func (t *Tables) JapanHasWon(s *ct.State) bool {
	return TurnsLeft(s) == 0 && s.Phase() >= ct.JapanMove && t.chinaIsShort(s)
}
