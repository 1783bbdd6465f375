package nuclearwar

import (
	"slices"
	"testing"
)

func TestTheThrowsFindTheResultsThatThePlayUses(t *testing.T) {
	const byPairs = `{extends: dice, chance: pairs, results: [
		{id: told-apart, times: 0, pairs: [[6, 1]]},
		{id: reversed, times: 2, pairs: [[2, 1], [6, 5]]},
		{id: rest, times: 1, pairs: [[1, 1], [1, 3], [1, 4], [1, 5], [1, 6], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6],
			[3, 3], [3, 4], [3, 5], [3, 6], [4, 4], [4, 5], [4, 6], [5, 5], [6, 6]]}]}`
	for _, text := range []string{"dice", byPairs} {
		l := edition(t, text).Rules.Layout().(*layout)
		lookUp := func(throw throwLayout) string {
			for _, pair := range throw.Pairs {
				for _, result := range l.Results {
					if slices.Contains(result.Pairs, pair) || slices.Contains(result.Sums, throw.Sum) {
						return result.ID
					}
				}
			}
			return ""
		}
		expect(t, "throws", len(l.Throws), dieFaces*dieFaces)
		for _, throw := range l.Throws {
			expect(t, jsonOf(t, throw), lookUp(throw), l.Rolls[throw.Dice[0]-1][throw.Dice[1]-1])
		}
		if text == byPairs {
			got := []string{l.Rolls[5][0], l.Rolls[0][5], l.Rolls[0][1], l.Rolls[1][0]}
			expect(t, "6 1, 1 6, 1 2 and 2 1", got, []string{"told-apart", "rest", "reversed", "reversed"})
		}
	}
}
