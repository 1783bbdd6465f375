package api

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/internal/dice"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/testseed"
)

// Setup asks for a new table.
type Setup struct {
	Game      string          `json:"game,omitempty" doc:"Needed unless a record is given."`
	Edition   json.RawMessage `json:"edition,omitempty" doc:"A built-in edition's name, or an edition written in place."`
	Seats     []string        `json:"seats" nullable:"false" maxItems:"32" doc:"In seat order: human, or bot:random, bot:novice, bot:easy, bot:normal or bot:hard."`
	TimeLimit int             `json:"time_limit,omitempty" minimum:"0" maximum:"31536000" doc:"Seconds for a decision, after which a bot makes it."`
	Record    json.RawMessage `json:"record,omitempty" doc:"A record to play on from, with its own edition."`
	TurnLimit int             `json:"turn_limit,omitempty" minimum:"0" maximum:"31536000" doc:"Seconds for all of a seat's decisions in a row, after which a bot finishes the turn."`
	Pace      Pace            `json:"pace,omitempty" enum:"live,slow" doc:"Whether the game is for one sitting, which decides how soon a player counts as absent. The default is slow."`
	Listed    bool            `json:"listed,omitempty" doc:"Show the table in the lobby, and let anyone take an open seat."`
	Party     *match.Timing   `json:"party,omitempty" doc:"Make it a game night, with these times in milliseconds. At the live pace all screens then keep in step."`
}

// Pace is whether a game is for one sitting or for days.
type Pace string

// The paces.
const (
	Live Pace = "live"
	Slow Pace = "slow"
)

// PaceOf returns a table's pace.
func PaceOf(terms *match.Terms) Pace {
	if terms.Live {
		return Live
	}
	return Slow
}

// Invitation leads to a new table.
type Invitation struct {
	ID     string `json:"id"`
	Invite string `json:"invite" doc:"The secret that lets its holder take a seat."`
}

// Create opens a table.
func (s *Service) Create(ctx context.Context, setup Setup) (Invitation, error) {
	if setup.Listed && !s.config.Lobby {
		return Invitation{}, NoLobby()
	}
	terms := match.Terms{TimeLimit: setup.TimeLimit, TurnLimit: setup.TurnLimit, Live: setup.Pace == Live, Listed: setup.Listed, Party: setup.Party}
	for _, kind := range setup.Seats {
		level, isBot := strings.CutPrefix(kind, "bot:")
		switch {
		case kind == "human":
			terms.Bots = append(terms.Bots, "")
		case isBot && match.CheckLevel(level) == nil:
			terms.Bots = append(terms.Bots, level)
		default:
			return Invitation{}, badSeatKind("levels", strings.Join(bot.Levels, ", "))
		}
	}
	var from *match.Origin
	var err error
	if registry.Given(setup.Record) {
		from, terms.Given, err = s.branch(setup)
	} else {
		from, err = s.Games.EditionOrigin(setup.Game, setup.Edition, len(setup.Seats))
	}
	if err == nil && setup.Party != nil {
		err = setup.Party.Check(from.Start)
	}
	if err != nil {
		return Invitation{}, err
	}
	return s.openTable(ctx, from, terms)
}

// branch returns the origin and the moves of the record that a table is to play on from.
func (s *Service) branch(setup Setup) (*match.Origin, []string, error) {
	record, err := s.readRecord(setup.Record)
	if err != nil {
		return nil, nil, err
	}
	if registry.Given(setup.Edition) || setup.Game != "" && setup.Game != record.Edition.Game.Name {
		return nil, nil, recordClash()
	}
	from, err := s.Games.RecordOrigin(*record)
	if err == nil {
		err = registry.CheckSeats(from.Start, len(setup.Seats))
	}
	if err != nil {
		return nil, nil, err
	}
	given, err := match.NewMoveLog(from.Start, record.Moves)
	if err != nil {
		return nil, nil, err
	}
	if given.Over() {
		return nil, nil, recordIsOver()
	}
	return from, given.Texts(len(given.Moves)), nil
}

func (s *Service) openTable(ctx context.Context, from *match.Origin, terms match.Terms) (Invitation, error) {
	terms.Seed, terms.Invite = diceSeed(from, &terms), rand.Text()
	id, err := s.Tables.Create(ctx, from, terms)
	return Invitation{id, terms.Invite}, err
}

// diceSeed returns a new table's secret. In the test build it follows from what the table is, whatever was played before.
func diceSeed(from *match.Origin, terms *match.Terms) string {
	if testseed.Value == "" {
		return dice.NewSeed()
	}
	return hex.EncodeToString(match.HashSecret(fmt.Sprint(testseed.Value, string(from.Stored), terms.Given, terms.Bots)))
}
