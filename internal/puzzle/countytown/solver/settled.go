package solver

import ct "github.com/sandtable-games/sandtable/games/countytown"

// outcome is the player's chance once their phase has ended.
//
// After China's phase Japan still moves and attacks. It wins by doing nothing if it has an obstacle left, and by one
// move if a unit can walk into the town. Failing that, it can get in only by an advance or a retreat, which is one step,
// and so from the ring. If it can reach the ring the result is left open: that turn is too wide to search.
func (p *Position) outcome() Bounds {
	switch {
	case p.Phase() == ct.Over && p.Winners().Has(p.Player):
		return won
	case p.Phase() == ct.Over, p.Obstacles() != 0, p.Intruders() != 0:
		return lost
	}
	ring := p.Rules().Board().Ring
	for u := range p.OnMap(ct.Japan).All() {
		// Range ignores stacking, since a friend may move out of the way.
		reach := p.Rules().Range(p.At(u), p.Movement(u), p.Zone(ct.China)).Minus(p.Occupied(ct.China))
		if ring.Holds(p.At(u)) || reach.Meets(ring) {
			return Bounds{0, Certain}
		}
	}
	return won
}

// Intruders returns the Japanese units that could move into the town if their movement phase began now.
func (p *Position) Intruders() (units ct.Units) {
	for u := range p.OnMap(ct.Japan).All() {
		if p.Reach(u).Meets(p.Rules().Board().Town) {
			units = units.With(u)
		}
	}
	return units
}

// Unassailable returns the obstacles that China can no longer attack in this phase. The units that have yet to attack
// stay where they are, and a defender moves only when it is attacked, so nothing can change that.
func (p *Position) Unassailable() (units ct.Units) {
	for u := range p.Obstacles().All() {
		if p.attacked.Holds(p.At(u)) || p.Within(p.Ready(), p.Rules().Board().Neighbours(p.At(u))) == 0 {
			units = units.With(u)
		}
	}
	return units
}

// hopeless reports whether the player must lose, whatever is played and rolled.
func (p *Position) hopeless() bool {
	// Until a fight's defenders have taken their result, too much is open.
	if p.ToMove() != p.Player || p.Step() == ct.Joining || p.Step() == ct.Shelling {
		return false
	}
	if p.Player == ct.China {
		return p.Unassailable() != 0
	}
	_, attackers, _ := p.Fight()
	return p.Obstacles() == 0 && p.Within(p.Ready()|attackers, p.Rules().Board().Ring) == 0
}
