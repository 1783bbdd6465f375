package countytown

import (
	"maps"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

var (
	noSuchUnit = phrases.Add("fault.unknown_unit", "C2", "this edition has no unit called {{value}}; did you mean {{nearest}}?")
	noBack     = phrases.Add("fault.no_back", "C2", "{{unit}} has no back, so it cannot be disrupted; remove it from this list")
	notOnMap   = phrases.Add("fault.disrupted_off_map", "C2", "{{unit}} is disrupted but not on the map; add it to units or remove it from this list")
)

// position is a game in progress as written by hand.
type position struct {
	Turn      *int              `json:"turn,omitempty" doc:"The turn. Default: 1."`
	Phase     string            `json:"phase" required:"true" enum:"china-move,china-combat,japan-move,japan-combat" doc:"The phase that is about to begin."`
	Shells    *int              `json:"shells,omitempty" doc:"The shells left. Default: the edition's."`
	Units     map[string]string `json:"units" nullable:"true" text:"upper" doc:"Where each unit stands. Those left out have been eliminated."`
	Disrupted []string          `json:"disrupted,omitempty" doc:"The units that show their backs."`

	rules *Rules
}

// NewPosition returns a blank position to read into.
func (r *Rules) NewPosition() game.Position { return &position{rules: r} }

// Start checks the position and returns its state, or else every fault in it.
func (p *position) Start() (game.State, game.Faults) {
	var c checker
	r, s := p.rules, p.rules.emptyState()
	if p.Turn != nil {
		s.turn = uint8(c.number("turn", *p.Turn, 1, r.turns))
	}
	if p.Shells != nil {
		s.shells = uint8(c.number("shells", *p.Shells, 0, r.shells))
	}
	phase, _ := c.choice("phase", p.Phase, phaseNames[ChinaMove:Over])
	// Faces come first, since they decide stacking points.
	for i, id := range limited(&c, "disrupted", p.Disrupted, MaxUnits) {
		path := item("disrupted", i)
		_, placed := p.Units[id]
		switch u, known := c.unit(r, path, id); {
		case !known:
		case !r.backed.Has(u):
			c.fault(path, noBack("unit", id))
		case !placed:
			c.fault(path, notOnMap("unit", id))
		default:
			s.disrupted = s.disrupted.With(u)
		}
	}
	for _, id := range limited(&c, "units", slices.Sorted(maps.Keys(p.Units)), MaxUnits) {
		path := "units." + id
		u, known := c.unit(r, path, id)
		space := c.space(r.board, path, p.Units[id])
		if !known || space == hex.Nowhere {
			continue
		}
		if why := s.stackingRefusal(u, space); why != nil {
			c.fault(path, why)
		} else {
			s.put(u, space)
		}
	}
	if len(c.faults) > 0 {
		return nil, c.faults
	}
	s.begin(ChinaMove + Phase(phase))
	return s, nil
}

func (c *checker) unit(r *Rules, path, id string) (Unit, bool) {
	u, known := r.findUnit(id)
	if !known {
		c.fault(path, noSuchUnit("value", shorten(id), "nearest", r.allIDs()))
	}
	return u, known
}
