package main

import (
	"context"
	"fmt"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// openings has two first movement phases for each scenario: one as its briefing advises, and the obvious one that misses the idea.
var openings = map[string]struct {
	with, without []string
	// standsFast keeps the player who missed the idea from moving again, where the idea could still be taken up later.
	standsFast bool
}{
	"gate": {with: []string{"move bn3 TNW", "move gun TNW", "move hq TSW"}, standsFast: true},
	"retreat": {
		with:    []string{"move cav E13", "move bn3 C13", "move guerrilla1 C12"},
		without: []string{"move cav C12", "move bn3 C13", "move guerrilla1 C12"},
	},
	"road": {
		with:       []string{"move guerrilla1 D8", "move guerrilla2 E9", "move militia1 E10", "move militia2 D9"},
		without:    []string{"move guerrilla1 F11", "move guerrilla2 F11", "move militia1 G11", "move militia2 F10"},
		standsFast: true,
	},
	"raiders": {
		with:    []string{"move bn1 F11", "move cav F12", "move bn2 G13", "move gun G13", "move bn3 G11", "move hq H12"},
		without: []string{"move bn1 G13", "move cav H13", "move bn2 H13", "move gun G13", "move bn3 H12", "move hq H12"},
	},
	"walls": {
		with:    []string{"move ija1 TW", "move puppet1 TW", "move ija2 TNW", "move puppet2 TNW", "move police TSW", "move puppet3 TSW"},
		without: []string{"move ija2 TC"},
	},
}

// newPlayer returns a bot of some level, or one that follows a script: idle, with-idea or without-idea.
func newPlayer(scenario, name string, start game.State, options bot.Options) (bot.Bot, error) {
	opening := openings[scenario]
	player := &scripted{Bot: countytown.Kit.Normal(options)}
	var script []string
	switch name {
	case "idle":
		player.standsFast, player.peaceful = true, true
	case "with-idea":
		script = opening.with
	case "without-idea":
		script, player.standsFast = opening.without, opening.standsFast
	default:
		return countytown.Kit.New(name, options)
	}
	s := start.Clone()
	for _, text := range append(script[:len(script):len(script)], "end") {
		m, err := game.ParseMove(s, text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text, err)
		}
		s.Apply(m)
		player.moves = append(player.moves, m)
	}
	return player, nil
}

// scripted makes some moves, and then leaves the game to a bot.
type scripted struct {
	bot.Bot
	moves []game.Move
	// After the script, one that stands fast makes no move, and a peaceful one no attack.
	standsFast, peaceful bool
}

func (p *scripted) Choose(ctx context.Context, sight game.Sight) (m game.Move) {
	if len(p.moves) > 0 {
		m, p.moves = p.moves[0], p.moves[1:]
		return m
	}
	if step := sight.Imagine(nil, nil).(*ct.State).Step(); step == ct.Moving && p.standsFast || step == ct.Attacking && p.peaceful {
		return ct.NewMove(ct.End, 0, 0)
	}
	return p.Bot.Choose(ctx, sight)
}
