package game

// Game is one game in all its editions.
type Game struct {
	// Name is how records and commands name the game.
	Name string
	// BuiltIn lists the editions that ship with it. The first is the default.
	BuiltIn []BuiltIn
	// NewDraft returns a blank edition to read a file into.
	NewDraft func() Draft
	// Phrases holds all that the game says to people.
	Phrases *Phrasebook
}

// BuiltIn is an edition's file, which may extend one listed before it.
type BuiltIn struct {
	Name string
	YAML []byte
}

// Heading is the start of every edition file.
type Heading struct {
	Format int    `json:"format" doc:"The version of the file format: 1."`
	Game   string `json:"game" doc:"The game that this edition is for."`
	Name   string `json:"name" text:"free" doc:"What to call this edition."`
}

func (h *Heading) heading() *Heading { return h } //nolint:unused // Each game's draft gains it by embedding.

// Names holds a name in each language. Any may be missing.
type Names struct {
	En string `json:"en,omitempty" text:"free" doc:"English."`
	Zh string `json:"zh,omitempty" text:"free" doc:"Simplified Chinese."`
	Ja string `json:"ja,omitempty" text:"free" doc:"Japanese."`
}

// Draft is an edition as written: a pointer to a struct that embeds Heading.
//
// Drafts and positions are made of structs, pointers, slices, arrays, maps with string keys, int,
// bool and string. These tags say how a field is read:
//
//	json:"key"       its key, which is matched in any letter case
//	required:"true"  it may not be left out
//	text:"upper"     its strings are put in upper case; "free" keeps them as typed; the default is lower case
//	keys:"upper"     likewise for a map's keys
//	enum:"a,b"       its strings must be among these
//	doc:"…"          its description in the JSON Schema
type Draft interface {
	// Compile checks the draft and returns its rules, or else every fault in it.
	Compile() (Rules, Faults)
	heading() *Heading
}

// Rules is a checked edition, from which games start. It never changes, so games may share it.
type Rules interface {
	// Players returns how many may play.
	Players() (fewest, most int)
	// Start returns the state before the first move, for a number of players within that range.
	Start(players int) State
	// NewPosition returns a blank position to read into, or nil if the game has none.
	NewPosition() Position
	// Layout builds what a client needs to draw this edition, as a value for encoding/json.
	Layout() any
}

// Position is a game in progress as written by hand: a pointer to a struct, tagged like a Draft.
type Position interface {
	// Start checks the position and returns its state, or else every fault in it.
	Start() (State, Faults)
}
