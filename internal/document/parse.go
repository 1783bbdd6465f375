package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// Parse reads a file of YAML or JSON. Targets are values of the types that its parts may be bound to,
// whose tags say which keys hold free text.
func Parse(data []byte, targets ...any) (*Node, *Fault) {
	text, fault := Decode(data)
	if fault != nil {
		return nil, fault
	}
	if json.Valid([]byte(text)) {
		return parseJSON(text)
	}
	if text, fault = tidy(text, freeKeys(targets)); fault != nil {
		return nil, fault
	}
	return parseYAML(text)
}

// jsonReader serves programs, whose JSON needs no tidying and reads far faster than YAML.
type jsonReader struct {
	*json.Decoder
	text    string
	counted int64
	line    int
}

func parseJSON(text string) (*Node, *Fault) {
	reader := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	reader.UseNumber()
	return reader.value(0)
}

func (r *jsonReader) value(depth int) (*Node, *Fault) {
	token, err := r.Token()
	r.line += strings.Count(r.text[r.counted:r.InputOffset()], "\n")
	r.counted = r.InputOffset()
	if err != nil {
		return nil, badSyntax.at(r.line, "cause", err.Error())
	}
	switch token := token.(type) {
	case nil:
		return &Node{Line: r.line}, nil
	case string:
		return &Node{Shape: Scalar, Line: r.line, Text: token}, nil
	case json.Delim:
		if depth >= MaxDepth {
			return nil, tooDeep.at(r.line, "limit", MaxDepth)
		}
		return r.container(token == '{', depth+1)
	default:
		return &Node{Shape: Scalar, Line: r.line, Text: fmt.Sprint(token), bare: true}, nil
	}
}

func (r *jsonReader) container(keyed bool, depth int) (node *Node, fault *Fault) {
	node = &Node{Shape: List, Line: r.line}
	if keyed {
		node.Shape = Map
	}
	for r.More() {
		var key, item *Node
		if keyed {
			if key, fault = r.value(depth); fault != nil {
				return nil, fault
			}
		}
		if item, fault = r.value(depth); fault != nil {
			return nil, fault
		}
		if fault = node.add(key, item); fault != nil {
			return nil, fault
		}
	}
	_, _ = r.Token() // the closing bracket of text that is known to be valid
	return node, nil
}

type yamlReader struct {
	anchors map[string]*Node
	aliases int
}

func parseYAML(text string) (root *Node, fault *Fault) {
	defer func() {
		// Files come from strangers, and the parser is not proof against all of them.
		if recover() != nil {
			root, fault = nil, badSyntax.at(0, "cause", "unreadable")
		}
	}()
	file, err := parser.ParseBytes([]byte(text), 0, parser.AllowDuplicateMapKey())
	if syntax, ok := errors.AsType[syntaxError](err); ok && syntax.GetToken() != nil {
		return nil, badSyntax.at(syntax.GetToken().Position.Line, "cause", Shorten(syntax.GetMessage()))
	} else if err != nil {
		return nil, badSyntax.at(0, "cause", Shorten(err.Error()))
	}
	reader := &yamlReader{anchors: map[string]*Node{}}
	for _, doc := range file.Docs {
		if doc.Body == nil || doc.Body.Type() == ast.DirectiveType {
			continue
		}
		if root != nil {
			return nil, twoDocuments.at(doc.Body.GetToken().Position.Line)
		}
		if root, fault = reader.value(doc.Body); fault != nil {
			return nil, fault
		}
	}
	if root == nil {
		return nil, empty.at(0)
	}
	return root, nil
}

func (r *yamlReader) value(from ast.Node) (*Node, *Fault) {
	line := from.GetToken().Position.Line
	switch from := from.(type) {
	case *ast.NullNode:
		return &Node{Line: line}, nil
	case *ast.LiteralNode:
		return &Node{Shape: Scalar, Line: line, Text: from.Value.Value}, nil
	case *ast.TagNode:
		return r.value(from.Value)
	case *ast.MappingKeyNode:
		return r.value(from.Value)
	case *ast.AnchorNode:
		node, fault := r.value(from.Value)
		r.anchors[Fold(from.Name.GetToken().Value)] = node
		return node, fault
	case *ast.AliasNode:
		return r.alias(from.Value.GetToken().Value, line)
	case *ast.SequenceNode:
		return r.list(from.Values, line)
	case *ast.MappingValueNode:
		return r.mapping([]*ast.MappingValueNode{from}, line)
	case *ast.MappingNode:
		return r.mapping(from.Values, line)
	}
	return &Node{Shape: Scalar, Line: line, Text: from.GetToken().Value}, nil
}

func (r *yamlReader) alias(name string, line int) (*Node, *Fault) {
	if r.aliases++; r.aliases > MaxAliases {
		return nil, tooManyAlias.at(line, "limit", MaxAliases)
	}
	if node := r.anchors[Fold(name)]; node != nil {
		return node, nil
	}
	return nil, unknownAlias.at(line, "name", Shorten(name))
}

func (r *yamlReader) list(values []ast.Node, line int) (*Node, *Fault) {
	node := &Node{Shape: List, Line: line}
	for _, value := range values {
		item, fault := r.value(value)
		if fault == nil {
			fault = node.add(nil, item)
		}
		if fault != nil {
			return nil, fault
		}
	}
	return node, nil
}

func (r *yamlReader) mapping(pairs []*ast.MappingValueNode, line int) (*Node, *Fault) {
	node := &Node{Shape: Map, Line: line}
	for _, pair := range pairs {
		key, fault := r.value(pair.Key)
		if fault != nil {
			return nil, fault
		}
		item, fault := r.value(pair.Value)
		if fault == nil {
			fault = node.add(key, item)
		}
		if fault != nil {
			return nil, fault
		}
	}
	return withMerges(node), nil
}

// withMerges fills a map in from the map, or the list of maps, under its key "<<". An earlier one wins.
// Anything else there is left for the reader to refuse.
func withMerges(node *Node) *Node {
	merge := node.Get("<<")
	if merge == nil {
		return node
	}
	bases := []*Node{merge}
	if merge.Shape == List {
		bases = merge.Items
	}
	if slices.ContainsFunc(bases, func(base *Node) bool { return base.Shape != Map }) {
		return node
	}
	return node.Without("<<").Over(bases...)
}

// syntaxError is the part of yaml.Error that is used. Importing that package would link its whole decoder.
type syntaxError interface {
	error
	GetToken() *token.Token
	GetMessage() string
}
