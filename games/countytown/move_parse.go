package countytown

import (
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

var (
	unknownVerb  = phrases.Add("refusal.unknown_verb", "", "there is no move called {{word}}; did you mean {{nearest}}?")
	wrongForm    = phrases.Add("refusal.form", "", "write this move as: {{form}}")
	unknownUnit  = phrases.Add("refusal.unknown_unit", "C2", "there is no unit called {{word}}; did you mean {{nearest}}?")
	unknownSpace = phrases.Add("refusal.unknown_space", "C1", "{{word}} is not a space on this map")
	townItself   = phrases.Add("refusal.town_hex", "C1", "{{space}} is the town itself; units use the seven spaces of its inset")
	noSuchFace   = phrases.Add("refusal.die", "C7.5", "the die shows 1 to 6")
)

// forms spells out what follows each verb.
var forms = [resign + 1][]string{
	Place: {"UNIT", "SPACE"}, Move: {"UNIT", "SPACE"}, Retreat: {"UNIT", "SPACE"}, Attack: {"SPACE", "UNIT"},
	Join: {"UNIT"}, Disrupt: {"UNIT"}, Advance: {"UNIT"}, Roll: {"1-6"}, resign: {"china|japan"},
}

// Parse returns the legal move that text names, or a *game.Phrase that says why there is none.
func (s *State) Parse(text string) (game.Move, error) {
	m, why := s.rules.readMove(text)
	if why == nil {
		why = s.refusal(m)
	}
	if why != nil {
		return 0, why
	}
	return m, nil
}

// readMove turns words into a move, legal or not.
func (r *Rules) readMove(text string) (game.Move, *game.Phrase) {
	words := strings.Split(text, " ")
	verb := slices.Index(verbNames, words[0])
	if verb < 0 {
		return 0, unknownVerb("word", words[0], "nearest", verbNames)
	}
	form := forms[verb]
	misformed := func() *game.Phrase {
		return wrongForm("form", strings.Join(append([]string{words[0]}, form...), " "))
	}
	if len(words) != 1+len(form) {
		return 0, misformed()
	}
	var (
		u     Unit
		space hex.Space
		found bool
	)
	for i, word := range words[1:] {
		switch form[i] {
		case "UNIT":
			if u, found = r.findUnit(word); found {
				continue
			}
			if len(form) == 2 && parseSpace(word) != hex.Nowhere {
				return 0, misformed()
			}
			return 0, unknownUnit("word", word, "nearest", r.allIDs())
		case "SPACE":
			if space = parseSpace(word); space == r.board.townHex {
				return 0, townItself("space", spaceNames[space])
			}
			if r.board.Spaces.Has(space) {
				continue
			}
			if _, found = r.findUnit(word); found {
				return 0, misformed()
			}
			return 0, unknownSpace("word", strings.ToUpper(word))
		case "1-6":
			if len(word) != 1 || word < "1" || word > "6" {
				return 0, noSuchFace()
			}
			u = Unit(word[0] - '0')
		default:
			side := slices.Index(seatNames, word)
			if side < 0 {
				return 0, misformed()
			}
			u = Unit(side)
		}
	}
	return NewMove(Verb(verb), u, space), nil
}

// shorten cuts a user's word to a length that is fit to quote.
func shorten(word string) string {
	if letters := []rune(word); len(letters) > 2*maxIDLength {
		return string(letters[:2*maxIDLength]) + "…"
	}
	return word
}
