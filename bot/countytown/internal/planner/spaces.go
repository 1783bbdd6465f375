package planner

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// spaceValues is what makes one space better than another, before any of the planning side's units is placed.
type spaceValues struct {
	// hold is the worth of occupying a space, and cover that of controlling it. Each counts once.
	hold, cover [256]float32
	// threat is the enemy strength that could attack a space next, and shelled where a gun could join in.
	threat  [256]int16
	shelled hex.Set
	// approached has the spaces that enemies who are outside the town, for China, could come up to.
	approached hex.Set
	unsettled  hex.Set

	// Each unit's distance to its goal from each space, and what a point of that costs.
	goalCost   [ct.MaxUnits]*[256]uint8
	goalWeight [ct.MaxUnits]float32
	reliefWay  [256]uint8
	// raidersValue is what each space is worth to the raiders.
	raidersValue [256]float32
}

// findThreats works out what the enemy could attack if the planning side stood as in s.
func (p *Planner) findThreats(s *ct.State) {
	p.threat, p.shelled, p.approached = [256]int16{}, hex.Set{}, hex.Set{}
	if p.side == ct.Japan && lookup.TurnsLeft(s) == 0 && s.Phase() != ct.Setup {
		return
	}
	enemies, zone, ours := s.OnMap(lookup.EnemyOf(p.side))&^p.DefenceOnly, s.Zone(p.side), s.Occupied(p.side)
	if lookup.TurnsLeft(s) == 0 && s.Phase() != ct.Setup {
		enemies &^= p.Raiders | lookup.Within(s, enemies, p.Goal.Clear) // if these live to attack, China has lost already
	}
	var stands, threatened hex.Set
	for u := range enemies.All() {
		reach := p.Rules.Range(s.At(u), s.Movement(u), zone)
		reach.Add(s.At(u))
		if p.side == ct.Japan || !p.Town.Holds(s.At(u)) {
			p.approached = p.approached.Or(reach)
		}
		reach = reach.Minus(ours)
		targets := p.Board.Around(reach).And(p.anyOption)
		stands, threatened = stands.Or(reach), threatened.Or(targets)
		if p.shells && p.Guns.Has(u) {
			p.shelled = p.shelled.Or(targets)
		}
		strength := int16(s.Strength(u))
		for space := range targets.All() {
			p.threat[space] += strength
		}
	}
	stack := p.StrongestStack(s, enemies)
	for space := range threatened.All() {
		most := stack * p.Board.Neighbours(space).And(stands).Count()
		p.threat[space] = int16(p.w[threatScale]*float32(min(int(p.threat[space]), most)) + 0.5)
	}
}

// valueGates values the town's spaces and the ring by how near the enemy is to each gate.
func (p *Planner) valueGates(s *ct.State) {
	urgency := 1 + p.w[lateHold]*p.late
	enemy := s.Occupied(lookup.EnemyOf(p.side))
	for space := range p.Town.All() {
		p.hold[space] = p.w[holdCentre]
	}
	for _, g := range p.Gates {
		share := urgency
		if !p.approached.Holds(g.Ring) {
			share *= p.w[unthreatenedGateShare]
		}
		p.hold[g.Wall], p.hold[g.Ring] = share*p.w[holdWall], share*p.w[holdRing]
		if enemy.Holds(g.Ring) {
			p.hold[g.Wall] += urgency*p.w[holdFacedWall] + p.w[reliefEntryCost]
		} else if p.approached.Holds(g.Ring) {
			p.cover[g.Ring] += p.w[reliefEntryCost] / 2
		}
		if p.side == ct.China {
			p.cover[g.Ring] += share * p.w[controlGate]
		} else {
			p.hold[g.Ring] = urgency * p.w[holdRing]
		}
	}
}

// valueSpacesForChina values the zones that hem in the raiders and delay the relief, and chooses who chases the raiders.
func (p *Planner) valueSpacesForChina(s *ct.State) {
	for u := range p.movers.All() {
		p.goalCost[u], p.goalWeight[u] = &p.ToTown, p.w[goalDistance]+p.w[goalDistanceByPower]*p.Power(s, u)
	}
	sealed := s.Phase() == ct.Setup
	for u := range s.OnMap(ct.Japan).All() {
		switch at := s.At(u); {
		case p.Town.Holds(at):
			sealed = sealed || p.Raiders.Has(u) && lookup.TurnsLeft(s) > 0
		case p.Raiders.Has(u):
			p.chase(s, u)
		case p.CanArrive(s, u):
			p.screenFrom(at, s.Movement(u), p.Power(s, u))
		}
	}
	if sealed {
		for space := range p.Ring.All() {
			p.cover[space] += p.w[controlRing]
		}
	}
	if s.Phase() == ct.Setup {
		p.screenEntries(s)
	}
}

// screenEntries supposes that the relief, which is not placed yet, comes evenly from all the entries.
func (p *Planner) screenEntries(s *ct.State) {
	power, movement, count := float32(0), 0, 0
	for u := range p.Rules.Units(ct.Japan).All() {
		if p.Rules.Counter(u).Group == ct.Relief {
			power, movement, count = power+p.Power(s, u), movement+s.Movement(u), count+1
		}
	}
	for entry := range p.Board.Entries.All() {
		p.screenFrom(entry, movement/max(count, 1), power/float32(p.Board.Entries.Count()))
	}
}

// screenFrom adds to the cover of the spaces on an enemy unit's shortest ways to the town.
func (p *Planner) screenFrom(at hex.Space, movement int, power float32) {
	const lookAhead = 2
	detours := [...]float32{1, 0.55, 0.25}
	weight, fall := power*p.w[controlReliefRoute], p.w[reliefRouteFalloff]/float32(movement+lookAhead)
	ways := p.Rules.Range(at, movement+lookAhead, hex.Set{}).Minus(p.Town)
	if p.OwnGoal {
		ways = ways.Minus(p.Goal.Clear) // an enemy who stops there has arrived
	}
	for space := range ways.All() {
		cost := int(p.CostTo[space][at])
		if detour := uint(cost + int(p.ToTown[space]) - int(p.ToTown[at])); detour < uint(len(detours)) {
			p.cover[space] += weight * detours[detour] * max(1-fall*float32(cost), 0)
		}
	}
}

// chase sends the units that can get there soonest after raiders who have left the town.
func (p *Planner) chase(s *ct.State, raider ct.Unit) {
	at := s.At(raider)
	if lookup.TurnsLeft(s) > 0 {
		near := p.Board.Neighbours(at)
		for space := range near.All() {
			p.cover[space] += p.w[controlBesideRaiders]
		}
		for space := range p.Board.Around(near).Minus(near).All() {
			p.cover[space] += p.w[controlNearRaiders]
		}
	}
	free := p.movers &^ p.DefenceOnly
	for sent := float32(0); sent < p.w[chasingPower] && free != 0; {
		nearest, soonest := lookup.First(free), float32(lookup.FarAway)
		for u := range free.All() {
			if turns := float32(p.CostTo[at][s.At(u)]) / (float32(s.Movement(u)) + 0.1); turns < soonest {
				nearest, soonest = u, turns
			}
		}
		p.goalCost[nearest], p.goalWeight[nearest] = &p.CostTo[at], p.w[raidersDistance]
		free, sent = free.Without(nearest), sent+p.Power(s, nearest)
	}
}

// valueSpacesForJapan finds the relief's ways round the Chinese, and where the raiders would be safest.
func (p *Planner) valueSpacesForJapan(s *ct.State) {
	var extra [256]uint8
	for space := range s.Zone(ct.China).All() {
		extra[space] = uint8(min(p.w[enemyZoneCost]+0.5, 20))
	}
	for u := range s.OnMap(ct.China).All() {
		extra[s.At(u)] += uint8(min(p.Power(s, u)+0.5, 20))
	}
	p.FindCosts(p.Objectives, &extra, &p.reliefWay)
	raidersAt := hex.Nowhere
	for u := range (s.OnMap(ct.Japan) & p.Raiders).All() {
		if !p.Town.Holds(s.At(u)) {
			raidersAt = s.At(u)
		}
	}
	for u := range p.movers.All() {
		p.goalCost[u], p.goalWeight[u] = &p.reliefWay, p.w[goalDistance]+p.w[goalDistanceByPower]*p.Power(s, u)
		switch at := s.At(u); {
		case p.Raiders.Has(u):
			p.goalWeight[u] = 0
			for space := range p.options[u].All() {
				p.raidersValue[space] = p.raidersValueAt(s, space)
			}
		case raidersAt != hex.Nowhere && !p.Town.Holds(at) && float32(p.CostTo[raidersAt][at]) < p.w[escortRange]*float32(p.reliefWay[at]):
			p.goalCost[u] = &p.CostTo[raidersAt]
		}
	}
}

// raidersValueAt values a space for the raiders, beside the danger of an attack next turn.
func (p *Planner) raidersValueAt(s *ct.State, space hex.Space) float32 {
	if p.Town.Holds(space) {
		return 0
	}
	value := p.w[raidersSafety]/(1+p.w[pursuerPower]*p.Pressure(s, space)) - p.w[raidersLeaveCost]
	if p.Ring.Holds(space) {
		value += p.w[raidersOnRing]
	}
	return value
}
