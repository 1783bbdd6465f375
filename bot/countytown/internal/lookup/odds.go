package lookup

import (
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Odds is the chance of each effect of a fight. A BD counts as both a hit and a wound.
type Odds struct {
	Kill, Hit, Retreat                         float32 // to the defenders
	AttackerKill, AttackerHit, AttackerRetreat float32 // to the attackers
}

// widestDifference is where differences are cut off: far beyond the end of any sensible table.
const widestDifference = 255

// OddsTable is an edition's results table, with its handicap, by attacker, shell and difference.
type OddsTable struct {
	odds [2][2][2*widestDifference + 1]Odds
	// Below the lowest difference and above the highest, the column no longer changes.
	lowest, Highest int
}

func (t *OddsTable) read(rules *ct.Rules) {
	t.lowest, t.Highest = widestDifference, -widestDifference
	for difference := -widestDifference; difference <= widestDifference; difference++ {
		for attacker := ct.China; attacker <= ct.Japan; attacker++ {
			for _, shell := range [...]bool{false, true} {
				*t.At(attacker, difference, shell) = oddsOf(rules.Results(rules.Column(attacker, difference, shell)))
			}
			if rules.Column(attacker, difference, false) != rules.Column(attacker, difference+1, false) {
				t.lowest, t.Highest = min(t.lowest, difference), difference+1
			}
		}
	}
	t.lowest = min(t.lowest, t.Highest)
}

func oddsOf(column [6]ct.Result) Odds {
	var share [ct.DE + 1]float32
	for _, result := range column {
		share[result] += 1.0 / float32(len(column))
	}
	return Odds{
		Kill: share[ct.DE], Hit: share[ct.DD] + share[ct.BD], Retreat: share[ct.DR],
		AttackerKill: share[ct.AE], AttackerHit: share[ct.AD] + share[ct.BD], AttackerRetreat: share[ct.AR],
	}
}

// At returns the odds of an attack, by its strength less the defence.
func (t *OddsTable) At(attacker game.Seat, difference int, shell bool) *Odds {
	shelled := 0
	if shell {
		shelled = 1
	}
	return &t.odds[attacker&1][shelled][min(max(difference, -widestDifference), widestDifference)+widestDifference]
}

// Success is the chance that the defenders suffer anything.
func (o *Odds) Success() float32 { return o.Kill + o.Hit + o.Retreat }

// Failure is the chance that the attackers suffer anything.
func (o *Odds) Failure() float32 { return o.AttackerKill + o.AttackerHit + o.AttackerRetreat }
