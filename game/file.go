package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/internal/document"
)

// format is the version of records and editions that this release writes, and the newest that it reads.
const format = 1

var (
	unknownFormat = Phrases.Add("fault.file.format", "", "format {{found}} is not one that this release reads; write format 1, or upgrade Sandtable")
	fileWordings  = func() map[document.Kind]Wording {
		wordings := map[document.Kind]Wording{}
		for _, kind := range document.Kinds {
			wordings[kind] = Phrases.Add(kind.Key, "", kind.English)
		}
		return wordings
	}()
)

// Decode returns the text of a file in UTF-8, UTF-16, GB18030 or Shift_JIS. The error is Faults.
func Decode(data []byte) (string, error) {
	text, fault := document.Decode(data)
	if fault != nil {
		return "", fileFaults(*fault)
	}
	return text, nil
}

// parse reads an edition or a record of any of the games.
func (c Catalog) parse(data []byte) (*document.Node, Faults) {
	targets := []any{recordFile[*document.Node]{}, Names{}}
	for _, g := range c {
		targets = append(targets, g.NewDraft())
	}
	node, fault := document.Parse(data, targets...)
	if fault != nil {
		return nil, fileFaults(*fault)
	}
	return node, nil
}

func fileFaults(found ...document.Fault) Faults {
	var faults Faults
	for _, fault := range found {
		faults = append(faults, Fault{Path: fault.Path, Line: fault.Line, Phrase: *fileWordings[fault.Kind](fault.Args...)})
	}
	return faults
}

func faultAt(node *document.Node, path string, why *Phrase) Faults {
	return Faults{{Path: path, Line: node.LineOf(path), Phrase: *why}}
}

// checkFormat comes before all else, since a newer file's other faults would only mislead.
func checkFormat(node *document.Node) Faults {
	written := node.Get("format")
	if written.Absent() {
		return nil
	}
	if version := 0; document.Bind(written, &version) == nil && version != format {
		return faultAt(node, "format", unknownFormat("found", version))
	}
	return nil
}

// bindAndCheck binds node to target and then has check judge it, so that one pass finds all the faults.
// What check says of a value that could not be read is left out.
func bindAndCheck(node *document.Node, target any, check func() Faults, extraKeys ...string) Faults {
	bindFaults := document.Bind(node, target, extraKeys...)
	faults := fileFaults(bindFaults...)
	// With a whole part missing, all that refers to it would be at fault too.
	if !slices.ContainsFunc(bindFaults, func(f document.Fault) bool { return f.Path == "" && !f.Stray }) {
		for _, fault := range check() {
			if !slices.ContainsFunc(bindFaults, func(f document.Fault) bool { return pathWithin(fault.Path, f.Path) }) {
				fault.Line = node.LineOf(fault.Path)
				faults = append(faults, fault)
			}
		}
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return faults[:min(len(faults), document.MaxFaults)]
}

func pathWithin(path, outer string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// prefixPaths returns the faults of a value that its file holds at path.
func (f Faults) prefixPaths(file *document.Node, path string) Faults {
	for i := range f {
		if f[i].File == "" {
			f[i].Path = document.Join(path, f[i].Path)
			f[i].Line = cmp.Or(f[i].Line, file.LineOf(path))
		}
	}
	return f
}

func (f Faults) setFile(path string) {
	for i := range f {
		f[i].File = path
	}
}

// orNil keeps an empty list from becoming an error that is not nil.
func (f Faults) orNil() error {
	if len(f) == 0 {
		return nil
	}
	return f
}
