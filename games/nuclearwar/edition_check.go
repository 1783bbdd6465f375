package nuclearwar

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sandtable-games/sandtable/game"
)

var (
	outOfRange    = phrases.Add("fault.range", "", "{{value}} is out of range; use a number from {{least}} to {{most}}")
	tooMany       = phrases.Add("fault.too_many", "", "there are {{number}} entries; keep at most {{most}}")
	badID         = phrases.Add("fault.bad_id", "", "\"{{id}}\" cannot be an id; use lower-case letters, digits, - and _ with no spaces, in 1 to {{most}} bytes")
	repeatedID    = phrases.Add("fault.repeated_id", "", "\"{{id}}\" is already the id of {{first}}; rename one of them")
	longName      = phrases.Add("fault.long_name", "", "this name is too long; keep it to {{most}} characters")
	notAmong      = phrases.Add("fault.not_among", "", "\"{{word}}\" is not known here; use one of: {{choices}}")
	repeatedValue = phrases.Add("fault.repeated_value", "", "population cards of {{value}} are listed twice; add the copies together")
	dealLength    = phrases.Add("fault.deal_length", "N1", "deal needs 1 to 5 numbers: the population cards for each of 2, 3, 4, 5 and 6 players")
	fewPeople     = phrases.Add("fault.few_population_cards", "N1", "{{players}} players need {{need}} population cards, and there are {{have}}; add copies or deal fewer")
	manyCards     = phrases.Add("fault.many_cards", "", "there are {{have}} cards; remove copies until there are at most {{most}}")
	manyKinds     = phrases.Add("fault.many_kinds", "", "there are {{have}} kinds of card; keep at most {{most}}")
	fewCards      = phrases.Add("fault.few_cards", "N1", "too few cards: {{players}} players need {{need}} that are not secrets, and there are {{have}}; add copies, or shorten deal to seat fewer players")
	noSuchCarrier = phrases.Add("fault.unknown_carrier", "N6", "\"{{id}}\" is not a carrier; did you mean \"{{nearest}}\"?")
	noCarriers    = phrases.Add("fault.no_carriers", "N6", "\"{{id}}\" is not a carrier, since the edition has none; remove it")
	idleAmount    = phrases.Add("fault.idle_amount", "N5", "this secret always costs one turn; remove its amount")
)

// checker gathers the faults of a draft or a position.
type checker struct {
	*draft
	faults game.Faults
	// chances holds how likely each result is, once the table has been read.
	chances []float64
}

// within reports whether a number is in range, and notes a fault if not.
func (c *checker) within(value, least, most int, format string, args ...any) bool {
	if value < least || value > most {
		c.faults.Add(outOfRange("value", value, "least", least, "most", most), format, args...)
		return false
	}
	return true
}

// copies returns a number of copies, or 0 with a fault, so that sums cannot overflow.
func (c *checker) copies(copies int, format string, args ...any) int {
	if !c.within(copies, 0, maxCards, format+".copies", args...) {
		return 0
	}
	return copies
}

// checkID checks an id and its names. seen holds where each id so far stands.
func (c *checker) checkID(id string, names *game.Names, path string, seen map[string]string) {
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	switch first, repeated := seen[id]; {
	case id == "" || len(id) > maxIDBytes || strings.ContainsFunc(id, odd) || game.NormalMove(id) != id:
		c.faults.Add(badID("id", id, "most", maxIDBytes), "%s.id", path)
	case repeated:
		c.faults.Add(repeatedID("id", id, "first", first), "%s.id", path)
	default:
		seen[id] = path
	}
	if names == nil {
		return
	}
	for _, name := range [][2]string{{"en", names.En}, {"zh", names.Zh}, {"ja", names.Ja}} {
		if utf8.RuneCountInString(name[1]) > maxNameLetters {
			c.faults.Add(longName("most", maxNameLetters), "%s.names.%s", path, name[0])
		}
	}
}

func (c *checker) checkPopulation() {
	if len(c.Population) > maxPopulationKinds {
		c.faults.Add(tooMany("number", len(c.Population), "most", maxPopulationKinds), "population")
	}
	total, seen := 0, map[int]bool{}
	for i, card := range c.Population {
		if c.within(card.Value, 1, maxFigure, "population[%d].value", i) && seen[card.Value] {
			c.faults.Add(repeatedValue("value", card.Value), "population[%d].value", i)
		}
		seen[card.Value] = true
		total += c.copies(card.Copies, "population[%d]", i)
	}
	if total > maxCards {
		c.faults.Add(manyCards("have", total, "most", maxCards), "population")
	}
	if len(c.Deal) == 0 || len(c.Deal) > mostPlayers-1 {
		c.faults.Add(dealLength(), "deal")
		return
	}
	for i, each := range c.Deal {
		if players := i + fewestPlayers; c.within(each, 1, maxCards, "deal[%d]", i) && each*players > total {
			c.faults.Add(fewPeople("players", players, "need", each*players, "have", total), "deal[%d]", i)
		}
	}
}

func (c *checker) checkCards(entries []cardEntry) {
	if len(entries) > maxKinds {
		c.faults.Add(manyKinds("have", len(entries), "most", maxKinds), "%s", entries[maxKinds].path)
		entries = entries[:min(len(entries), 2*maxKinds)]
	}
	total, plain, seen := 0, 0, map[string]string{}
	for _, e := range entries {
		c.checkID(e.ID, e.names, e.path, seen)
		c.checkFigures(e)
		copies := c.copies(e.Copies, "%s", e.path)
		if total += copies; e.Class != Secret {
			plain += copies
		}
	}
	if total > maxCards {
		commonest := slices.MaxFunc(entries, func(a, b cardEntry) int { return min(a.Copies, maxCards) - min(b.Copies, maxCards) })
		c.faults.Add(manyCards("have", total, "most", maxCards), "%s.copies", commonest.path)
	}
	if players := min(max(len(c.Deal)+1, fewestPlayers), mostPlayers); plain < players*cardsPerPlayer {
		c.faults.Add(fewCards("players", players, "need", players*cardsPerPlayer, "have", plain), "warheads")
	}
}

func (c *checker) checkFigures(e cardEntry) {
	switch {
	case e.Class == Warhead:
		c.within(e.Megatons, 1, maxFigure, "%s.megatons", e.path)
		c.within(e.kills, 0, maxFigure, "%s.kills", e.path)
	case e.Class == Carrier:
		c.within(e.Capacity, 1, maxFigure, "%s.capacity", e.path)
	case e.Class == AntiMissile:
		c.checkStops(e)
	case e.Class == Secret && e.Effect == 0:
		c.faults.Add(notAmong("word", e.effect, "choices", strings.Join(effectNames[1:], ", ")), "%s.effect", e.path)
	case e.Effect == Skip || e.Effect == SkipSelf:
		if e.Amount != 0 {
			c.faults.Add(idleAmount(), "%s.amount", e.path)
		}
	default:
		c.within(e.Amount, 1, maxFigure, "%s.amount", e.path)
	}
}

func (c *checker) checkStops(e cardEntry) {
	if len(e.stops) > maxKinds {
		c.faults.Add(tooMany("number", len(e.stops), "most", maxKinds), "%s.stops", e.path)
		return
	}
	var carriers []string
	for _, carrier := range c.Carriers[:min(len(c.Carriers), maxKinds)] {
		carriers = append(carriers, carrier.ID)
	}
	for i, id := range e.stops {
		switch {
		case len(carriers) == 0:
			c.faults.Add(noCarriers("id", id), "%s.stops[%d]", e.path, i)
		case !slices.Contains(carriers, id):
			c.faults.Add(noSuchCarrier("id", id, "nearest", carriers), "%s.stops[%d]", e.path, i)
		}
	}
}
