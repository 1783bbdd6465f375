package evaluator

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Features describes a position to a network, in figures that mean the same in any edition.
type Features [FeatureCount]float32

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
	fReliefBestStack // the strongest stack near the town that would survive
	fWalkIn
	fBreakIn
	fRingFalls
	fWallsHeld
	fRingHeld
	fRingLoose
	fChinaSteps
	fChinaLoss
	fAssaultPower
	fAssaultSurplus // beyond what the garrison's stacks call for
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
	fRaidersBestEscape
	fRaidersGuarded
	// Three runs follow: one feature for each number of turns left up to five, and power by distance from the town.
	fTurnsLeft
	fReliefPower = fTurnsLeft + 6
	fChinaPower  = fReliefPower + len(distanceMarks)
	FeatureCount = fChinaPower + len(distanceMarks)
)

var distanceMarks = [...]uint8{0, 1, 3, 6, 11}

// Describe fills in the features of a position at the start of a movement phase.
func (e *Evaluator) Describe(s *ct.State, f *Features) {
	*f = Features{}
	f[fTurnsLeft+min(lookup.TurnsLeft(s), 5)] = 1
	e.findThreats(s, ct.China, &e.threats[ct.China])
	e.findThreats(s, ct.Japan, &e.threats[ct.Japan])
	for u := range (s.OnMap(ct.China) | s.OnMap(ct.Japan)).All() {
		e.unitsAt[s.At(u)] = 0
	}
	for u := range (s.OnMap(ct.China) | s.OnMap(ct.Japan)).All() {
		e.unitsAt[s.At(u)] = e.unitsAt[s.At(u)].With(u)
	}
	e.describeJapan(s, f)
	e.describeChina(s, f)
	if raiders := s.OnMap(ct.Japan) & e.Raiders; raiders != 0 {
		e.describeRaiders(s, lookup.First(raiders), f)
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

func (e *Evaluator) describeJapan(s *ct.State, f *Features) {
	japan, china, held := &e.threats[ct.Japan], &e.threats[ct.China], s.Occupied(ct.Japan)
	unsettled := s.Unsettled(ct.Japan)
	for u := range s.OnMap(ct.Japan).All() {
		at, power := s.At(u), e.Power(s, u)
		steps := e.Steps(s, ct.Units(0).With(u))
		if e.Town.Holds(at) {
			f[fGarrison] += 0.25
			f[fGarrisonSteps] += steps / 8
			f[fGarrisonPower] += power / 3
			if s.Disrupted().Has(u) && !japan.units[u].stands.And(e.Town).Minus(unsettled).Empty() {
				f[fGarrisonResting] += 0.5
			}
			continue
		}
		spreadOver(f[fReliefPower:], max(e.ToTown[at], 1)-1, power/3)
		if e.Ring.Holds(at) {
			f[fReliefOnRing] += 0.5
		}
		if japan.units[u].stands.Meets(e.Ring) {
			f[fReliefToRing] += power / 3
		}
		if japan.units[u].stands.Meets(e.Town) {
			f[fWalkIn] += (1 - f[fWalkIn]) * 0.75
		}
		if e.CanArrive(s, u) {
			f[fReliefInTime] += power / 4
			f[fReliefSteps] += steps / 8
		}
	}
	wipe := float32(1)
	for space := range held.All() {
		stack := e.unitsAt[space]
		o := e.oddsAgainst(s, china, space, stack)
		loss := o.Kill*e.Steps(s, stack) + o.Hit
		if e.Town.Holds(space) {
			f[fTownHeld] = 1
			f[fGarrisonSpaces] += 0.25
			f[fGarrisonLoss] += loss / 5
			f[fAssaultSurplus] -= float32(lookup.StrengthOf(s, stack)+e.Defence[space]+3) * e.PerStrength / 8
			wipe *= o.Kill + o.Retreat/4
		} else if e.ToTown[space] <= 3 {
			f[fReliefLoss] += loss / 4
			f[fReliefBestStack] = lookup.Greater(f[fReliefBestStack], float32(lookup.StrengthOf(s, stack))*e.PerStrength/3*(1-o.Kill))
		}
	}
	f[fGarrisonWipe] = wipe * f[fTownHeld]
	f[fOpenWalls] = f[fTownHeld] * float32(e.Town.And(china.stands).Count()) / 4
}

func (e *Evaluator) describeChina(s *ct.State, f *Features) {
	japan, china, held := &e.threats[ct.Japan], &e.threats[ct.China], s.Occupied(ct.China)
	for u := range s.OnMap(ct.China).All() {
		power := e.Power(s, u)
		spreadOver(f[fChinaPower:], e.ToTown[s.At(u)], power/5)
		if e.DefenceOnly.Has(u) {
			continue
		}
		if china.units[u].stands.Meets(e.Town.Or(e.Ring)) {
			f[fAssaultPower] += power / 8
		}
		if e.Guns.Has(u) && e.ToTown[s.At(u)] <= 2 {
			f[fShells] = float32(min(s.Shells(), lookup.TurnsLeft(s)+1, 6)) / 4
		}
	}
	f[fChinaSteps] = e.Steps(s, s.OnMap(ct.China)) / 24
	for space := range held.All() {
		stack := e.unitsAt[space]
		o := e.oddsAgainst(s, japan, space, stack)
		f[fChinaLoss] += (o.Kill*e.Steps(s, stack) + o.Hit) / 6
		if e.Town.Holds(space) {
			f[fWallsHeld] += 0.25
			f[fBreakIn] += (1 - f[fBreakIn]) * (o.Kill + o.Retreat)
		} else if e.Ring.Holds(space) {
			f[fRingHeld] += 0.25
			f[fRingFalls] += (o.Kill + o.Retreat) / 2
		}
	}
	f[fAssaultSurplus] = f[fTownHeld] * min(f[fAssaultSurplus]+f[fAssaultPower], 1)
	f[fRingLoose] = float32(e.Ring.Minus(s.Zone(ct.China)).Count()) / 3
}

func (e *Evaluator) describeRaiders(s *ct.State, u ct.Unit, f *Features) {
	at, reach := s.At(u), e.threats[ct.Japan].units[u].stands
	switch {
	case e.Town.Holds(at):
		f[fRaidersInTown] = 1
	case e.Ring.Holds(at):
		f[fRaidersOnRing] = 1
	default:
		f[fRaidersAtLarge] = 1
	}
	if !(e.HasBack &^ s.Disrupted()).Has(u) {
		f[fRaidersDisrupted] = 1
	}
	if e.unitsAt[at].Without(u) != 0 {
		f[fRaidersGuarded] = 1
	}
	o := e.oddsAgainst(s, &e.threats[ct.China], at, e.unitsAt[at])
	f[fRaidersKill], f[fRaidersHit] = o.Kill, o.Hit
	if s.Retreats(u).Empty() {
		f[fRaidersHit] += o.Retreat
	}
	if reach.Meets(e.Ring) {
		f[fRaidersToRing] = 1
	}
	free := reach.Minus(e.Town).Minus(s.Zone(ct.China))
	if !e.Town.Holds(at) {
		f[fRaidersPressure] = 3 / (1 + e.Pressure(s, at))
	}
	if free.Empty() {
		return
	}
	f[fRaidersCanRun], f[fRaidersRoom] = 1, float32(min(free.Count(), 30))/20
	// Taking the space furthest from the Chinese as the raiders' best saves weighing them all.
	for near := s.Zone(ct.China); ; {
		wider := e.Board.Around(near)
		if wider == near || free.Minus(wider).Empty() {
			break
		}
		near, free = wider, free.Minus(wider)
	}
	f[fRaidersBestEscape] = 3 / (1 + e.Pressure(s, free.Nth(0)))
}
