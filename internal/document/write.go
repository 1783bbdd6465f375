package document

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lineWidth is where a list or map is written over several lines instead of one.
const lineWidth = 110

// YAML writes what encoding/json would, as YAML that a person can edit: a short list or map takes one line.
func YAML(value any) ([]byte, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	node, fault := parseJSON(string(data))
	if fault != nil {
		return nil, fmt.Errorf("writing YAML: %s", fault.Kind.Key)
	}
	var out bytes.Buffer
	writeBlock(&out, node, "")
	return out.Bytes(), nil
}

func writeBlock(out *bytes.Buffer, node *Node, indent string) {
	for i, item := range node.Items {
		lead := indent + "-"
		if node.Shape == Map {
			lead = indent + inline(node.Keys[i]) + ":"
		}
		// A list's items stay on a line each, so that units and cards read as a table.
		if line := inline(item); len(item.Items) == 0 || node.Shape == List || item.depth < 2 && (fits(lead+line) || brief(item)) {
			out.WriteString(lead + " " + line + "\n")
			continue
		}
		out.WriteString(lead + "\n")
		writeBlock(out, item, indent+"  ")
	}
}

func fits(line string) bool { return utf8.RuneCountInString(line) < lineWidth }

// brief reports a list of labels such as hexes, which would be tiresome at one to a line.
func brief(list *Node) bool {
	return list.Shape == List && !slices.ContainsFunc(list.Items, func(item *Node) bool { return len(item.Text) > 4 })
}

var keywords = []string{"true", "false", "null", "yes", "no", "on", "off", "y", "n"}

// isPlain reports whether a text starts with a letter, and is words with one space between them.
// This package does without regexp, which would be a twentieth of the browser's engine.
func isPlain(text string) bool {
	odd := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) && r != '_' && r != '-' }
	return strings.IndexFunc(text, unicode.IsLetter) == 0 &&
		!slices.ContainsFunc(strings.Split(text, " "), func(word string) bool { return word == "" || strings.ContainsFunc(word, odd) })
}

func inline(node *Node) string {
	switch node.Shape {
	case Null:
		return "null"
	case Scalar:
		if node.bare || isPlain(node.Text) && !slices.Contains(keywords, strings.ToLower(node.Text)) {
			return node.Text
		}
		return strconv.Quote(node.Text)
	}
	parts := make([]string, len(node.Items))
	for i, item := range node.Items {
		if parts[i] = inline(item); node.Shape == Map {
			parts[i] = inline(node.Keys[i]) + ": " + parts[i]
		}
	}
	if node.Shape == Map {
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
