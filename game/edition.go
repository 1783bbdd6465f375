package game

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/internal/document"
)

var (
	unknownGame    = Phrases.Add("fault.file.unknown_game", "", `there is no game "{{found}}"; the games are {{choices}}`)
	unknownEdition = Phrases.Add("fault.file.unknown_edition", "", `there is no built-in edition "{{found}}"; the built-in ones are {{choices}}`)
	wrongGame      = Phrases.Add("fault.file.wrong_game", "", `this edition is for "{{found}}", not for {{game}}`)
	nameTooLong    = Phrases.Add("fault.file.name_too_long", "", "a name may be at most {{limit}} characters long")
)

const maxNameRunes = 100

// Edition is one checked set of a game's figures.
type Edition struct {
	Game  *Game
	Name  string
	Rules Rules
	draft Draft
}

// MarshalJSON writes the edition in full.
func (e *Edition) MarshalJSON() ([]byte, error) { return json.Marshal(e.draft) }

// YAML writes the edition in full, as a file to edit.
func (e *Edition) YAML() ([]byte, error) { return document.YAML(e) }

// Edition returns the built-in edition of that name, or the default for "".
func (g *Game) Edition(name string) (*Edition, error) {
	edition, faults := g.edition(&document.Node{Shape: document.Scalar, Text: name})
	return edition, faults.orNil()
}

// ReadEdition reads an edition in YAML or JSON, or the bare name of a built-in one. The error is Faults.
func (g *Game) ReadEdition(data []byte) (*Edition, error) {
	node, faults := Catalog{g}.parse(data)
	if faults != nil {
		return nil, faults
	}
	edition, faults := g.edition(node)
	return edition, faults.orNil()
}

// ReadDraft reads an edition without judging its figures, so that an editor can mend it. With an
// error, which is Faults, the draft holds as much as could be read, or is nil.
func (g *Game) ReadDraft(data []byte) (Draft, error) {
	node, faults := Catalog{g}.parse(data)
	if faults != nil {
		return nil, faults
	}
	draft, faults := g.draft(node, func(Draft) Faults { return nil })
	return draft, faults.orNil()
}

func (g *Game) edition(node *document.Node) (*Edition, Faults) {
	compile := func() (*Edition, Faults) {
		_, edition, faults := g.compile(node)
		return edition, faults
	}
	i := g.builtInIndex(node.Text)
	if node.Shape != document.Scalar || i < 0 || len(g.BuiltIn) == 0 {
		return compile()
	}
	edition, faults := compiledBuiltIns.get(g, i, compile)
	if faults != nil {
		return nil, faults
	}
	return new(*edition), nil
}

// compile is the one way to an Edition. With faults, the draft holds as much as could be read, or is nil.
func (g *Game) compile(node *document.Node) (Draft, *Edition, Faults) {
	var rules Rules
	draft, faults := g.draft(node, func(draft Draft) (faults Faults) {
		rules, faults = draft.Compile()
		return faults
	})
	if len(faults) == 0 {
		faults = g.checkRules(rules)
	}
	if len(faults) > 0 {
		return draft, nil, faults
	}
	return draft, &Edition{Game: g, Name: draft.heading().Name, Rules: rules, draft: draft}, nil
}

func (g *Game) draft(written *document.Node, check func(Draft) Faults) (Draft, Faults) {
	if faults := g.checkHeading(written); faults != nil {
		return nil, faults
	}
	node, faults := g.resolveExtends(written)
	if faults != nil {
		return nil, faults
	}
	draft := g.NewDraft()
	heading := draft.heading()
	faults = bindAndCheck(node, draft, func() Faults { return check(draft) }, "extends")
	*heading = Heading{Format: format, Game: g.Name, Name: cmp.Or(heading.Name, "custom")}
	for i, fault := range faults {
		// A fault in a key that comes from a built-in edition has no line in this file.
		if top, _, _ := strings.Cut(strings.ReplaceAll(fault.Path, "[", "."), "."); top != "" && written.Get(top) == nil {
			faults[i].Line = written.LineOf("extends")
		}
	}
	if len([]rune(heading.Name)) > maxNameRunes {
		faults = append(faults, faultAt(written, "name", nameTooLong("limit", maxNameRunes))...)
	}
	return draft, faults
}

// checkHeading refuses a file of another format or game.
func (g *Game) checkHeading(file *document.Node) Faults {
	if faults := checkFormat(file); faults != nil {
		return faults
	}
	if name := file.Get("game"); !name.Absent() && document.Fold(name.Text) != g.Name {
		return faultAt(file, "game", wrongGame("found", document.Shorten(name.Text), "game", g.Name))
	}
	return nil
}

// resolveExtends resolves a built-in edition's name, and `extends`.
func (g *Game) resolveExtends(node *document.Node) (*document.Node, Faults) {
	if node.Shape == document.Scalar || node.Shape == document.Null {
		if len(g.BuiltIn) == 0 {
			return nil, g.codeFaults("its game.Game has no BuiltIn edition")
		}
		i := g.builtInIndex(node.Text)
		if i < 0 {
			return nil, Faults{{Line: node.Line, Phrase: *unknownEdition("found", document.Shorten(node.Text), "choices", strings.Join(g.builtInNames(), ", "))}}
		}
		file, faults := parsedBuiltIns.get(g, i, func() (*document.Node, Faults) { return Catalog{g}.parse(g.BuiltIn[i].YAML) })
		if faults != nil {
			return nil, faults
		}
		return g.resolveExtends(file)
	}
	name := node.Get("extends")
	if name == nil || name.Shape == document.Null {
		return node.Without("extends"), nil
	}
	if faults := document.Bind(name, new(string)); faults != nil {
		return nil, fileFaults(faults...).prefixPaths(node, "extends")
	}
	base, faults := g.resolveExtends(name)
	if faults != nil {
		return nil, faults.prefixPaths(node, "extends")
	}
	return node.Without("extends").Over(base), nil
}

func (g *Game) builtInIndex(name string) int {
	if name == "" {
		return 0
	}
	return slices.Index(g.builtInNames(), document.Fold(name))
}

func (g *Game) builtInNames() []string {
	names := make([]string, len(g.BuiltIn))
	for i, builtIn := range g.BuiltIn {
		names[i] = builtIn.Name
	}
	return names
}

// Catalog is the games that a program knows.
type Catalog []*Game

// Find returns the game of that name. The error is a *Phrase.
func (c Catalog) Find(name string) (*Game, error) {
	if i := slices.Index(c.names(), document.Fold(name)); i >= 0 {
		return c[i], nil
	}
	return nil, c.unknown(name)
}

func (c Catalog) unknown(name string) *Phrase {
	return unknownGame("found", document.Shorten(name), "choices", strings.Join(c.names(), ", "))
}

func (c Catalog) names() []string {
	names := make([]string, len(c))
	for i, g := range c {
		names[i] = g.Name
	}
	return names
}

// ReadEdition reads an edition of whichever game it names or extends an edition of. The error is Faults.
func (c Catalog) ReadEdition(data []byte) (*Edition, error) {
	node, faults := c.parse(data)
	if faults != nil {
		return nil, faults
	}
	g, faults := c.gameOf(node)
	if faults != nil {
		return nil, faults
	}
	edition, faults := g.edition(node)
	return edition, faults.orNil()
}

func (c Catalog) gameOf(file *document.Node) (*Game, Faults) {
	if faults := checkFormat(file); faults != nil {
		return nil, faults
	}
	if name := file.Get("game"); !name.Absent() {
		if g, err := c.Find(name.Text); err == nil {
			return g, nil
		}
		return nil, faultAt(file, "game", c.unknown(name.Text))
	}
	if base := file.Get("extends"); !base.Absent() {
		if i := slices.IndexFunc(c, func(g *Game) bool { return base.Text != "" && g.builtInIndex(base.Text) >= 0 }); i >= 0 {
			return c[i], nil
		}
	}
	if file.Shape != document.Map {
		return nil, fileFaults(document.Bind(file, &struct{}{})...)
	}
	for _, key := range file.Keys {
		if document.Alike(key.Text, "game") && document.Fold(key.Text) != "game" && document.Fold(key.Text) != "name" {
			return nil, Faults{{Line: key.Line, Phrase: *fileWordings[document.UnknownKey]("key", key.Text, "nearest", "game")}}
		}
	}
	return nil, Faults{{Line: file.Line, Phrase: *fileWordings[document.MissingKey]("key", "game")}}
}
