package patch

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"unsafe"
)

// JSON is a value that this package has already written. Unlike a json.RawMessage, it is not checked again.
type JSON []byte

// MarshalJSON serves where a value that holds JSON is left to encoding/json.
func (j JSON) MarshalJSON() ([]byte, error) { return json.RawMessage(j).MarshalJSON() }

// AppendJSON appends what encoding/json would, but does not escape HTML.
func AppendJSON(out []byte, value any) ([]byte, error) {
	w := borrowWriter(out)
	w.wholeValue(value)
	return w.finish()
}

// replace writes the patch that puts a whole value in place.
func (w *writer) replace(s *shape, value unsafe.Pointer) bool {
	w.out = append(w.out, '[')
	w.whole(s, value)
	w.out = append(w.out, ']')
	return true
}

// whole writes a value's JSON. It leaves all but the commonest kinds to encoding/json.
func (w *writer) whole(s *shape, value unsafe.Pointer) {
	start := len(w.out)
	switch {
	case s.kind == integer:
		w.out = strconv.AppendInt(w.out, int64(*(*int)(value)), 10)
	case s.kind == text:
		w.encodeText(*(*string)(value))
	case s.kind == verbatim && !s.empty(value):
		w.out = append(w.out, *(*JSON)(value)...)
	case s.kind == dynamic:
		w.wholeValue(*(*any)(value))
	case s.kind == dictionary && s.element.kind == dynamic:
		w.wholeMap(*(*map[string]any)(value))
	case s.kind == pointer && *(*unsafe.Pointer)(value) != nil:
		w.whole(s.element, *(*unsafe.Pointer)(value))
	case s.of.Kind() == reflect.Bool && s.kind == scalar:
		w.out = strconv.AppendBool(w.out, *(*bool)(value))
	case s.of.Kind() == reflect.Float64 && s.kind == scalar && needsNoExponent(*(*float64)(value)):
		w.out = strconv.AppendFloat(w.out, *(*float64)(value), 'f', -1, 64)
	case s.kind == words:
		set, _ := reflect.TypeAssert[wordSet](reflect.NewAt(s.of, value))
		w.out = set.AppendWords(w.out)
	case s.kind == record:
		for i := range s.fields {
			if f := &s.fields[i]; f.written(unsafe.Add(value, f.offset)) != nil {
				w.out = append(w.out, f.key...)
				w.whole(f.shape, unsafe.Add(value, f.offset))
			}
		}
		w.enclose(start, "{}")
	case s.kind == list && *(*[]struct{})(value) != nil:
		first, count := items(value)
		for i := range uintptr(count) {
			w.out = append(w.out, ',')
			w.whole(s.element, unsafe.Add(first, i*s.element.size))
		}
		w.enclose(start, "[]")
	case s.kind == sortedEntries:
		for entries := s.entries(value); entries.left > 0; entries.next() {
			w.key(entries.key())
			w.whole(s.element, entries.value())
		}
		w.enclose(start, "{}")
	default:
		w.encode(reflect.NewAt(s.of, value).Interface())
	}
}

func (w *writer) wholeValue(value any) {
	switch known := value.(type) {
	case nil:
		w.out = append(w.out, "null"...)
	case string:
		w.encodeText(known)
	default:
		w.whole(open(value))
	}
}

// wholeMap spares encoding/json the commonest map: the arguments of a view's prompt.
func (w *writer) wholeMap(entries map[string]any) {
	if entries == nil {
		w.wholeValue(nil)
		return
	}
	start, keys := len(w.out), make([]string, 0, 8)
	for key := range entries {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	for _, key := range keys {
		w.key(key)
		w.wholeValue(entries[key])
	}
	w.enclose(start, "{}")
}

// enclose puts brackets round the members since start, each of which begins with a comma.
func (w *writer) enclose(start int, brackets string) {
	if len(w.out) == start {
		w.out = append(w.out, 0)
	}
	w.out[start] = brackets[0]
	w.out = append(w.out, brackets[1])
}

func (w *writer) key(name string) {
	w.out = append(w.out, ',')
	w.encodeText(name)
	w.out = append(w.out, ':')
}

func (w *writer) encodeText(text string) {
	if needsNoEscape(text) {
		w.out = append(append(append(w.out, '"'), text...), '"')
	} else {
		w.encode(text)
	}
}

func (w *writer) encode(value any) {
	if err := w.encoder.Encode(value); err != nil {
		w.err = err
	}
}

func needsNoExponent(number float64) bool { return number == 0 || number >= 1e-6 && number < 1e21 }

func needsNoEscape(text string) bool {
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			return false
		}
	}
	return true
}
