package game

import (
	"slices"

	"github.com/sandtable-games/sandtable/internal/document"
)

var positionOver = Phrases.Add("fault.file.position_over", "", "the game is already over in this position; leave at least two players in it, with a move to make")

// Warner is Rules that can point out what they allow but their author probably did not mean.
type Warner interface {
	// Warnings lists such things, each at its path in the edition.
	Warnings() Faults
}

// Findings is what Check makes of a file.
type Findings struct {
	// Game is nil if the file does not tell which it is for.
	Game *Game
	// Draft is as much of the edition as could be read, or nil. Edition is nil unless that has no faults.
	Draft   Draft
	Edition *Edition
	// Position and Players are a record's as written, faulty or not, and otherwise nil and 0.
	Position Position
	Players  int
	// Faults and Warnings have paths from the edition, also within a record. A position's start with "position".
	Faults, Warnings Faults
}

// Check judges an edition, or the edition and position of a record, but not its moves.
// With one game in the catalog, an edition need not name it. Open is as for ReadRecord.
func (c Catalog) Check(data []byte, open func(path string) ([]byte, error)) Findings {
	file, faults := c.parse(data)
	if faults != nil {
		return Findings{Faults: faults}
	}
	var found Findings
	if len(c) == 1 {
		found.Game = c[0]
	} else if found.Game, faults = c.gameOf(file); faults != nil {
		return Findings{Faults: faults}
	}
	if found.checkEdition(file); found.Edition == nil && isRecord(file) {
		found = Findings{Game: found.Game}
		found.checkRecord(file, open)
	}
	found.Faults = found.Faults[:min(len(found.Faults), document.MaxFaults)]
	return found
}

// isRecord tells a record from an edition by most of its keys, so that either may have a stray one.
func isRecord(file *document.Node) bool {
	count := func(keys ...string) int {
		return len(slices.DeleteFunc(keys, func(key string) bool { return file.Get(key) == nil }))
	}
	own := count("edition", "players", "position", "names", "dice", "moves")
	return own > 0 && file.Get("extends") == nil && 2*own >= len(file.Keys)-count("format", "game")
}

func (f *Findings) checkEdition(node *document.Node) {
	if f.Draft, f.Edition, f.Faults = f.Game.compile(node); len(f.Faults) > 0 {
		f.Faults.setWritten(node)
		return
	}
	if warner, ok := f.Edition.Rules.(Warner); ok {
		f.Warnings = warner.Warnings()
		for i := range f.Warnings {
			f.Warnings[i].Line = node.LineOf(f.Warnings[i].Path)
		}
	}
}

func (f *Findings) checkRecord(node *document.Node, open func(path string) ([]byte, error)) {
	if f.Faults = f.Game.checkHeading(node); f.Faults != nil {
		return
	}
	var file recordFile[*document.Node]
	bindFaults := fileFaults(document.Bind(node, &file)...)
	if file.Players != nil {
		f.Players = *file.Players
	}
	edition, path, faults := f.Game.findRecordEdition(file.Edition, open)
	if faults != nil {
		f.Faults = faults.prefixPaths(node, "edition")
	} else {
		f.checkEdition(edition)
		f.Faults.setFile(path)
		f.Warnings.setFile(path)
	}
	start := f.checkStart(node, &file)
	start.setWritten(node)
	f.Faults = slices.Concat(bindFaults, f.Faults, start)
}

// checkStart reads a record's position and players, and judges them if its edition is sound.
func (f *Findings) checkStart(node *document.Node, file *recordFile[*document.Node]) Faults {
	if f.Edition == nil {
		// Any edition's blank position will hold what is written, so that mending the edition does not lose it.
		if standard, err := f.Game.Edition(""); err == nil && !file.Position.Absent() {
			if f.Position = standard.Rules.NewPosition(); f.Position != nil {
				return fileFaults(document.Bind(file.Position, f.Position)...).prefixPaths(node, "position")
			}
		}
		return nil
	}
	record := &Record{Edition: f.Edition}
	if !file.Position.Absent() {
		faults := record.readPosition(file.Position)
		if f.Position = record.Position; len(faults) > 0 {
			return faults.prefixPaths(node, "position")
		}
		// ReadRecord allows this, as such a record replays.
		if start, _ := record.Position.Start(); start.ToMove() == Nobody {
			return faultAt(node, "position", positionOver())
		}
	}
	if why := record.readPlayers(file.Players); why != nil {
		return faultAt(node, "players", why)
	}
	return nil
}
