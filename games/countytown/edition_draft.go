package countytown

import "github.com/sandtable-games/sandtable/game"

// An edition's limits, beside MaxUnits and the size of the grid.
const (
	maxTurns         = 50
	maxShells        = 99
	maxStrength      = 99
	maxMovement      = 20
	maxColumns       = 40
	maxHeading       = 999
	maxRoads         = 100
	maxListedSpaces  = 250
	maxRetreatLength = 3
	maxIDLength      = 24
	maxNameLength    = 60
)

// draft is an edition as written. A switch that is left out keeps the usual rule.
type draft struct {
	game.Heading
	Turns      int                   `json:"turns" required:"true" doc:"How many turns a game lasts: 1 to 50."`
	Shells     int                   `json:"shells" required:"true" doc:"How many shells the gun starts with: 0 to 99."`
	Rows       map[string][2]int     `json:"rows" required:"true" keys:"upper" doc:"The first and last column, from 1 to 20, of each row from A to L."`
	Town       string                `json:"town" required:"true" text:"upper" doc:"The town's hex. The six round it are the ring."`
	Entries    []string              `json:"entries" required:"true" text:"upper" doc:"The hexes where the relief starts."`
	Hills1     []string              `json:"hills1" text:"upper" doc:"Hills of level 1: cost 2, defence +1."`
	Hills2     []string              `json:"hills2" text:"upper" doc:"Hills of level 2: cost 3, defence +2."`
	Hills3     []string              `json:"hills3" text:"upper" doc:"Hills of level 3: cost 4, defence +3."`
	Roads      [][]string            `json:"roads" text:"upper" doc:"Each road's spaces in order. It may pass through town spaces."`
	Villages   []string              `json:"villages" text:"upper" doc:"Hexes drawn with a village. They change no rule."`
	PlaceNames map[string]game.Names `json:"place_names,omitempty" keys:"upper" doc:"Names for villages and other spaces."`
	Units      []unitDraft           `json:"units" required:"true" doc:"The counters: at most 48."`
	Columns    []int                 `json:"columns" required:"true" doc:"The headings of the results table: consecutive differences, rising."`
	Table      [][]string            `json:"table" required:"true" text:"upper" enum:"AE,AD,AR,NE,BD,DR,DD,DE" doc:"A row of results for each face of the die, 1 to 6."`

	Handicap      string `json:"handicap,omitempty" enum:"none,china,china2,china3,japan,japan2,japan3" doc:"The side in whose favour every fight moves: by one column, or by the 2 or 3 after its name. Default: none."`
	Hits          string `json:"hits,omitempty" enum:"one,all" doc:"Whether AD, DD and BD hit one unit of the owner's choice, or all in the fight. Default: one."`
	OneHexMove    bool   `json:"one_hex_move,omitempty" doc:"Whether a unit may always move one space, whatever the terrain costs. Default: false."`
	RetreatLength *int   `json:"retreat_length,omitempty" doc:"How many spaces away a retreat ends: 1 to 3. Default: 1."`
	Advance       string `json:"advance,omitempty" enum:"may,must,never" doc:"Whether attackers advance into a space that they have cleared. Default: may."`
	Recovery      string `json:"recovery,omitempty" enum:"away_from_enemy,outside_zones,always,never" doc:"Which disrupted units recover at the end of a turn. Default: away_from_enemy."`

	Goal *goalDraft `json:"goal,omitempty" doc:"What China must have done when the last turn ends. Default: clear the town and eliminate the raiders."`
}

// newDraft starts the optional lists empty, so that they are never written as null.
func newDraft() game.Draft {
	return &draft{Hills1: []string{}, Hills2: []string{}, Hills3: []string{}, Roads: [][]string{}, Villages: []string{}}
}

type unitDraft struct {
	ID          string      `json:"id" required:"true" doc:"What moves call the unit: letters, digits, - and _."`
	Group       string      `json:"group" required:"true" enum:"regular,besieger,garrison,guerrilla,relief" doc:"Where it starts. A regular fills its hex."`
	Faction     string      `json:"faction" required:"true" enum:"ccp,kmt,ija,puppet" doc:"Its army."`
	Front       [2]int      `json:"front" required:"true" doc:"Strength (0 to 99) and movement allowance (0 to 20)."`
	Back        *[2]int     `json:"back,omitempty" doc:"The same when disrupted. Without a back, a hit eliminates it."`
	At          string      `json:"at,omitempty" text:"upper" doc:"A regular's starting hex."`
	Artillery   bool        `json:"artillery,omitempty" doc:"China may fire a shell in a fight that it is in."`
	Raiders     bool        `json:"raiders,omitempty" doc:"China must eliminate it to win."`
	DefenceOnly bool        `json:"defence_only,omitempty" doc:"It never attacks."`
	Symbol      string      `json:"symbol,omitempty" enum:"infantry,cavalry,artillery,headquarters,irregular" doc:"The symbol on its counter. It changes no rule."`
	Name        *game.Names `json:"name,omitempty" doc:"The name on its counter."`
}

var symbolNames = []string{"infantry", "cavalry", "artillery", "headquarters", "irregular"}
