package countytown

import "github.com/sandtable-games/sandtable/hex"

// A spaceList is a set of spaces whose JSON is their names, in reading order. Help has dozens, and as lists of
// strings they were most of a server's garbage.
type spaceList struct{ set hex.Set }

// AppendWords appends the JSON. It also tells the writers of patches and schemas what this is.
func (l spaceList) AppendWords(out []byte) []byte {
	out = append(out, '[')
	start := len(out)
	for space := range readingOrder.of(l.set) {
		if len(out) > start {
			out = append(out, ',')
		}
		out = append(append(append(out, '"'), spaceNames[space]...), '"')
	}
	return append(out, ']')
}

func (l spaceList) MarshalJSON() ([]byte, error) { return l.AppendWords(nil), nil }
