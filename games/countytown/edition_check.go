package countytown

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sandtable-games/sandtable/game"
)

var (
	outOfRange  = phrases.Add("fault.out_of_range", "", "{{value}} is out of range; write a number from {{least}} to {{most}}")
	tooMany     = phrases.Add("fault.too_many", "", "this list has {{count}} items, and the limit is {{limit}}; remove some")
	notAChoice  = phrases.Add("fault.not_a_choice", "", "\"{{value}}\" is not known here; write one of {{choices}}")
	nameTooLong = phrases.Add("fault.name_too_long", "", "a name may have at most {{limit}} characters; shorten it")
	noColumns   = phrases.Add("fault.no_columns", "C7.3", "the table has no columns; list their headings, such as [-1, 0, 1]")
	columnGap   = phrases.Add("fault.column_gap", "C7.3", "the headings must rise by one, but {{value}} follows {{previous}}; write {{expected}}")
	tableRows   = phrases.Add("fault.table_rows", "C7.5", "the table has {{count}} rows; give it one for each of the die's 6 faces")
	tableWidth  = phrases.Add("fault.table_width", "C7.3", "this row has {{count}} results; give it one for each of the {{columns}} columns")
)

// checker gathers faults, so that a file's owner sees them all at once.
type checker struct{ faults game.Faults }

func (c *checker) fault(path string, why *game.Phrase) { c.faults.Add(why, "%s", path) }

func item(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }

// number returns value, or the nearest in range.
func (c *checker) number(path string, value, least, most int) int {
	if value < least || value > most {
		c.fault(path, outOfRange("value", value, "least", least, "most", most))
	}
	return min(max(value, least), most)
}

// choice returns the place of value among choices, if it has one.
func (c *checker) choice(path, value string, choices []string) (int, bool) {
	i := slices.Index(choices, value)
	if i < 0 {
		c.fault(path, notAChoice("value", shorten(value), "choices", strings.Join(choices, ", ")))
	}
	return max(i, 0), i >= 0
}

// option is a choice that may be left out, for the first.
func (c *checker) option(path, value string, choices ...string) int {
	if value == "" {
		return 0
	}
	i, _ := c.choice(path, value, choices)
	return i
}

func (c *checker) names(path string, names game.Names) {
	for _, name := range [][2]string{{"en", names.En}, {"zh", names.Zh}, {"ja", names.Ja}} {
		if utf8.RuneCountInString(name[1]) > maxNameLength {
			c.fault(path+"."+name[0], nameTooLong("limit", maxNameLength))
		}
	}
}

// limited returns as much of a list as its limit allows.
func limited[T any](c *checker, path string, list []T, limit int) []T {
	if len(list) > limit {
		c.fault(path, tooMany("count", len(list), "limit", limit))
		return list[:limit]
	}
	return list
}

// compiler turns a draft into rules.
type compiler struct {
	checker
	draft *draft
	rules *Rules
}

// Compile checks the draft and returns its rules, or else every fault in it.
func (d *draft) Compile() (game.Rules, game.Faults) {
	c := &compiler{draft: d, rules: new(Rules)}
	c.rules.turns = c.number("turns", d.Turns, 1, maxTurns)
	c.rules.shells = c.number("shells", d.Shells, 0, maxShells)
	c.compileMap()
	c.compileUnits()
	c.checkSetup()
	c.compileTable()
	c.compileSwitches()
	c.compileGoal()
	if len(c.faults) > 0 {
		return nil, c.faults
	}
	c.rules.buildPathTable()
	return c.rules, nil
}

func (c *compiler) compileTable() {
	columns := limited(&c.checker, "columns", c.draft.Columns, maxColumns)
	if len(columns) == 0 {
		c.fault("columns", noColumns())
		return
	}
	c.rules.firstColumn = c.number("columns[0]", columns[0], -maxHeading, maxHeading)
	for i := 1; i < len(columns); i++ {
		// One wrong heading, or one left out, is one fault.
		if expected := columns[i-1] + 1; columns[i] != expected && columns[i] != columns[0]+i {
			c.fault(item("columns", i), columnGap("value", columns[i], "previous", columns[i-1], "expected", expected))
		}
	}
	if len(c.draft.Table) != dieFaces {
		c.fault("table", tableRows("count", len(c.draft.Table)))
	}
	c.rules.table = make([][dieFaces]Result, len(columns))
	for face, row := range c.draft.Table[:min(len(c.draft.Table), dieFaces)] {
		path := item("table", face)
		if len(row) != len(c.draft.Columns) {
			c.fault(path, tableWidth("count", len(row), "columns", len(c.draft.Columns)))
		}
		for i, cell := range row[:min(len(row), len(columns))] {
			result, _ := c.choice(item(path, i), cell, resultNames)
			c.rules.table[i][face] = Result(result)
		}
	}
}

func (c *compiler) compileSwitches() {
	d := c.draft
	c.rules.switches = switches{
		handicap:      handicap(c.option("handicap", d.Handicap, handicapNames...)),
		hitAll:        c.option("hits", d.Hits, "one", "all") == 1,
		oneHexMove:    d.OneHexMove,
		retreatLength: 1,
		advance:       advanceRule(c.option("advance", d.Advance, advanceNames...)),
		recovery:      recoveryRule(c.option("recovery", d.Recovery, recoveryNames...)),
	}
	if d.RetreatLength != nil {
		c.rules.switches.retreatLength = c.number("retreat_length", *d.RetreatLength, 1, maxRetreatLength)
	}
}
