package countytown

import (
	"strings"
	"sync"

	"github.com/sandtable-games/sandtable/hex"
)

// spaceTexts holds a verb and a unit with each space, in one string. A view lists hundreds of such moves.
type spaceTexts struct {
	prefix int
	all    func() string
}

// nameOffsets holds the total length of the names of all earlier spaces.
var nameOffsets = func() (offsets [257]int) {
	for space, name := range spaceNames {
		offsets[space+1] = offsets[space] + len(name)
	}
	return offsets
}()

func spaceTextsAfter(verb Verb, id string) spaceTexts {
	prefix := verbNames[verb] + " " + id + " "
	return spaceTexts{len(prefix), sync.OnceValue(func() string { return prefix + strings.Join(spaceNames[:], prefix) })}
}

func (t spaceTexts) with(space hex.Space) string {
	i := int(space)
	return t.all()[i*t.prefix+nameOffsets[i] : (i+1)*t.prefix+nameOffsets[i+1]]
}
