package countytown

import (
	"encoding/json"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown/solver"
)

// Edition names the edition that every puzzle is from.
const Edition = "reconstruction"

// Stored is a puzzle as puzzles.json holds it.
type Stored struct {
	ID    string `json:"id,omitempty"`
	Theme string `json:"theme,omitempty"`
	// Best, Obvious and Without are chances of winning: by the best play, after the obvious attack,
	// and by the best play that ignores the theme.
	Best    float64 `json:"best,omitempty"`
	Obvious float64 `json:"obvious"`
	Without float64 `json:"without"`
	// Difficulty is in bits: choosing at random finds a whole answer once in 2 to this power.
	Difficulty float64 `json:"difficulty,omitempty"`
	// Answer is one best line, with the rolls and replies that a player would meet.
	Answer   []string        `json:"answer,omitempty"`
	Source   Source          `json:"source"`
	Position json.RawMessage `json:"position"`
}

// Source is a game of `sandtable sim county-town --bots BOTS --seed SEED`, by its number.
type Source struct {
	Bots []string `json:"bots"`
	Seed uint64   `json:"seed"`
	Game int      `json:"game"`
}

// Start returns the puzzle's record with no moves, and its position.
func (s *Stored) Start(edition *game.Edition) (*game.Record, *solver.Position, error) {
	record := &game.Record{Edition: edition, Position: edition.Rules.NewPosition()}
	if err := json.Unmarshal(s.Position, record.Position); err != nil {
		return nil, nil, err
	}
	state, err := record.Start()
	if err != nil {
		return nil, nil, err
	}
	start, err := solver.Start(state.(*ct.State))
	return record, &start, err
}
