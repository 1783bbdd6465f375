package countytown

import (
	"slices"

	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown/solver"
)

// attack is one fight of a line of play.
type attack struct {
	target         hex.Space
	party, trapped ct.Units
}

// attacks lists the fights of the answer from a position on.
func (j Judge) attacks(p *solver.Position) (plan []attack) {
	for before := range j.Line(p) {
		if before.Step() == ct.Rolling {
			target, party, _ := before.Fight()
			plan = append(plan, attack{target, party, trapped(before)})
		}
	}
	return plan
}

// flight is a defender's retreat, with the player's chance after it.
type flight struct {
	unit   ct.Unit
	to     hex.Space
	chance solver.Chance
}

// drivenBack returns the opponent's best first retreat from a declared attack, if its column can force one.
func (j Judge) drivenBack(p *solver.Position) (flight, bool) {
	if p.Step() == ct.Shelling {
		p = p.After(ct.NewMove(ct.Shell, 0, 0))
	}
	face := slices.Index(results(p), ct.DR)
	if p.Step() != ct.Rolling || face < 0 {
		return flight{}, false
	}
	p = p.After(p.Legal(nil)[face])
	m, _ := j.reply(p)
	verb, u, space := ct.SplitMove(m)
	return flight{u, space, j.Chance(p)}, verb == ct.Retreat
}

// results returns the column of the attack being made.
func results(p *solver.Position) []ct.Result {
	column := p.Rules().Results(p.Column())
	return column[:]
}

// fires reports whether a gun with a shell left is among some units.
func fires(p *solver.Position, units ct.Units) bool {
	for u := range units.All() {
		if p.Rules().Counter(u).Artillery && p.Shells() > 0 {
			return true
		}
	}
	return false
}
