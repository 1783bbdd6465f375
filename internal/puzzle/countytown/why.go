package countytown

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown/solver"
)

func goal(p *solver.Position) *game.Phrase {
	raiders := false
	for u := range p.Obstacles().All() {
		raiders = raiders || p.Rules().Counter(u).Raiders
	}
	switch {
	case p.Player == ct.Japan:
		return goalReturn()
	case !raiders:
		return goalTown()
	case Focus(p).Meets(p.Rules().Board().Town):
		return goalBoth()
	}
	return goalRaiders()
}

// names writes the units and spaces among a phrase's arguments as ids.
func names(p *solver.Position, pairs ...any) []any {
	for i, value := range pairs {
		switch value := value.(type) {
		case ct.Unit:
			pairs[i] = p.Rules().Counter(value).ID
		case hex.Space:
			pairs[i] = p.Rules().Board().Name(value)
		}
	}
	return pairs
}

// whyWrong says why a choice is worse than the best.
func (j Judge) whyWrong(p *solver.Position, choice []game.Move) *game.Phrase {
	target, _, _ := p.Fight()
	switch verb, u, _ := ct.SplitMove(choice[0]); {
	case verb == ct.Attack:
		return j.whyWrongAttack(p, choice)
	case verb == ct.End:
		return wrongEnd()
	case verb == ct.Hold:
		return wrongHold()
	case verb == ct.Shell:
		return wrongShell()
	case verb == ct.Stay && p.Player == ct.Japan && p.Rules().Board().Town.Has(target):
		return wrongStayOut()
	case verb == ct.Stay && p.UnitsAt(target) == 0:
		return wrongStay(names(p, "space", target)...)
	case verb == ct.Advance && p.UnitsAt(p.At(u)).Count() == 1:
		return wrongLeave(names(p, "unit", u, "space", p.At(u))...)
	}
	return wrongOther()
}

func (j Judge) whyWrongAttack(p *solver.Position, choice []game.Move) *game.Phrase {
	declared := p.After(choice...)
	target, party, defenders := declared.Fight()
	if p.Player == ct.China {
		for u := range (declared.Unassailable() &^ defenders).All() {
			return wrongUncovered(names(p, "space", p.At(u))...)
		}
	}
	right := j.Right(p)
	for _, other := range right {
		if _, _, space := ct.SplitMove(other[0]); space == target {
			return j.whyWrongParty(p.After(other...), party)
		}
	}
	best := p.After(right[0]...)
	plan := j.attacks(best)
	for _, later := range plan {
		for u := range (later.trapped & defenders).All() {
			if ways := p.Retreats(u); later.target == target && !ways.Empty() {
				return wrongOpenWay(names(p, "unit", u, "space", ways.Pop())...)
			}
		}
	}
	if flight, flees := j.drivenBack(best); flees && flight.to == target && flight.chance > 0 {
		return wrongShelter(names(p, "unit", flight.unit, "space", target)...)
	}
	if why := neededElsewhere(p, plan, party, target); why != nil {
		return why
	}
	if escape, escapes := j.drivenBack(declared); escapes && escape.chance == 0 && Focus(p).Has(target) {
		return wrongEscape(names(p, "unit", escape.unit, "space", escape.to)...)
	}
	return wrongOrder()
}

// whyWrongParty compares a party with a right attack on the same space.
func (j Judge) whyWrongParty(right *solver.Position, party ct.Units) *game.Phrase {
	target, rightParty, _ := right.Fight()
	extra, missing := party&^rightParty, rightParty&^party
	if why := neededElsewhere(right, j.attacks(right), extra, target); why != nil {
		return why
	}
	if flight, flees := j.drivenBack(right); flees && flight.chance > 0 {
		for u := range right.Within(extra, right.Rules().Board().Neighbours(flight.to)).All() {
			return wrongReserve(names(right, "unit", u, "space", flight.to)...)
		}
	}
	if fires(right, missing) {
		return wrongNoGun()
	}
	for u := range missing.All() {
		if party&right.Rules().Allies(u) == 0 {
			return wrongFaction(names(right, "unit", u)...)
		}
		return wrongWeak(names(right, "unit", u)...)
	}
	for u := range extra.All() {
		return wrongParty(names(right, "unit", u)...)
	}
	return wrongOther()
}

// neededElsewhere names one of some units that a plan uses against another space than target, or is nil.
func neededElsewhere(p *solver.Position, plan []attack, units ct.Units, target hex.Space) *game.Phrase {
	for _, a := range plan {
		if a.target == target {
			continue
		}
		if fires(p, units&a.party) {
			return wrongGun(names(p, "space", a.target)...)
		}
		for u := range (units & a.party).All() {
			return wrongNeeded(names(p, "unit", u, "space", a.target)...)
		}
	}
	return nil
}

// whyRight says what a best choice is for, and how it differs from the wrong one that was just tried, if any.
func (j Judge) whyRight(p *solver.Position, choice, wrong []game.Move) *game.Phrase {
	target, _, _ := p.Fight()
	switch verb, u, _ := ct.SplitMove(choice[0]); {
	case verb == ct.Attack:
		right := p.After(choice...)
		return nameParty(right, j.rivalParty(p, right, wrong), j.whyRightAttack(right))
	case verb == ct.Shell:
		return rightShell()
	case verb == ct.Stay:
		return rightStay()
	case verb == ct.Advance && p.Player == ct.Japan && p.Rules().Board().Town.Has(target):
		return rightEnter(names(p, "unit", u)...)
	case verb == ct.Advance:
		return rightBlock(names(p, "unit", u, "space", target)...)
	}
	return rightOther()
}

// rivalParty returns a wrong party for the space of a right attack, or none: the one that was tried,
// or else all who could join, as a player would first try.
func (j Judge) rivalParty(p, right *solver.Position, wrong []game.Move) ct.Units {
	target, party, _ := right.Fight()
	if space, tried, _ := p.After(wrong...).Fight(); space == target && tried != 0 {
		return tried
	}
	all, itsChoice := party, []game.Move(nil)
	for _, choice := range p.Choices() {
		if space, units, _ := p.After(choice...).Fight(); space == target && units&party == party && units.Count() > all.Count() {
			all, itsChoice = units, choice
		}
	}
	if itsChoice == nil || j.Chance(p, itsChoice...) == j.Chance(p) {
		return 0
	}
	return all
}

// nameParty rewords the reason for an attack so that it tells the party from a rival one, if there is any.
func nameParty(p *solver.Position, rival ct.Units, why *game.Phrase) *game.Phrase {
	target, party, _ := p.Fight()
	extra, missing := rival&^party, party&^rival
	units := slices.Collect(party.All())
	switch {
	case rival == 0, why.Key == rightGun().Key && extra == 0 && missing.Count() == 1 && fires(p, missing):
		return why
	case why.Key == rightSpare().Key && missing == 0 && extra.Count() == 1 && why.Args["unit"] == p.Rules().Counter(first(extra)).ID:
		return why
	case len(units) == 1 && why.Key == rightCutOff().Key:
		return rightCutOffAlone(names(p, "space", target, "unit", units[0], "from", why.Args["from"])...)
	case len(units) == 1:
		return rightAlone(names(p, "space", target, "unit", units[0])...)
	case len(units) == 2:
		return rightPair(names(p, "space", target, "unit", units[0], "other", units[1])...)
	case missing != 0:
		return rightWith(names(p, "space", target, "number", len(units), "unit", first(missing))...)
	}
	return rightWithout(names(p, "space", target, "number", len(units), "unit", first(extra))...)
}

func first(units ct.Units) ct.Unit { return slices.Collect(units.All())[0] }

func (j Judge) whyRightAttack(p *solver.Position) *game.Phrase {
	target, party, _ := p.Fight()
	plan := slices.DeleteFunc(j.attacks(p), func(a attack) bool { return a.target == target })
	for _, later := range plan {
		for u := range later.trapped.All() {
			if p.At(u) == later.target && !p.Retreats(u).Empty() {
				return rightCutOff(names(p, "space", target, "from", later.target)...)
			}
		}
	}
	if fires(p, party) {
		return rightGun(names(p, "space", target)...)
	}
	if trapped(p) != 0 && slices.Contains(results(p), ct.DR) {
		return rightTrapped(names(p, "space", target)...)
	}
	if flight, flees := j.drivenBack(p); flees && flight.chance > 0 && p.Player == ct.China && p.Rules().Board().Town.Has(flight.to) {
		return rightAgain(names(p, "space", target, "via", flight.to)...)
	}
	for _, later := range plan {
		for u := range p.Within(later.party, p.Rules().Board().Neighbours(target)).All() {
			if party&p.Rules().Allies(u) != 0 {
				return rightSpare(names(p, "space", target, "unit", u, "via", later.target)...)
			}
		}
	}
	return rightAttack(names(p, "space", target)...)
}
