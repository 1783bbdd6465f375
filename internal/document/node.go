package document

import (
	"slices"
	"strconv"
	"strings"
)

// Shape is what a Node holds.
type Shape int

// The shapes of a value.
const (
	Null Shape = iota
	Scalar
	List
	Map
)

// Node is a value in a file. It never changes once parsed, so aliases share it.
type Node struct {
	Shape Shape
	Line  int
	Text  string  // of a Scalar
	Keys  []*Node // of a Map, one for each item
	Items []*Node
	bare  bool // a Scalar that JSON wrote as a number or a boolean
	size  int  // the values in it, with aliases expanded
	depth int
}

// Absent reports whether a value is missing, null or "{}".
func (n *Node) Absent() bool {
	return n == nil || n.Shape == Null || n.Shape == Map && len(n.Items) == 0
}

// Get returns a map's value for a key in any letter case, or nil.
func (n *Node) Get(key string) *Node {
	if i := n.index(key); i >= 0 {
		return n.Items[i]
	}
	return nil
}

func (n *Node) index(key string) int {
	key = foldKey(key)
	return slices.IndexFunc(n.Keys, func(k *Node) bool { return foldKey(k.Text) == key })
}

// Without returns the map less one key.
func (n *Node) Without(key string) *Node {
	rest := *n
	if i := n.index(key); i >= 0 {
		rest.Keys, rest.Items = slices.Delete(slices.Clone(n.Keys), i, i+1), slices.Delete(slices.Clone(n.Items), i, i+1)
	}
	return &rest
}

// Over returns the map with those of the bases' keys that it lacks, each from the first base that has it.
func (n *Node) Over(bases ...*Node) *Node {
	merged := *n
	merged.Keys, merged.Items = slices.Clone(n.Keys), slices.Clone(n.Items)
	own, noted := make(map[string]bool, len(n.Keys)), 0
	for _, base := range bases {
		// A key that one base repeats stays repeated, for the reader to refuse.
		for ; noted < len(merged.Keys); noted++ {
			own[foldKey(merged.Keys[noted].Text)] = true
		}
		for i, key := range base.Keys {
			if !own[foldKey(key.Text)] {
				merged.Keys, merged.Items = append(merged.Keys, key), append(merged.Items, base.Items[i])
			}
		}
	}
	return &merged
}

// LineOf returns the line of the value at a path such as "units[3].at", or of the nearest value around it.
func (n *Node) LineOf(path string) int {
	line := 0
	for _, step := range strings.FieldsFunc(path, func(r rune) bool { return r == '.' || r == '[' || r == ']' }) {
		if i := n.index(step); i >= 0 {
			line, n = n.Keys[i].Line, n.Items[i]
		} else if i, err := strconv.Atoi(step); err == nil && n.Shape == List && i >= 0 && i < len(n.Items) {
			line, n = n.Items[i].Line, n.Items[i]
		} else {
			break
		}
	}
	return line
}

// add puts an item in a list, or with a key in a map, within the limits.
func (n *Node) add(key, item *Node) *Fault {
	if key != nil {
		n.Keys = append(n.Keys, key)
	}
	n.Items = append(n.Items, item)
	n.size += item.size + 1
	n.depth = max(n.depth, item.depth+1)
	if n.size > MaxValues {
		return tooManyValues.at(item.Line, "limit", MaxValues)
	}
	if n.depth > MaxDepth {
		return tooDeep.at(item.Line, "limit", MaxDepth)
	}
	return nil
}

// show names a value in a message, in no one language.
func (n *Node) show() string {
	return [...]string{Null: `""`, Scalar: `"` + Shorten(n.Text) + `"`, List: "[…]", Map: "{…}"}[n.Shape]
}

// Fold returns text in lower case and half-width forms, with single spaces.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) && !strings.Contains(text, "  ") {
		return strings.ToLower(strings.TrimSpace(text))
	}
	return strings.Join(strings.Fields(strings.ToLower(strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return narrow(r)
	}, normalise(text)))), " ")
}

// foldKey lets "must fire" and "Must-Fire" stand for must_fire.
func foldKey(key string) string { return keySeparators.Replace(Fold(key)) }

var keySeparators = strings.NewReplacer(" ", "_", "-", "_")

// Shorten cuts text to a length that fits in a message.
func Shorten(text string) string {
	const most = 60
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
