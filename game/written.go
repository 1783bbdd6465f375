package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sandtable-games/sandtable/internal/document"
)

// setWritten gives each fault in a value that could not be read that value, so that an editor can keep it.
// Together they hold no more than a file may, since aliases can repeat a value many times.
func (f Faults) setWritten(file *document.Node) {
	bytesLeft := document.MaxBytes
	for i, fault := range f {
		if node := unreadValue(file, fault); node != nil {
			if value := jsonValue(node, &bytesLeft); bytesLeft >= 0 {
				f[i].Written = value
			}
		}
	}
}

func unreadValue(file *document.Node, fault Fault) *document.Node {
	steps := strings.FieldsFunc(fault.Path, func(r rune) bool { return r == '.' || r == '[' || r == ']' })
	switch kind := strings.TrimPrefix(fault.Key, "fault.file."); {
	case strings.HasPrefix(kind, "want_"):
		return nodeAt(file, steps)
	case kind == "repeated_key" && len(steps) > 0:
		return valueAtKey(nodeAt(file, steps[:len(steps)-1]), fault)
	case kind == "unknown_key":
		return valueAtKey(nodeAt(file, steps), fault)
	}
	return nil
}

func nodeAt(node *document.Node, steps []string) *document.Node {
	for _, step := range steps {
		if node == nil {
			break
		}
		if i, err := strconv.Atoi(step); err == nil && node.Shape == document.List && i >= 0 && i < len(node.Items) {
			node = node.Items[i]
		} else {
			node = node.Get(step)
		}
	}
	return node
}

// valueAtKey finds the key that a fault names. Of two alike on one line it is the later, since the first was read.
func valueAtKey(parent *document.Node, fault Fault) *document.Node {
	if parent == nil {
		return nil
	}
	name, _ := fault.Args["key"].(string)
	for i, key := range slices.Backward(parent.Keys) {
		if key.Line == fault.Line && document.Fold(document.Shorten(key.Text)) == document.Fold(name) {
			return parent.Items[i]
		}
	}
	return nil
}

// jsonValue returns a value for encoding/json with every scalar as text, and takes its size from bytesLeft.
func jsonValue(node *document.Node, bytesLeft *int) any {
	if *bytesLeft -= len(node.Text) + 1; *bytesLeft < 0 {
		return nil
	}
	switch node.Shape {
	case document.Scalar:
		return node.Text
	case document.List:
		list := make([]any, len(node.Items))
		for i, item := range node.Items {
			list[i] = jsonValue(item, bytesLeft)
		}
		return list
	case document.Map:
		fields := make(map[string]any, len(node.Items))
		for i, item := range node.Items {
			*bytesLeft -= len(node.Keys[i].Text)
			fields[node.Keys[i].Text] = jsonValue(item, bytesLeft)
		}
		return fields
	default:
		return nil
	}
}
