package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/internal/document"
)

// Phrase is something said to a person: a refusal, a prompt, a fault or a bot's reason.
// Clients translate Key with Args; Text is the English.
type Phrase struct {
	Key  string         `json:"key"`
	Args map[string]any `json:"args,omitempty"`
	Rule string         `json:"rule,omitempty"`
	Text string         `json:"text"`
}

// Error returns the English, with the number of the rule behind it.
func (p *Phrase) Error() string {
	if p.Rule == "" {
		return p.Text
	}
	return p.Text + " (" + p.Rule + ")"
}

// Wording makes a phrase from pairs of a name and a value.
//
// To ask "did you mean…?", give the unknown word first and a []string of the known ones as "nearest".
// The phrase then holds only the one that is most like it.
type Wording func(pairs ...any) *Phrase

// Phrasebook lists a package's phrases and events, so that a test can demand their translations.
// It is filled while the package is initialised.
type Phrasebook struct{ keys []string }

// Add declares a phrase. In its English, {{name}} stands for the argument of that name.
func (b *Phrasebook) Add(key, rule, english string) Wording {
	b.keys = append(b.keys, key)
	return func(pairs ...any) *Phrase {
		phrase := &Phrase{Key: key, Rule: rule, Text: english}
		if len(pairs) == 0 {
			return phrase
		}
		phrase.Args = make(map[string]any, len(pairs)/2)
		for i := 0; i < len(pairs); i += 2 {
			name, value := asText(pairs[i]), pairs[i+1]
			if known, ok := value.([]string); ok && name == "nearest" {
				value = document.Nearest(fmt.Sprint(pairs[1]), known)
			}
			phrase.Args[name] = value
		}
		phrase.Text = fillIn(english, phrase.Args)
		return phrase
	}
}

// fillIn puts arguments in their places. Every view has a prompt, and building a strings.Replacer for each is dear.
func fillIn(english string, args map[string]any) string {
	var text strings.Builder
	text.Grow(2 * len(english))
	for {
		before, rest, _ := strings.Cut(english, "{{")
		name, after, closed := strings.Cut(rest, "}}")
		if !closed {
			text.WriteString(english)
			return text.String()
		}
		if value, given := args[name]; given {
			text.WriteString(before)
			text.WriteString(asText(value))
		} else {
			text.WriteString(english[:len(english)-len(after)])
		}
		english = after
	}
}

func asText(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	return fmt.Sprint(value)
}

// Event declares a kind of event, whose key is "event." and the kind, and returns the kind.
func (b *Phrasebook) Event(kind string) string {
	b.keys = append(b.keys, "event."+kind)
	return kind
}

// Keys returns every declared key, sorted. A nil Phrasebook has none.
func (b *Phrasebook) Keys() []string {
	if b == nil {
		return nil
	}
	return slices.Sorted(slices.Values(b.keys))
}
