package game

import (
	"reflect"
	"slices"
)

// checkRules finds the mistakes in a game's code that would otherwise pass in silence.
// It runs for each edition, since an edition's key may be what hides things.
func (g *Game) checkRules(rules Rules) Faults {
	mistakes := methodMistakes(reflect.TypeOf(rules), rulesOptionals)
	fewest, most := rules.Players()
	for _, players := range slices.Compact([]int{fewest, most}) {
		start := rules.Start(players)
		mistakes = slices.Concat(mistakes, stateMistakes(start), lostMethods(start, start.Clone(), "its Clone"))
		if len(mistakes) > 0 {
			break
		}
		if secret := undeclaredSecret(start); secret != "" {
			return g.codeFaults(secret)
		}
	}
	return g.codeFaults(mistakes...)
}

// checkFirstState checks a record's first state, whose type may not be one that checkRules saw.
func (r *Record) checkFirstState(start State) (State, error) {
	mistakes, rules := stateMistakes(start), r.Edition.Rules
	if fewest, most := rules.Players(); r.Position != nil && len(mistakes) == 0 {
		mistakes = lostMethods(rules.Start(min(max(len(start.Seats()), fewest), most)), start, "its position's Start")
	}
	if len(mistakes) > 0 {
		return nil, r.Edition.Game.codeFaults(mistakes...)
	}
	return start, nil
}

// codeFaults are for the game's programmer, so they have no key to translate.
func (g *Game) codeFaults(mistakes ...string) (faults Faults) {
	for _, mistake := range mistakes {
		faults = append(faults, Fault{Phrase: Phrase{Text: "a mistake in the code of " + g.Name + ": " + mistake}})
	}
	return faults
}
