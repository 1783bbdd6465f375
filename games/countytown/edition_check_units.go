package countytown

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

var (
	noUnits         = phrases.Add("fault.no_units", "C2", "there are no units; list at least one")
	badID           = phrases.Add("fault.unit_id", "", "\"{{value}}\" cannot be a unit's id; use 1 to {{limit}} small letters, digits, - or _, with no spaces")
	duplicateID     = phrases.Add("fault.duplicate_id", "", "two units have the id {{value}}; rename one")
	wrongFaction    = phrases.Add("fault.wrong_faction", "C4", "a {{group}} unit cannot be {{faction}}, which is of the other side; make it {{choices}}, or change its group")
	needsStartHex   = phrases.Add("fault.needs_at", "C4", "a regular needs a starting hex; add one, such as at: D8")
	needsNoStartHex = phrases.Add("fault.needless_at", "C4", "only regulars have a starting hex, as players place the rest; remove it")
	startHexTaken   = phrases.Add("fault.at_taken", "C2", "{{other}} already starts on {{space}} and fills it; choose another hex")
	japaneseGun     = phrases.Add("fault.japanese_gun", "C7.4", "only China has shells; remove artillery from this unit")
	chineseRaiders  = phrases.Add("fault.chinese_raiders", "C10", "the raiders are Japan's; remove raiders from this unit")
	setupDeadlock   = phrases.Add("fault.setup", "C4", "the set-up cannot always be completed: the {{count}} {{group}} units may run out of room on their {{spaces}} free spaces; use fewer units or free more spaces")
)

func unfitForID(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) && r != '_' && r != '-' }

func (c *compiler) compileUnits() {
	if len(c.draft.Units) == 0 {
		c.fault("units", noUnits())
	}
	for i, unit := range limited(&c.checker, "units", c.draft.Units, MaxUnits) {
		c.compileUnit(item("units", i), unit)
	}
}

func (c *compiler) compileUnit(path string, unit unitDraft) {
	r := c.rules
	// An id must survive the way that typed moves are tidied.
	if utf8.RuneCountInString(unit.ID) > maxIDLength || unit.ID == "" || strings.ContainsFunc(unit.ID, unfitForID) || game.NormalMove(unit.ID) != unit.ID {
		c.fault(path+".id", badID("value", shorten(unit.ID), "limit", maxIDLength))
	} else if _, taken := r.findUnit(unit.ID); taken {
		c.fault(path+".id", duplicateID("value", unit.ID))
	}
	group, groupKnown := c.choice(path+".group", unit.Group, groupNames)
	faction, factionKnown := c.choice(path+".faction", unit.Faction, factionNames)
	counter := Counter{
		ID: unit.ID, Side: Group(group).side(), Group: Group(group), Faction: Faction(faction),
		Front: c.face(path+".front", unit.Front), HasBack: unit.Back != nil,
		Artillery: unit.Artillery, Raiders: unit.Raiders, DefenceOnly: unit.DefenceOnly,
	}
	if counter.HasBack {
		counter.Back = c.face(path+".back", *unit.Back)
	}
	r.startHexes[len(r.counters)] = hex.Nowhere
	if groupKnown {
		if factionKnown && counter.Faction.side() != counter.Side {
			choices := factionNames[2*counter.Side] + " / " + factionNames[2*counter.Side+1]
			c.fault(path+".faction", wrongFaction("group", unit.Group, "faction", unit.Faction, "choices", choices))
		}
		if unit.Artillery && counter.Side == Japan {
			c.fault(path+".artillery", japaneseGun())
		}
		if unit.Raiders && counter.Side == China {
			c.fault(path+".raiders", chineseRaiders())
		}
		r.startHexes[len(r.counters)] = c.startHex(path, counter.Group, unit.At)
	}
	r.appearances = append(r.appearances, c.appearance(path, unit))
	r.addUnit(counter)
}

func (c *compiler) face(path string, figures [2]int) Face {
	return Face{c.number(item(path, 0), figures[0], 0, maxStrength), c.number(item(path, 1), figures[1], 0, maxMovement)}
}

// startHex returns a regular's starting hex.
func (c *compiler) startHex(path string, group Group, at string) hex.Space {
	if group != Regular || at == "" {
		if group == Regular {
			c.fault(path, needsStartHex())
		} else if at != "" {
			c.fault(path+".at", needsNoStartHex())
		}
		return hex.Nowhere
	}
	space := c.hex(c.rules.board, path+".at", at)
	for other := range c.rules.groups[Regular].All() {
		if space != hex.Nowhere && c.rules.startHexes[other] == space {
			c.fault(path+".at", startHexTaken("other", c.rules.id(other), "space", spaceNames[space]))
			break
		}
	}
	return space
}

func (c *compiler) appearance(path string, unit unitDraft) appearance {
	usual := "infantry"
	if unit.Artillery {
		usual = "artillery"
	} else if unit.Group == groupNames[Guerrilla] {
		usual = "irregular"
	}
	l := appearance{symbol: symbolNames[c.option(path+".symbol", cmp.Or(unit.Symbol, usual), symbolNames...)]}
	if unit.Name != nil {
		c.names(path+".name", *unit.Name)
		l.name = new(*unit.Name)
	}
	return l
}

// checkSetup makes sure that no order of legal placements leaves a unit with nowhere to go.
// It counts in stacking points: a unit of the same alliance uses up 1 of a space's 2, and any other unit both.
func (c *compiler) checkSetup() {
	r, board := c.rules, c.rules.board
	if board.Ring.Count() < 6 {
		return
	}
	startHexes := hex.Of(r.startHexes[:len(r.counters)]...)
	for group := Besieger; group <= Relief; group++ {
		free := board.startingSpaces(group).Minus(startHexes)
		// Of the earlier groups, only the besiegers can stand in this one's way, and only on the ring.
		var besiegers Units
		if group > Besieger {
			besiegers = r.groups[Besieger]
		}
		for _, alliance := range r.alliances {
			uses := func(units Units) int { return (units & alliance).Count() + stackingLimit*(units&^alliance).Count() }
			room := stackingLimit*free.Count() - min(uses(besiegers), stackingLimit*free.And(board.Ring).Count())
			if units := r.groups[group]; units&alliance != 0 && uses(units) > room {
				path := "units"
				if group == Relief {
					path = "entries"
				}
				c.fault(path, setupDeadlock("count", units.Count(), "group", groupNames[group], "spaces", free.Count()))
				break
			}
		}
	}
}
