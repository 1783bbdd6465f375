package api

import (
	"context"
	"encoding/json"
	"math"
	"slices"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/matchup"
)

// handicapKey is the one edition key that an offer may change.
const handicapKey = "handicap"

// PastResults is what a player brings to be matched by. The server keeps none of it.
type PastResults struct {
	Results []matchup.PlayerResult `json:"results,omitempty" nullable:"false" maxItems:"20" doc:"What this call gave after the caller's earlier games, oldest first."`
}

// NextGames is what to play after a game. It is empty for a game that was not played from the start
// of a measured edition, by one person against bots or by two people.
type NextGames struct {
	Result *matchup.PlayerResult `json:"result,omitempty" doc:"To keep for later calls. Absent if the game says nothing of the caller's strength."`
	Even   *NextGame             `json:"even,omitempty" doc:"The game that comes nearest to an equal share of wins. Between people, absent if that is the one just played."`
	Easier *NextGame             `json:"easier,omitempty" doc:"After a game that the caller did not win against bots, unless none is easier."`
}

// NextGame is an offer, with the request that opens its table.
type NextGame struct {
	matchup.Offer
	Setup Setup `json:"setup"`
}

func (s *Service) readRates() (map[string]*matchup.Rates, error) {
	all := map[string]*matchup.Rates{}
	for _, kit := range s.config.Kits {
		rates, err := matchup.Read(kit)
		if err != nil {
			return nil, err
		}
		all[kit.Game.Name] = rates
	}
	return all, nil
}

// NextGames offers a seated player an even match and an easier one, once the game is over.
func (s *Service) NextGames(ctx context.Context, caller Caller, past PastResults) (next NextGames, err error) {
	at, err := s.read(ctx, caller)
	if err == nil {
		err = match.RequireSeat(at.seat)
	}
	if err == nil && !at.Over() {
		err = stillHidden()
	}
	if err != nil {
		return next, err
	}
	all, err := s.rates()
	if err != nil {
		return next, err
	}
	var keys map[string]any
	if err := remarshal(at.Origin.Record.Edition, &keys); err != nil {
		return next, err
	}
	rates := all[at.Origin.Record.Edition.Game.Name]
	played, ok := matchupAt(at, keys)
	if !ok || !rates.Knows(played) || at.Ending != nil {
		return next, nil
	}
	result := matchup.PlayerResult{Matchup: played, Won: at.State.Winners().Has(at.seat)}
	if played.Opponent == "" {
		past.Results = []matchup.PlayerResult{result} // Earlier games may have been against other people.
	} else if showsStrength(at) {
		next.Result, past.Results = &result, append(slices.Clip(past.Results), result)
	}
	even, easier := rates.After(played, result.Won, past.Results)
	if played.Opponent == "" && even.Matchup == played {
		even = nil
	}
	if next.Even, err = nextGame(at, keys, even); err == nil {
		next.Easier, err = nextGame(at, keys, easier)
	}
	return next, err
}

func remarshal(from, into any) error {
	written, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(written, into)
}

// matchupAt returns the game as the caller met it. Bots of several levels count as their mean.
func matchupAt(at seatSnapshot, edition map[string]any) (m matchup.Matchup, ok bool) {
	m = matchup.Matchup{Edition: at.Origin.Record.Edition.Name, Players: len(at.Seats), Seat: at.SeatName(at.seat)}
	if handicap, _ := edition[handicapKey].(string); handicap != "none" {
		m.Handicap = handicap
	}
	var bots, levels float64
	for _, seat := range at.Seats {
		if seat.Bot != "" {
			bots++
			levels += float64(slices.Index(bot.Levels, seat.Bot))
		}
	}
	if bots > 0 {
		m.Opponent = bot.Levels[int(math.Round(levels/bots))]
	}
	fromStart := at.Origin.Record.Position == nil && len(at.Terms.Given) == 0
	return m, fromStart && (int(bots) == m.Players-1 || m.Players == 2)
}

// showsStrength reports whether somebody won a game on the measured figures, which the caller played to its end.
func showsStrength(at seatSnapshot) bool {
	changed := slices.ContainsFunc(at.Origin.Changes, func(key string) bool { return key != handicapKey })
	return !changed && at.State.Winners() != 0 && at.Seats[at.seat].Preferences.StandIn == ""
}

// nextGame adds to an offer its table: the edition just played, with the offer's handicap.
func nextGame(at seatSnapshot, edition map[string]any, offer *matchup.Offer) (*NextGame, error) {
	if offer == nil {
		return nil, nil
	}
	next := &NextGame{*offer, Setup{Game: at.Origin.Record.Edition.Game.Name}}
	names := at.State.Seats()[:offer.Players]
	if !slices.Contains(names, next.Seat) {
		next.Seat = names[0] // It was among those left out.
	}
	for _, name := range names {
		kind := "bot:" + offer.Opponent
		if name == next.Seat || offer.Opponent == "" {
			kind = "human"
		}
		next.Setup.Seats = append(next.Setup.Seats, kind)
	}
	if delete(edition, handicapKey); offer.Handicap != "" {
		edition[handicapKey] = offer.Handicap
	}
	var err error
	next.Setup.Edition, err = json.Marshal(edition)
	return next, err
}
