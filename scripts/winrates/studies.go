package main

import (
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/nuclearwar"
)

var studies = map[string]func() study{"county-town": countyTown, "nuclear-war": nuclearWar}

// cheapLevels meet in every pairing. Hard is a hundred times dearer, so it plays only where the result is in doubt.
var cheapLevels = []string{"random", "novice", "easy", "normal"}

func countyTown() study {
	china := func(handicap, player, opponent string, games, wins int) row {
		return row{"reconstruction", 2, handicap, "china", player, opponent, games, wins}
	}
	// docs/balance.md, under Balance.
	s := study{kit: countytown.Kit, known: []row{china("", "hard", "hard", 1000, 476)}}
	for _, handicap := range []string{"", "china", "china2", "china3", "japan", "japan2", "japan3"} {
		for _, player := range cheapLevels {
			for _, opponent := range cheapLevels {
				games := 500
				if player == "normal" || opponent == "normal" || player == "random" || opponent == "random" {
					games = 100
				}
				s.planned = append(s.planned, china(handicap, player, opponent, games, 0))
			}
		}
	}
	for _, r := range [][3]string{
		{"", "normal", "hard"}, {"china", "normal", "hard"}, {"china2", "easy", "hard"}, {"china3", "easy", "hard"},
		{"", "hard", "normal"}, {"japan", "hard", "normal"}, {"japan", "hard", "easy"}, {"japan2", "hard", "novice"},
	} {
		s.planned = append(s.planned, china(r[0], r[1], r[2], 40, 0))
	}
	return s
}

func nuclearWar() study {
	// docs/nuclear-war.md, under Strength.
	s := study{kit: nuclearwar.Kit, known: []row{
		{"dice", 2, "", "", "hard", "normal", 938, 551}, {"spinner", 2, "", "", "hard", "normal", 901, 542},
		{"dice", 2, "", "", "hard", "random", 498, 468}, {"spinner", 2, "", "", "hard", "random", 486, 449},
		{"dice", 4, "", "", "hard", "normal", 467, 184}, {"spinner", 4, "", "", "hard", "normal", 436, 196},
		{"party", 2, "", "", "hard", "normal", 366, 238}, {"party", 4, "", "", "hard", "normal", 248, 108},
	}}
	for _, edition := range []string{"dice", "spinner", "party"} {
		for players := 2; players <= 6; players++ {
			for _, player := range cheapLevels {
				for _, opponent := range cheapLevels {
					if player != opponent { // Equals share the wins equally.
						s.planned = append(s.planned, row{edition, players, "", "", player, opponent, 600, 0})
					}
				}
			}
		}
	}
	return s
}
