package patch

import (
	"reflect"
	"strconv"
	"unsafe"
)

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
		w.encodeText((*string)(value))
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
	case s.kind == list && !s.empty(value):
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

// enclose puts brackets round the members since start, each of which begins with a comma.
func (w *writer) enclose(start int, brackets string) {
	if len(w.out) == start {
		w.out = append(w.out, 0)
	}
	w.out[start] = brackets[0]
	w.out = append(w.out, brackets[1])
}

func (w *writer) key(name *string) {
	w.out = append(w.out, ',')
	w.encodeText(name)
	w.out = append(w.out, ':')
}

func (w *writer) encodeText(text *string) {
	if needsNoEscape(*text) {
		w.out = append(append(append(w.out, '"'), *text...), '"')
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
