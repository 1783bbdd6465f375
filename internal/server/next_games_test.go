package server

import (
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/nuclearwar"
)

func withRealBots(set *setting) { set.calls.Kits = []bot.Kit{nuclearwar.Kit, countytown.Kit} }

func TestALostGameIsFollowedByAnEasierOne(t *testing.T) {
	s := newSite(t, withRealBots)
	spectator := s.open(object{"game": "county-town", "seats": []string{"human", "bot:novice"}})
	china := spectator.sit("china")
	china.call("POST /next", object{}).is(403)
	china.play("resign china")
	spectator.call("POST /next", object{}).is(401)
	next := china.call("POST /next", object{}).is(200,
		"result", object{"edition": "reconstruction", "players": 2, "seat": "china", "opponent": "novice", "won": false},
		"easier.opponent", "novice", "easier.handicap", "china", "easier.setup.seats", []string{"human", "bot:novice"})

	again := s.open(next.at("easier.setup").(map[string]any)).sit("china")
	again.rich().has("table.edition", "reconstruction", "table.changes", []string{"handicap"})
	again.play("resign china")
	again.call("POST /next", object{"results": []any{next.at("result")}}).is(200, "result.handicap", "china", "easier.handicap", "china2")
	again.call("POST /next", object{"results": slices.Repeat([]any{next.at("result")}, 21)}).is(422)
}

func TestWhichGamesAreFollowedByOffers(t *testing.T) {
	s := newSite(t, withRealBots)
	resigned := func(setup object) heard {
		china := s.open(setup).sit("china")
		china.play("resign china")
		return china.call("POST /next", object{}).is(200)
	}
	alone := []string{"human", "bot:easy"}
	resigned(skirmish(alone...)).lacks("result", "even", "easier")
	resigned(object{"game": "county-town", "seats": alone, "edition": object{"extends": "reconstruction", "name": "mine"}}).lacks("result", "even", "easier")
	resigned(object{"game": "county-town", "seats": alone, "edition": object{"extends": "reconstruction", "turns": 5}}).
		has("easier.setup.edition.turns", 5).lacks(`"result"`)

	table := s.open(humans("county-town", 2))
	china, japan := table.sit("china"), table.sit("japan")
	china.play("resign china")
	for _, person := range []guest{china, japan} {
		person.call("POST /next", object{}).is(200, "even.handicap", "china", "even.setup.seats", []string{"human", "human"}).lacks(`"result"`, "easier")
	}
	helped := s.open(china.call("POST /next", object{}).at("even.setup").(map[string]any))
	china, _ = helped.sit("china"), helped.sit("japan")
	china.play("resign china")
	china.call("POST /next", object{}).is(200, "even.handicap", "china2")
	s.call("GET /api/games", nil).is(200, "games.1.editions.0.beginners_handicap", "china", "games.0.editions.0.beginners_handicap", nil)
}

func TestANoviceStandsInAndItsGameIsNotThePersons(t *testing.T) {
	s := newSite(t, withRealBots)
	p3 := s.open(object{"game": "nuclear-war", "seats": []string{"bot:novice", "bot:easy", "human"}}).sit("p3")
	p3.prefer("stand_in", "novice")
	p3.awaitEnd()
	next := p3.call("POST /next", object{}).is(200, "result", nil, "even.seat", "p3", "even.players", 3)
	s.open(next.at("even.setup").(map[string]any)).sit("p3")
}
