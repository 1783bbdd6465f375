package review

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
	"github.com/sandtable-games/sandtable/internal/match"
)

// RecordForm says what a record is to hold.
type RecordForm struct {
	Names bool `query:"names" doc:"Add the players' names."`
	Moves int  `query:"moves" minimum:"0" doc:"Hold at most this many first moves; the default is all."`
}

// RecordOf returns a table's record. It holds the dice's seed only when the game is over.
func RecordOf(s *match.Snapshot, form RecordForm) *game.Record {
	record := s.Origin.Record
	record.Moves = s.Texts(cmp.Or(form.Moves, len(s.Moves)))
	if form.Names && slices.ContainsFunc(s.Seats, func(o match.Occupant) bool { return o.Name != "" }) {
		for i := range s.Seats {
			record.Names = append(record.Names, s.Seats[i].Name)
		}
	}
	if s.Over() {
		seed := s.Terms.Seed
		record.Dice = &game.Proof{Commitment: dice.Commitment(seed), Seed: seed, Entropy: s.Entropy(), Unchecked: len(s.Terms.Given)}
	}
	return &record
}

// DiceCheck is the result of checking a finished game's dice.
type DiceCheck struct {
	Valid      bool     `json:"valid"`
	Fault      string   `json:"fault,omitempty"`
	Checked    int      `json:"checked" doc:"How many of chance's moves were checked."`
	Unchecked  int      `json:"unchecked" doc:"How many first moves came from a record."`
	Commitment string   `json:"commitment"`
	Seed       string   `json:"seed"`
	Entropy    []string `json:"entropy" nullable:"false"`
}

// CheckDice returns nil for a record that says nothing of its dice.
func CheckDice(record *game.Record) *DiceCheck {
	proof := record.Dice
	if proof == nil {
		return nil
	}
	check := &DiceCheck{Unchecked: proof.Unchecked, Commitment: proof.Commitment, Seed: proof.Seed, Entropy: append([]string{}, proof.Entropy...)}
	var err error
	check.Checked, err = dice.Verify(record)
	if check.Valid = err == nil; !check.Valid {
		check.Fault = err.Error()
	}
	return check
}
