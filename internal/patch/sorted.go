package patch

import "unsafe"

// sortedByKey marks a list of struct{Key string; Value V}, in the order of its keys, whose JSON is an object.
type sortedByKey interface{ SortedByKey() }

// An entryCursor reads such a list.
type entryCursor struct {
	at     unsafe.Pointer
	left   int
	stride uintptr
}

func (s *shape) entries(list unsafe.Pointer) entryCursor {
	first, count := items(list)
	return entryCursor{first, count, s.stride}
}

func (c *entryCursor) key() string           { return *(*string)(c.at) }
func (c *entryCursor) value() unsafe.Pointer { return unsafe.Add(c.at, unsafe.Sizeof("")) }

func (c *entryCursor) next() {
	if c.left--; c.left > 0 { // A pointer may not pass the list's end.
		c.at = unsafe.Add(c.at, c.stride)
	}
}

func (w *writer) compareSorted(s *shape, a, b unsafe.Pointer) bool {
	start := len(w.out)
	for old, now := s.entries(a), s.entries(b); old.left+now.left > 0; {
		mark := len(w.out)
		switch {
		case old.left > 0 && now.left > 0 && old.key() == now.key():
			if !sameBits(old.value(), now.value(), s.element.size) {
				w.key(now.key())
				w.member(mark, s.element, old.value(), now.value())
			}
			old.next()
			now.next()
		case now.left == 0 || old.left > 0 && old.key() < now.key():
			w.key(old.key())
			w.member(mark, s.element, old.value(), nil)
			old.next()
		default:
			w.key(now.key())
			w.member(mark, s.element, nil, now.value())
			now.next()
		}
	}
	return w.closeObject(start)
}
