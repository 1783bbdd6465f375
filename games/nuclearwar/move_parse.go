package nuclearwar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sandtable-games/sandtable/game"
)

var (
	unknownVerb   = phrases.Add("refusal.unknown_move", "", "no move begins with \"{{word}}\"; the game is waiting for: {{usage}}")
	badForm       = phrases.Add("refusal.form", "", "that move is written: {{usage}}")
	unknownCard   = phrases.Add("refusal.unknown_card", "", "this edition has no card \"{{word}}\"")
	unknownSeat   = phrases.Add("refusal.unknown_seat", "", "there is no seat \"{{word}}\"; the seats are p1 to p{{players}}")
	unknownValue  = phrases.Add("refusal.unknown_value", "N1", "no population card is worth \"{{word}}\"")
	unknownFace   = phrases.Add("refusal.unknown_face", "N6", "a die shows 1 to 6, not \"{{word}}\"")
	unknownResult = phrases.Add("refusal.unknown_result", "N6", "the spinner has no result \"{{word}}\"")
)

// usages spells each move. Its words in capitals are also what Parse reads.
var usages = [...]string{
	PlaySecret: "secret CARD [SEAT]", Place: "place CARD", Target: "target SEAT", Hold: "hold", Pass: "pass",
	Intercept: "intercept CARD", Fire: "fire CARRIER WARHEAD SEAT", Drop: "drop WARHEAD SEAT", Done: "done",
	Keep: "keep", Rearm: "rearm",
	deal: "deal VALUE", draw: "draw CARD", start: "start SEAT", throw: "roll DIE DIE", spin: "spin RESULT",
}

// Parse returns the legal move that text names, or a *game.Phrase that says why there is none.
func (s *State) Parse(text string) (game.Move, error) {
	words := strings.Split(text, " ")
	index := slices.Index(verbNames[:], words[0])
	if index < 0 {
		return 0, unknownVerb("word", words[0], "usage", s.usage())
	}
	a := Action{Verb: Verb(index)}
	if !slices.Contains(s.verbs(), a.Verb) {
		return 0, s.refuseVerb(a.Verb)
	}
	slots := strings.Split(usages[a.Verb], " ")
	if a.Verb == PlaySecret && len(words) == 2 {
		slots, a.Seat = slots[:2], game.Nobody
	}
	if len(words) != len(slots) {
		return 0, badForm("usage", usages[a.Verb])
	}
	for i := 1; i < len(words); i++ {
		if why := s.read(&a, slots[i], words[i]); why != nil {
			return 0, why
		}
	}
	var buffer [mostMoves]game.Move
	if !slices.Contains(s.Legal(buffer[:0]), a.Move()) {
		return 0, s.refuse(a)
	}
	return a.Move(), nil
}

// read puts one word of a move in its place.
func (s *State) read(a *Action, slot, word string) *game.Phrase {
	r := s.rules
	switch slot {
	case "SEAT", "[SEAT]":
		if a.Seat = game.Seat(slices.Index(s.Seats(), word)); a.Seat < 0 {
			return unknownSeat("word", word, "players", int(s.seats))
		}
	case "VALUE":
		kind := slices.IndexFunc(r.values, func(value int) bool { return strconv.Itoa(value) == word })
		if kind < 1 {
			return unknownValue("word", word)
		}
		a.Card = Kind(kind)
	case "DIE":
		if len(word) != 1 || word[0] < '1' || word[0] > '0'+dieFaces {
			return unknownFace("word", word)
		}
		a.Card, a.Warhead = a.Warhead, Kind(word[0]-'0')
	case "RESULT":
		result := slices.IndexFunc(r.Results, func(result resultDraft) bool { return result.ID == word })
		if result < 0 || r.weights[result] == 0 {
			return unknownResult("word", word)
		}
		a.Card = Kind(result)
	default:
		kind, ok := r.kinds[word]
		if !ok {
			return unknownCard("word", word)
		}
		if slot == "WARHEAD" {
			a.Warhead = kind
		} else {
			a.Card = kind
		}
	}
	return nil
}

var stepVerbs = [...][]Verb{
	Dealing: {deal}, Drawing: {draw}, Starting: {start}, Rolling: {throw}, PlayingSecret: {PlaySecret},
	Placing: {Place}, AimingWarhead: {Target, Hold}, AimingPropaganda: {Target}, Defending: {Intercept, Pass},
	Retaliating: {Fire, Drop, Done}, Rearming: {Keep, Rearm}, Over: nil,
}

// verbs returns the verbs that answer the step.
func (s *State) verbs() []Verb {
	switch {
	case s.step == Rolling && s.rules.spinner:
		return []Verb{spin}
	case s.step == AimingWarhead && !s.mayHold():
		return []Verb{Target}
	default:
		return stepVerbs[s.step]
	}
}

func (s *State) usage() string {
	var forms []string
	for _, verb := range s.verbs() {
		forms = append(forms, usages[verb])
	}
	return strings.Join(forms, " / ")
}
