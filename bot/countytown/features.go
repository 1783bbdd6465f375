package countytown

import (
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// features describes a position to the judge, in figures that mean the same in any edition.
type features [featureCount]float32

// The features. Those of the relief count all the Japanese outside the town.
const (
	fGarrison = iota
	fGarrisonSteps
	fGarrisonPower
	fGarrisonSpaces
	fTownHeld
	fOpenWalls
	fGarrisonLoss // the steps that China's strongest attacks would take
	fGarrisonWipe // the chance that they would take all
	fGarrisonResting
	fReliefOnRing
	fReliefToRing
	fReliefInTime
	fReliefSteps
	fReliefLoss
	fReliefFist // the strongest stack near the town that would survive
	fWalkIn
	fBreakIn
	fRingFalls
	fWallsHeld
	fRingHeld
	fRingLoose
	fChinaSteps
	fChinaLoss
	fStormPower
	fStormSurplus // beyond what the garrison's stacks call for
	fShells
	fRaidersInTown
	fRaidersOnRing
	fRaidersAtLarge
	fRaidersDisrupted
	fRaidersKill
	fRaidersHit
	fRaidersToRing
	fRaidersCanRun
	fRaidersRoom
	fRaidersPressure
	fRaidersRefuge
	fRaidersGuarded
	// Three runs follow: one feature for each number of turns left up to five, and power by distance from the town.
	fTurnsLeft
	fReliefPower = fTurnsLeft + 6
	fChinaPower  = fReliefPower + len(distanceMarks)
	featureCount = fChinaPower + len(distanceMarks)
)

var distanceMarks = [...]uint8{0, 1, 3, 6, 11}

// steps counts the hits that it takes to eliminate some units one by one.
func (t *terrain) steps(s *ct.State, units ct.Units) float32 {
	return float32(units.Count() + (units & t.backed &^ s.Disrupted()).Count())
}

// describe fills in the features of a position at the start of a movement phase.
func (p *player) describe(s *ct.State, f *features) {
	*f = features{}
	f[fTurnsLeft+min(turnsLeft(s), 5)] = 1
	p.findMenace(s, ct.China, &p.menaces[ct.China])
	p.findMenace(s, ct.Japan, &p.menaces[ct.Japan])
	for u := range (s.OnMap(ct.China) | s.OnMap(ct.Japan)).All() {
		p.unitsAt[s.At(u)] = 0
	}
	for u := range (s.OnMap(ct.China) | s.OnMap(ct.Japan)).All() {
		p.unitsAt[s.At(u)] = p.unitsAt[s.At(u)].With(u)
	}
	p.describeJapan(s, f)
	p.describeChina(s, f)
	if raiders := s.OnMap(ct.Japan) & p.raiders; raiders != 0 {
		p.describeRaiders(s, first(raiders), f)
	}
}

// spreadOver adds an amount to a run of features, shared between the two that are nearest to a distance.
func spreadOver(run []float32, distance uint8, amount float32) {
	marks := &distanceMarks
	for i := 1; i < len(marks); i++ {
		if distance <= marks[i] {
			share := float32(distance-marks[i-1]) / float32(marks[i]-marks[i-1])
			run[i-1] += amount * (1 - share)
			run[i] += amount * share
			return
		}
	}
	run[len(marks)-1] += amount * float32(marks[len(marks)-1]) / float32(distance)
}

func (p *player) describeJapan(s *ct.State, f *features) {
	japan, china, held := &p.menaces[ct.Japan], &p.menaces[ct.China], s.Occupied(ct.Japan)
	unsettled := s.Unsettled(ct.Japan)
	for u := range s.OnMap(ct.Japan).All() {
		at, power := s.At(u), p.power(s, u)
		steps := p.steps(s, ct.Units(0).With(u))
		if p.town.Holds(at) {
			f[fGarrison] += 0.25
			f[fGarrisonSteps] += steps / 8
			f[fGarrisonPower] += power / 3
			if s.Disrupted().Has(u) && !japan.units[u].stands.And(p.town).Minus(unsettled).Empty() {
				f[fGarrisonResting] += 0.5
			}
			continue
		}
		spreadOver(f[fReliefPower:], max(p.toTown[at], 1)-1, power/3)
		if p.ring.Holds(at) {
			f[fReliefOnRing] += 0.5
		}
		if japan.units[u].stands.Meets(p.ring) {
			f[fReliefToRing] += power / 3
		}
		if japan.units[u].stands.Meets(p.town) {
			f[fWalkIn] += (1 - f[fWalkIn]) * 0.75
		}
		if p.canArrive(s, u) {
			f[fReliefInTime] += power / 4
			f[fReliefSteps] += steps / 8
		}
	}
	wipe := float32(1)
	for space := range held.All() {
		stack := p.unitsAt[space]
		o := p.oddsAgainst(s, china, space, stack)
		loss := o.kill*p.steps(s, stack) + o.hit
		if p.town.Holds(space) {
			f[fTownHeld] = 1
			f[fGarrisonSpaces] += 0.25
			f[fGarrisonLoss] += loss / 5
			f[fStormSurplus] -= float32(strengthOf(s, stack)+p.defence[space]+3) * p.perStrength / 8
			wipe *= o.kill + o.push/4
		} else if p.toTown[space] <= 3 {
			f[fReliefLoss] += loss / 4
			f[fReliefFist] = greater(f[fReliefFist], float32(strengthOf(s, stack))*p.perStrength/3*(1-o.kill))
		}
	}
	f[fGarrisonWipe] = wipe * f[fTownHeld]
	f[fOpenWalls] = f[fTownHeld] * float32(p.town.And(china.stands).Count()) / 4
}

func (p *player) describeChina(s *ct.State, f *features) {
	japan, china, held := &p.menaces[ct.Japan], &p.menaces[ct.China], s.Occupied(ct.China)
	for u := range s.OnMap(ct.China).All() {
		power := p.power(s, u)
		spreadOver(f[fChinaPower:], p.toTown[s.At(u)], power/5)
		if p.passive.Has(u) {
			continue
		}
		if china.units[u].stands.Meets(p.town.Or(p.ring)) {
			f[fStormPower] += power / 8
		}
		if p.guns.Has(u) && p.toTown[s.At(u)] <= 2 {
			f[fShells] = float32(min(s.Shells(), turnsLeft(s)+1, 6)) / 4
		}
	}
	f[fChinaSteps] = p.steps(s, s.OnMap(ct.China)) / 24
	for space := range held.All() {
		stack := p.unitsAt[space]
		o := p.oddsAgainst(s, japan, space, stack)
		f[fChinaLoss] += (o.kill*p.steps(s, stack) + o.hit) / 6
		if p.town.Holds(space) {
			f[fWallsHeld] += 0.25
			f[fBreakIn] += (1 - f[fBreakIn]) * (o.kill + o.push)
		} else if p.ring.Holds(space) {
			f[fRingHeld] += 0.25
			f[fRingFalls] += (o.kill + o.push) / 2
		}
	}
	f[fStormSurplus] = f[fTownHeld] * min(f[fStormSurplus]+f[fStormPower], 1)
	f[fRingLoose] = float32(p.ring.Minus(s.Zone(ct.China)).Count()) / 3
}

func (p *player) describeRaiders(s *ct.State, u ct.Unit, f *features) {
	at, reach := s.At(u), p.menaces[ct.Japan].units[u].stands
	switch {
	case p.town.Holds(at):
		f[fRaidersInTown] = 1
	case p.ring.Holds(at):
		f[fRaidersOnRing] = 1
	default:
		f[fRaidersAtLarge] = 1
	}
	if !(p.backed &^ s.Disrupted()).Has(u) {
		f[fRaidersDisrupted] = 1
	}
	if p.unitsAt[at].Without(u) != 0 {
		f[fRaidersGuarded] = 1
	}
	o := p.oddsAgainst(s, &p.menaces[ct.China], at, p.unitsAt[at])
	f[fRaidersKill], f[fRaidersHit] = o.kill, o.hit
	if s.Retreats(u).Empty() {
		f[fRaidersHit] += o.push
	}
	if reach.Meets(p.ring) {
		f[fRaidersToRing] = 1
	}
	free := reach.Minus(p.town).Minus(s.Zone(ct.China))
	if !p.town.Holds(at) {
		f[fRaidersPressure] = 3 / (1 + p.pressure(s, at))
	}
	if free.Empty() {
		return
	}
	f[fRaidersCanRun], f[fRaidersRoom] = 1, float32(min(free.Count(), 30))/20
	// Taking the space furthest from the Chinese as the raiders' best saves weighing them all.
	for near := s.Zone(ct.China); ; {
		wider := p.board.Around(near)
		if wider == near || free.Minus(wider).Empty() {
			break
		}
		near, free = wider, free.Minus(wider)
	}
	f[fRaidersRefuge] = 3 / (1 + p.pressure(s, free.Nth(0)))
}
