package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/internal/document"
)

// MaxMoves is the most moves that a record may hold. A table or a simulation stops a game there.
const MaxMoves = 20_000

var (
	playersMissing = Phrases.Add("fault.file.players_missing", "", `say how many play, from {{fewest}} to {{most}}, as in "players: {{fewest}}"`)
	playersRange   = Phrases.Add("fault.file.players_range", "", "this edition is for {{fewest}} to {{most}} players, not {{found}}")
	playersDiffer  = Phrases.Add("fault.file.players_differ", "", `the position has {{count}} players, not {{found}}; remove "players"`)
	noPositions    = Phrases.Add("fault.file.no_positions", "", "this game cannot start from a position")
	tooManyMoves   = Phrases.Add("fault.file.too_many_moves", "", "a record may hold at most {{limit}} moves")
	tooManyNames   = Phrases.Add("fault.file.too_many_names", "", "there are more names than the {{count}} players")
	unreadEdition  = Phrases.Add("fault.file.unread_edition", "", `"{{found}}" is neither a built-in edition ({{choices}}) nor a file that can be read: {{cause}}`)
)

// Record is one game. Replaying its moves gives its state, with no random numbers involved.
type Record struct {
	Edition *Edition
	// Players may be 0 with a Position, or where the edition allows only one number.
	Players int
	// Position is where the game starts, or nil for its set-up.
	Position Position
	Moves    []string
	Dice     *Proof
	// Names are the players' names in seat order, with "" for a bot or no name. They change nothing.
	Names []string
}

// Proof lets anyone check that a record's chance moves follow from a seed fixed before the game.
type Proof struct {
	Commitment string   `json:"commitment" required:"true" doc:"The hash of the seed, published before seats were taken."`
	Seed       string   `json:"seed,omitempty" doc:"The table's secret, in hexadecimal, shown when the game is over."`
	Entropy    []string `json:"entropy,omitempty" doc:"The randomness that each seat added, in hexadecimal."`
	Unchecked  int      `json:"unchecked,omitempty" doc:"How many moves at the start come from another game."`
}

// recordFile is a record as written, with its edition and position of type V.
type recordFile[V any] struct {
	Format   int      `json:"format" doc:"The version of the file format: 1."`
	Game     string   `json:"game" required:"true" doc:"The game that was played."`
	Edition  V        `json:"edition" doc:"A built-in edition's name, a file's path relative to the record, or an edition written in place."`
	Players  *int     `json:"players,omitempty" doc:"How many play, where the game allows several numbers and there is no position."`
	Position V        `json:"position,omitempty" doc:"Where the game starts, instead of its set-up."`
	Names    []string `json:"names,omitempty" text:"free" doc:"The players' names, in seat order."`
	Dice     *Proof   `json:"dice,omitempty" doc:"What is needed to check the chance moves."`
	Moves    []string `json:"moves" text:"free" doc:"Every decision and every outcome of chance, in order."`
}

// MarshalJSON writes the record with its edition in full.
func (r *Record) MarshalJSON() ([]byte, error) {
	file := recordFile[any]{Format: format, Game: r.Edition.Game.Name, Edition: r.Edition, Names: r.Names, Dice: r.Dice, Moves: append([]string{}, r.Moves...)}
	if fewest, most := r.Edition.Rules.Players(); r.Position != nil {
		file.Position = r.Position
	} else if fewest != most {
		file.Players = &r.Players
	}
	return json.Marshal(file)
}

// YAML writes the record with its edition in full.
func (r *Record) YAML() ([]byte, error) { return document.YAML(r) }

// ReadRecord reads a record in YAML or JSON, but does not replay it. If its edition is a path, open
// reads that file; with a nil open, paths are refused. The error is Faults.
func (c Catalog) ReadRecord(data []byte, open func(path string) ([]byte, error)) (*Record, error) {
	node, faults := c.parse(data)
	if faults != nil {
		return nil, faults
	}
	g, faults := c.gameOf(node)
	if faults != nil {
		return nil, faults
	}
	var file recordFile[*document.Node]
	bindFaults := fileFaults(document.Bind(node, &file)...)
	if len(file.Moves) > MaxMoves {
		return nil, faultAt(node, "moves", tooManyMoves("limit", MaxMoves))
	}
	record := &Record{Moves: file.Moves, Dice: file.Dice, Names: file.Names}
	if record.Edition, faults = g.recordEdition(file.Edition, open); faults != nil {
		faults = faults.prefixPaths(node, "edition")
	} else if !file.Position.Absent() {
		faults = record.readPosition(file.Position).prefixPaths(node, "position")
	}
	if faults = slices.Concat(bindFaults, faults); len(faults) > 0 {
		return nil, faults[:min(len(faults), document.MaxFaults)]
	}
	if why := record.readPlayers(file.Players); why != nil {
		return nil, faultAt(node, "players", why)
	}
	if len(record.Names) > record.Players {
		return nil, faultAt(node, "names", tooManyNames("count", record.Players))
	}
	return record, nil
}

func (g *Game) recordEdition(written *document.Node, open func(path string) ([]byte, error)) (*Edition, Faults) {
	node, path, faults := g.findRecordEdition(written, open)
	if faults != nil {
		return nil, faults
	}
	edition, faults := g.edition(node)
	faults.setFile(path)
	return edition, faults
}

// findRecordEdition returns a record's edition as written, and the path of its file if it has one of its own.
func (g *Game) findRecordEdition(written *document.Node, open func(path string) ([]byte, error)) (node *document.Node, path string, faults Faults) {
	if written.Absent() {
		return &document.Node{}, "", nil
	}
	if written.Shape != document.Scalar || open == nil || g.builtInIndex(written.Text) >= 0 {
		return written, "", nil
	}
	path = strings.TrimSpace(written.Text)
	data, err := open(path)
	if err != nil {
		return nil, "", Faults{{Phrase: *unreadEdition("found", document.Shorten(path), "choices", strings.Join(g.builtInNames(), ", "), "cause", err.Error())}}
	}
	node, faults = Catalog{g}.parse(data)
	faults.setFile(path)
	return node, path, faults
}

func (r *Record) readPosition(node *document.Node) Faults {
	if r.Position = r.Edition.Rules.NewPosition(); r.Position == nil {
		return Faults{{Phrase: *noPositions()}}
	}
	return bindAndCheck(node, r.Position, func() Faults {
		state, faults := r.Position.Start()
		if len(faults) == 0 {
			r.Players = len(state.Seats())
		}
		return faults
	})
}

func (r *Record) readPlayers(written *int) *Phrase {
	fewest, most := r.Edition.Rules.Players()
	switch {
	case r.Position != nil:
		if written != nil && *written != r.Players {
			return playersDiffer("count", r.Players, "found", *written)
		}
	case written == nil && fewest != most:
		return playersMissing("fewest", fewest, "most", most)
	case written == nil:
		r.Players = fewest
	case *written < fewest || *written > most:
		return playersRange("fewest", fewest, "most", most, "found", *written)
	default:
		r.Players = *written
	}
	return nil
}

// Start returns the state before the record's first move. The error is Faults.
func (r *Record) Start() (State, error) {
	if r.Position != nil {
		state, faults := r.Position.Start()
		if len(faults) > 0 {
			return state, faults
		}
		return r.checkFirstState(state)
	}
	checked, written := *r, &r.Players
	if r.Players == 0 {
		written = nil
	}
	if why := checked.readPlayers(written); why != nil {
		return nil, Faults{{Path: "players", Phrase: *why}}
	}
	return r.checkFirstState(r.Edition.Rules.Start(checked.Players))
}

// Replay returns the state after the record's last move, or a *MoveError. Unless each is nil, it is
// called before the first move and after every move, with a state that it must not keep or change.
func (r *Record) Replay(each func(moves int, state State)) (State, error) {
	state, err := r.Start()
	if err != nil {
		return nil, err
	}
	for made := 0; ; made++ {
		if each != nil {
			each(made, state)
		}
		if made == len(r.Moves) {
			return state, nil
		}
		m, err := ParseMove(state, r.Moves[made])
		if err != nil {
			why, ok := errors.AsType[*Phrase](err)
			if !ok {
				why = &Phrase{Text: err.Error()}
			}
			return nil, &MoveError{Number: made + 1, Move: r.Moves[made], Why: why}
		}
		state.Apply(m)
	}
}

// MoveError is a move of a record that the rules refuse.
type MoveError struct {
	// Number counts from 1.
	Number int
	Move   string
	Why    *Phrase
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d %q: %v", e.Number, document.Shorten(e.Move), e.Why)
}

// Unwrap returns the refusal.
func (e *MoveError) Unwrap() error { return e.Why }
