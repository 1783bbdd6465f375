package patch

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

type kind uint8

const (
	integer kind = iota
	scalar       // a bool, or a number other than an int
	text
	record
	pointer
	list
	dictionary
	sortedEntries
	words
	dynamic
	verbatim
	opaque // it is only ever replaced whole, as its JSON may follow rules of its own
)

// A wordSet holds no pointer, so its bits decide its JSON, which is a list of strings that it writes itself.
type wordSet interface{ AppendWords(out []byte) []byte }

// A shape is how a type lies in memory, and how it appears in JSON.
type shape struct {
	kind    kind
	size    uintptr
	of      reflect.Type
	element *shape
	fields  []field
	stride  uintptr // between sorted entries
}

type field struct {
	offset, size        uintptr
	key                 string // as written, between a comma and a colon
	shape               *shape
	omitEmpty, omitZero bool
	depth               int // how many embedded structs it lies in
}

func (s *shape) at(value unsafe.Pointer) reflect.Value { return reflect.NewAt(s.of, value).Elem() }

var shapes sync.Map // by reflect.Type

func shapeOf(t reflect.Type) *shape {
	known, ok := shapes.Load(t)
	if !ok {
		known, _ = shapes.LoadOrStore(t, shapeSet{}.add(t))
	}
	s, _ := known.(*shape)
	return s
}

// A shapeSet holds the shapes being made, since a type may hold itself.
type shapeSet map[reflect.Type]*shape

func (set shapeSet) add(t reflect.Type) *shape {
	if set[t] != nil {
		return set[t]
	}
	s := &shape{kind: opaque, size: t.Size(), of: t}
	set[t] = s
	switch k := t.Kind(); {
	case t == reflect.TypeFor[JSON]():
		s.kind = verbatim
	case has[sortedByKey](t):
		s.kind, s.element, s.stride = sortedEntries, set.add(t.Elem().Field(1).Type), t.Elem().Size()
	case has[wordSet](t):
		s.kind = words
	case has[json.Marshaler](t) || has[encoding.TextMarshaler](t) || t == reflect.TypeFor[json.Number]():
	case k == reflect.Int:
		s.kind = integer
	case k <= reflect.Float64:
		s.kind = scalar
	case k == reflect.String:
		s.kind = text
	case t == reflect.TypeFor[any]():
		s.kind = dynamic
	case k == reflect.Pointer:
		s.kind, s.element = pointer, set.add(t.Elem())
	case k == reflect.Slice && t.Elem().Kind() != reflect.Uint8:
		s.kind, s.element = list, set.add(t.Elem())
	case k == reflect.Map && t.Key() == reflect.TypeFor[string]():
		s.kind, s.element = dictionary, set.add(t.Elem())
	case k == reflect.Struct && set.addFields(s, t, 0, 0):
		s.kind = record
	}
	return s
}

func has[Methods any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[Methods]())
}

// addFields lists a struct's fields, and those of the structs that it embeds. It reports false if that
// needs one of encoding/json's rarer rules, such as that for two fields of one name, unless the first hides the second.
func (set shapeSet) addFields(s *shape, t reflect.Type, offset uintptr, depth int) bool {
	for f := range t.Fields() {
		tag := f.Tag.Get("json")
		if f.Anonymous && f.Type.Kind() == reflect.Struct && tag == "" {
			if !set.addFields(s, f.Type, offset+f.Offset, depth+1) {
				return false
			}
			continue
		}
		if tag == "-" || !f.IsExported() && !f.Anonymous {
			continue
		}
		name, option, _ := strings.Cut(tag, ",")
		added := field{offset + f.Offset, f.Type.Size(), `,"` + name + `":`, set.add(f.Type), option == "omitempty", option == "omitzero", depth}
		usual := option == "" || added.omitEmpty || added.omitZero && !has[interface{ IsZero() bool }](f.Type)
		rival := slices.IndexFunc(s.fields, func(other field) bool { return other.key == added.key })
		if rival >= 0 && s.fields[rival].depth < depth {
			continue // It is hidden.
		}
		if f.Anonymous || name == "" || !isWord(name) || !usual || rival >= 0 {
			return false
		}
		if added.size == 0 {
			return false // It may lie past the struct's end.
		}
		s.fields = append(s.fields, added)
	}
	return true
}

// written returns the place of a field's value, or nil if JSON leaves it out.
func (f *field) written(value unsafe.Pointer) unsafe.Pointer {
	if f.omitEmpty && f.shape.empty(value) || f.omitZero && f.shape.at(value).IsZero() {
		return nil
	}
	return value
}

func (s *shape) empty(value unsafe.Pointer) bool {
	switch s.kind {
	case text:
		return *(*string)(value) == ""
	case integer:
		return *(*int)(value) == 0
	case pointer:
		return *(*unsafe.Pointer)(value) == nil
	case list, sortedEntries, verbatim:
		_, count := items(value)
		return count == 0
	}
	switch v := s.at(value); v.Kind() {
	case reflect.Array, reflect.Map, reflect.Slice:
		return v.Len() == 0
	default:
		return v.Kind() != reflect.Struct && v.IsZero()
	}
}

// isWord reports whether a text has only ASCII letters, digits and underscores.
func isWord(text string) bool {
	for _, c := range []byte(text) {
		if letter := c | ' '; (letter < 'a' || letter > 'z') && (c < '0' || c > '9') && c != '_' {
			return false
		}
	}
	return true
}
