package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// odds is the chance of each effect of a fight. A BD counts as both a hit and a wound.
type odds struct {
	kill, hit, push       float32 // to the defenders
	death, wound, repulse float32 // to the attackers
}

// widestDifference is where differences are cut off: far beyond the end of any sensible table.
const widestDifference = 255

// oddsTable is an edition's results table, with its handicap, by attacker, shell and difference.
type oddsTable struct {
	odds [2][2][2*widestDifference + 1]odds
	// Below the lowest difference and above the highest, the column no longer changes.
	lowest, highest int
}

func (t *oddsTable) read(rules *ct.Rules) {
	t.lowest, t.highest = widestDifference, -widestDifference
	for difference := -widestDifference; difference <= widestDifference; difference++ {
		for attacker := ct.China; attacker <= ct.Japan; attacker++ {
			for _, shell := range [...]bool{false, true} {
				*t.at(attacker, difference, shell) = oddsOf(rules.Results(rules.Column(attacker, difference, shell)))
			}
			if rules.Column(attacker, difference, false) != rules.Column(attacker, difference+1, false) {
				t.lowest, t.highest = min(t.lowest, difference), difference+1
			}
		}
	}
	t.lowest = min(t.lowest, t.highest)
}

func oddsOf(column [6]ct.Result) odds {
	var share [ct.DE + 1]float32
	for _, result := range column {
		share[result] += 1.0 / float32(len(column))
	}
	return odds{
		kill: share[ct.DE], hit: share[ct.DD] + share[ct.BD], push: share[ct.DR],
		death: share[ct.AE], wound: share[ct.AD] + share[ct.BD], repulse: share[ct.AR],
	}
}

func (t *oddsTable) at(attacker game.Seat, difference int, shell bool) *odds {
	shelled := 0
	if shell {
		shelled = 1
	}
	return &t.odds[attacker&1][shelled][min(max(difference, -widestDifference), widestDifference)+widestDifference]
}

// success is the chance that the defenders suffer anything.
func (o *odds) success() float32 { return o.kill + o.hit + o.push }

// failure is the chance that the attackers suffer anything.
func (o *odds) failure() float32 { return o.death + o.wound + o.repulse }
