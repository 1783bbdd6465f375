package api

import (
	"encoding/json"
	"fmt"

	"github.com/sandtable-games/sandtable/internal/teaching"
)

// Ladder is a game's scenarios.
type Ladder struct {
	Scenarios []Scenario `json:"scenarios" nullable:"false" doc:"In the order in which to play them. A game may have none."`
}

// Scenario is a short game for a newcomer. Its seats and record open a table as they are.
type Scenario struct {
	ID       string          `json:"id"`
	Seat     string          `json:"seat" doc:"The player's."`
	Opponent string          `json:"opponent" doc:"The level of the bot in every other seat."`
	Seats    []string        `json:"seats" nullable:"false" doc:"In seat order: human, or bot: and the opponent."`
	Record   json.RawMessage `json:"record" doc:"Where it starts, with its edition in full."`
}

// Ladder lists a game's scenarios.
func (s *Service) Ladder(gameName string) (Ladder, error) {
	kit, err := s.Games.Kit(gameName)
	if err != nil {
		return Ladder{}, NotFound()
	}
	ladder := Ladder{[]Scenario{}}
	for _, each := range teaching.Of(kit).Ladder {
		scenario, err := s.describeScenario(each)
		if err != nil {
			// The fault is the program's, so it must not reach the caller as a refusal.
			return Ladder{}, fmt.Errorf("the scenario %s: %s", each.ID, err.Error())
		}
		ladder.Scenarios = append(ladder.Scenarios, scenario)
	}
	return ladder, nil
}

func (s *Service) describeScenario(from teaching.Scenario) (Scenario, error) {
	record, err := s.Games.ReadRecord(from.Record, nil)
	if err != nil {
		return Scenario{}, err
	}
	start, err := record.Start()
	if err != nil {
		return Scenario{}, err
	}
	scenario := Scenario{ID: from.ID, Seat: from.Seat, Opponent: from.Opponent}
	for _, seat := range start.Seats() {
		kind := "bot:" + from.Opponent
		if seat == from.Seat {
			kind = "human"
		}
		scenario.Seats = append(scenario.Seats, kind)
	}
	scenario.Record, err = json.Marshal(record)
	return scenario, err
}
