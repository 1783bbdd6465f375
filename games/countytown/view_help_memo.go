package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// A helpMemo holds the dearest parts of the help last built, each with what it was built from. A move leaves most of
// them as they were, and a part that is the very same value costs nothing to compare. The parts are never changed.
type helpMemo struct {
	zones [2]namedSpaces
	units []unitMemo
}

type unitMemo struct {
	spaces namedSpaces
	from   reachOrigin
	reach  reachHelp
}

// reachOrigin is all that decides a reachHelp.
type reachOrigin struct {
	space              hex.Space
	allowance          int
	zone, destinations hex.Set
}

type namedSpaces struct {
	set   hex.Set
	names []string
}

func (n *namedSpaces) of(set hex.Set) []string {
	if n.names == nil || n.set != set {
		n.set, n.names = set, namesInOrder(set)
	}
	return n.names
}

// Next returns what Help would for another state of the same edition, sooner. One goroutine at a time may call it.
func (h help) Next(state game.State, viewer game.Seat) any {
	s, _ := state.(*State)
	return s.help(viewer, h.memo)
}
