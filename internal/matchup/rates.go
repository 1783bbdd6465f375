// Package matchup chooses an opponent and a handicap for a person, from the bots' measured win rates
// and that person's results. The person is taken to play like some bot, or somewhere between two.
package matchup

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

// Matchup is a game as one player meets it.
type Matchup struct {
	Edition  string `json:"edition" maxLength:"100" doc:"A built-in edition's name."`
	Players  int    `json:"players"`
	Handicap string `json:"handicap,omitempty" maxLength:"100" doc:"The value of that edition key."`
	Seat     string `json:"seat" maxLength:"100"`
	Opponent string `json:"opponent,omitempty" maxLength:"100" doc:"The level in every other seat. Absent between people."`
}

// setting is a matchup without who plays it.
type setting struct {
	edition  string
	players  int
	handicap string
}

func (m Matchup) setting() setting { return setting{m.Edition, m.Players, m.Handicap} }

// cell is one level against another, as indexes of bot.Levels. Where sides differ, the player has the first seat.
type cell struct {
	setting
	player, opponent int
}

type count struct {
	cell
	games, wins float64
}

// Rates is what was measured of one game.
type Rates struct {
	// sides names the seats of a two-player game in which they differ. It is nil where seats are alike.
	sides []string
	// settings are those that were measured, in the table's order.
	settings []setting
	// logOdds is of the player's winning, in every cell of every setting.
	logOdds map[cell]float64
}

// Read reads a kit's win rates. A game without any has rates that know no matchup.
func Read(kit bot.Kit) (*Rates, error) {
	lines, err := csv.NewReader(bytes.NewReader(teaching.Of(kit).WinRates)).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s's win rates: %w", kit.Game.Name, err)
	}
	r := new(Rates)
	var counts []count
	for i := 1; i < len(lines); i++ {
		c, ok := readCount(lines[i])
		if !ok {
			return nil, fmt.Errorf("%s's win rates: cannot read line %d", kit.Game.Name, i+1)
		}
		if counts = append(counts, c); !slices.Contains(r.settings, c.setting) {
			r.settings = append(r.settings, c.setting)
		}
		if seat := lines[i][3]; seat != "" && r.sides == nil {
			edition, err := kit.Game.Edition(c.edition)
			if err != nil {
				return nil, err
			}
			r.sides = edition.Rules.Start(c.players).Seats()
		}
	}
	r.fill(counts)
	return r, nil
}

// readCount reads edition, players, handicap, seat, player, opponent, games and wins.
func readCount(line []string) (c count, ok bool) {
	if len(line) != 8 {
		return c, false
	}
	players, _ := strconv.Atoi(line[1])
	games, _ := strconv.Atoi(line[6])
	wins, err := strconv.Atoi(line[7])
	c = count{cell{setting{line[0], players, line[2]}, levelOf(line[4]), levelOf(line[5])}, float64(games), float64(wins)}
	return c, err == nil && players >= 2 && (line[3] == "" || players == 2) && min(c.player, c.opponent, wins) >= 0 && wins <= games
}

func levelOf(name string) int { return slices.Index(bot.Levels, name) }

// Knows reports whether a matchup's edition, players, handicap and seat were measured.
func (r *Rates) Knows(m Matchup) bool {
	return slices.Contains(r.settings, m.setting()) && (r.sides == nil || slices.Contains(r.sides, m.Seat)) &&
		(m.Opponent == "" || levelOf(m.Opponent) >= 0)
}

// chance returns how often a player wins a known matchup, of the games that somebody wins.
// Both skills are places among bot.Levels, and may lie between two.
func (r *Rates) chance(m Matchup, player, opponent float64) float64 {
	if r.sides != nil && m.Seat != r.sides[0] {
		m.Seat = r.sides[0]
		return 1 - r.chance(m, opponent, player)
	}
	return logistic(between(player, func(p int) float64 {
		return between(opponent, func(o int) float64 { return r.logOdds[cell{m.setting(), p, o}] })
	}))
}

// between interpolates a function of whole numbers.
func between(x float64, at func(int) float64) float64 {
	whole, part := math.Modf(x)
	if part == 0 {
		return at(int(whole))
	}
	return (1-part)*at(int(whole)) + part*at(int(whole)+1)
}

func logistic(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

func logit(chance float64) float64 { return math.Log(chance / (1 - chance)) }
