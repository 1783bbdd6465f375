package countytown

import (
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// survey is what makes one space better than another, before any of the planning side's units is placed.
type survey struct {
	// hold is the worth of occupying a space, and cover that of controlling it. Each counts once.
	hold, cover [256]float32
	// threat is the enemy strength that could attack a space next, and shelled where a gun could join in.
	threat  [256]int16
	shelled hex.Set
	// approached has the spaces that enemies who are outside the town, for China, could come up to.
	approached hex.Set
	unsettled  hex.Set

	// Each unit is drawn down a field of distances, by eagerness for each point.
	heading   [ct.MaxUnits]*[256]uint8
	eagerness [ct.MaxUnits]float32
	reliefWay [256]uint8
	// refuge is how much the raiders would like each space.
	refuge [256]float32
}

// foresee works out what the enemy could attack if the planning side stood as in s.
func (p *planner) foresee(s *ct.State) {
	p.threat, p.shelled, p.approached = [256]int16{}, hex.Set{}, hex.Set{}
	if p.side == ct.Japan && turnsLeft(s) == 0 && s.Phase() != ct.Setup {
		return
	}
	enemies, zone, ours := s.OnMap(enemyOf(p.side))&^p.passive, s.Zone(p.side), s.Occupied(p.side)
	if turnsLeft(s) == 0 && s.Phase() != ct.Setup {
		enemies &^= p.raiders | within(s, enemies, p.town) // if these live to attack, China has lost already
	}
	var stands, threatened hex.Set
	for u := range enemies.All() {
		reach := p.rules.Range(s.At(u), s.Movement(u), zone)
		reach.Add(s.At(u))
		if p.side == ct.Japan || !p.town.Holds(s.At(u)) {
			p.approached = p.approached.Or(reach)
		}
		reach = reach.Minus(ours)
		targets := p.board.Around(reach).And(p.anyOption)
		stands, threatened = stands.Or(reach), threatened.Or(targets)
		if p.shells && p.guns.Has(u) {
			p.shelled = p.shelled.Or(targets)
		}
		strength := int16(s.Strength(u))
		for space := range targets.All() {
			p.threat[space] += strength
		}
	}
	stack := p.strongestStack(s, enemies)
	for space := range threatened.All() {
		most := stack * p.board.Neighbours(space).And(stands).Count()
		p.threat[space] = int16(p.w[threatScale]*float32(min(int(p.threat[space]), most)) + 0.5)
	}
}

// surveyGates values the town's spaces and the ring by how near the enemy is to each gate.
func (p *planner) surveyGates(s *ct.State) {
	urgency := 1 + p.w[lateHold]*p.late
	enemy := s.Occupied(enemyOf(p.side))
	for space := range p.town.All() {
		p.hold[space] = p.w[holdCentre]
	}
	for _, g := range p.gates {
		share := urgency
		if !p.approached.Holds(g.ring) {
			share *= p.w[holdIdle]
		}
		p.hold[g.wall], p.hold[g.ring] = share*p.w[holdWall], share*p.w[holdRing]
		if enemy.Holds(g.ring) {
			p.hold[g.wall] += urgency*p.w[holdFacedWall] + p.w[breach]
		} else if p.approached.Holds(g.ring) {
			p.cover[g.ring] += p.w[breach] / 2
		}
		if p.side == ct.China {
			p.cover[g.ring] += share * p.w[guardRing]
		} else {
			p.hold[g.ring] = urgency * p.w[holdRing]
		}
	}
}

// surveyForChina values the zones that hem in the raiders and delay the relief, and chooses the hunters.
func (p *planner) surveyForChina(s *ct.State) {
	for u := range p.movers.All() {
		p.heading[u], p.eagerness[u] = &p.toTown, p.w[haste]+p.w[powerHaste]*p.power(s, u)
	}
	sealed := s.Phase() == ct.Setup
	for u := range s.OnMap(ct.Japan).All() {
		switch at := s.At(u); {
		case p.town.Holds(at):
			sealed = sealed || p.raiders.Has(u) && turnsLeft(s) > 0
		case p.raiders.Has(u):
			p.chase(s, u)
		case p.canArrive(s, u):
			p.screenFrom(at, s.Movement(u), p.power(s, u))
		}
	}
	if sealed {
		for space := range p.ring.All() {
			p.cover[space] += p.w[sealRing]
		}
	}
	if s.Phase() == ct.Setup {
		p.screenEntries(s)
	}
}

// screenEntries supposes that the relief, which is not placed yet, comes evenly from all the entries.
func (p *planner) screenEntries(s *ct.State) {
	power, movement, count := float32(0), 0, 0
	for u := range p.rules.Units(ct.Japan).All() {
		if p.rules.Counter(u).Group == ct.Relief {
			power, movement, count = power+p.power(s, u), movement+s.Movement(u), count+1
		}
	}
	for entry := range p.board.Entries.All() {
		p.screenFrom(entry, movement/max(count, 1), power/float32(p.board.Entries.Count()))
	}
}

// screenFrom adds to the cover of the spaces on an enemy unit's shortest ways to the town.
func (p *planner) screenFrom(at hex.Space, movement int, power float32) {
	const lookAhead = 2
	detours := [...]float32{1, 0.55, 0.25}
	weight, fall := power*p.w[screen], p.w[screenFall]/float32(movement+lookAhead)
	for space := range p.rules.Range(at, movement+lookAhead, hex.Set{}).Minus(p.town).All() {
		cost := int(p.costTo[space][at])
		if detour := uint(cost + int(p.toTown[space]) - int(p.toTown[at])); detour < uint(len(detours)) {
			p.cover[space] += weight * detours[detour] * max(1-fall*float32(cost), 0)
		}
	}
}

// chase sends the units that can get there soonest after raiders who have left the town.
func (p *planner) chase(s *ct.State, raider ct.Unit) {
	at := s.At(raider)
	if turnsLeft(s) > 0 {
		near := p.board.Neighbours(at)
		for space := range near.All() {
			p.cover[space] += p.w[cage]
		}
		for space := range p.board.Around(near).Minus(near).All() {
			p.cover[space] += p.w[wideCage]
		}
	}
	free := p.movers &^ p.passive
	for sent := float32(0); sent < p.w[hunters] && free != 0; {
		nearest, soonest := first(free), float32(farAway)
		for u := range free.All() {
			if turns := float32(p.costTo[at][s.At(u)]) / (float32(s.Movement(u)) + 0.1); turns < soonest {
				nearest, soonest = u, turns
			}
		}
		p.heading[nearest], p.eagerness[nearest] = &p.costTo[at], p.w[hunt]
		free, sent = free.Without(nearest), sent+p.power(s, nearest)
	}
}

// surveyForJapan finds the relief's ways round the Chinese, and where the raiders would be safest.
func (p *planner) surveyForJapan(s *ct.State) {
	var toll [256]uint8
	for space := range s.Zone(ct.China).All() {
		toll[space] = uint8(min(p.w[zoneToll]+0.5, 20))
	}
	for u := range s.OnMap(ct.China).All() {
		toll[s.At(u)] += uint8(min(p.power(s, u)+0.5, 20))
	}
	p.march(p.town, &toll, &p.reliefWay)
	fugitive := hex.Nowhere
	for u := range (s.OnMap(ct.Japan) & p.raiders).All() {
		if !p.town.Holds(s.At(u)) {
			fugitive = s.At(u)
		}
	}
	for u := range p.movers.All() {
		p.heading[u], p.eagerness[u] = &p.reliefWay, p.w[haste]+p.w[powerHaste]*p.power(s, u)
		switch at := s.At(u); {
		case p.raiders.Has(u):
			p.eagerness[u] = 0
			for space := range p.options[u].All() {
				p.refuge[space] = p.refugeAt(s, space)
			}
		case fugitive != hex.Nowhere && !p.town.Holds(at) && float32(p.costTo[fugitive][at]) < p.w[escort]*float32(p.reliefWay[at]):
			p.heading[u] = &p.costTo[fugitive]
		}
	}
}

// refugeAt values a space for the raiders, beside the danger of an attack next turn.
func (p *planner) refugeAt(s *ct.State, space hex.Space) float32 {
	if p.town.Holds(space) {
		return 0
	}
	refuge := p.w[freedom]/(1+p.w[pursuit]*p.pressure(s, space)) - p.w[homesick]
	if p.ring.Holds(space) {
		refuge += p.w[bolt]
	}
	return refuge
}

// pressure sums the power of the Chinese who could hunt raiders in a space, each the less the further off it is.
func (t *terrain) pressure(s *ct.State, space hex.Space) (sum float32) {
	for u := range (s.OnMap(ct.China) &^ t.passive).All() {
		turns := float32(t.costTo[space][s.At(u)]) / float32(s.Movement(u)+1)
		sum += t.power(s, u) / (1 + turns*turns*turns)
	}
	return sum
}
