// Package patch writes how the JSON of one value differs from that of another, without encoding either,
// and writes the values that hold such patches.
//
// A patch is [value], which replaces what was there; [], which removes it; or an object that
// holds a patch for each key or index that changed.
//
// Values are read through unsafe pointers, since reflecting on each field costs more than encoding it would.
package patch

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"sync"
	"unsafe"
)

// Append appends the patch that turns the JSON of before into that of after. Before is nil if there was nothing.
func Append(out []byte, before, after any) ([]byte, error) {
	w := borrowWriter(out)
	if !w.compareValues(before, after) {
		w.out = append(w.out, "{}"...)
	}
	return w.finish()
}

type writer struct {
	out     []byte
	err     error
	encoder *json.Encoder
}

var writers = sync.Pool{New: func() any {
	w := new(writer)
	w.encoder = json.NewEncoder(w)
	w.encoder.SetEscapeHTML(false)
	return w
}}

func borrowWriter(out []byte) *writer {
	w, _ := writers.Get().(*writer)
	w.out, w.err = out, nil
	return w
}

func (w *writer) finish() (out []byte, err error) {
	out, err, w.out = w.out, w.err, nil
	writers.Put(w)
	return out, err
}

func (w *writer) Write(data []byte) (int, error) {
	w.out = append(w.out, bytes.TrimSuffix(data, []byte("\n"))...)
	return len(data), nil
}

func (w *writer) compareValues(before, after any) bool {
	if before == nil || after == nil || reflect.TypeOf(before) != reflect.TypeOf(after) {
		whole := after
		return w.replace(shapeOf(reflect.TypeFor[any]()), unsafe.Pointer(&whole))
	}
	s, a := open(before)
	other, b := open(after)
	if s != other {
		return w.replace(other, b) // One is a nil pointer.
	}
	return w.compare(s, a, b)
}

// open returns the shape and the place of what a pointer points to, or of a copy of any other value.
func open(value any) (*shape, unsafe.Pointer) {
	v := reflect.ValueOf(value)
	s := shapeOf(v.Type())
	if s.kind == pointer && !v.IsNil() {
		return s.element, v.UnsafePointer()
	}
	at := reflect.New(s.of)
	at.Elem().Set(v)
	return s, at.UnsafePointer()
}

// sameBits is true of most parts of two views, and then their JSON is the same too.
func sameBits(a, b unsafe.Pointer, size uintptr) bool {
	return unsafe.String((*byte)(a), size) == unsafe.String((*byte)(b), size)
}

// unchanged is sameBits for a field, and spares the commonest sizes a call.
func (f *field) unchanged(a, b unsafe.Pointer) bool {
	switch f.size {
	case 8:
		return *(*[8]byte)(a) == *(*[8]byte)(b)
	case 16:
		return *(*[16]byte)(a) == *(*[16]byte)(b)
	default:
		return sameBits(a, b, f.size)
	}
}

// compare writes the patch from the value at a to that at b and reports true, or writes nothing if they are the same.
func (w *writer) compare(s *shape, a, b unsafe.Pointer) bool {
	if sameBits(a, b, s.size) {
		return false
	}
	switch s.kind {
	case integer, scalar, words:
		return w.replace(s, b)
	case text:
		return *(*string)(a) != *(*string)(b) && w.replace(s, b)
	case record:
		return w.compareFields(s.fields, a, b)
	case pointer:
		if old, now := *(*unsafe.Pointer)(a), *(*unsafe.Pointer)(b); old != nil && now != nil {
			return w.compare(s.element, old, now)
		}
		return w.replace(s, b)
	case list:
		return w.compareItems(s, a, b)
	case dictionary:
		return w.compareEntries(s, a, b)
	case sortedEntries:
		return w.compareSorted(s, a, b)
	case dynamic:
		return w.compareValues(*(*any)(a), *(*any)(b))
	default:
		return !reflect.DeepEqual(s.at(a).Interface(), s.at(b).Interface()) && w.replace(s, b)
	}
}

func (w *writer) compareFields(fields []field, a, b unsafe.Pointer) bool {
	start := len(w.out)
	for i := range fields {
		f := &fields[i]
		if old, now := unsafe.Add(a, f.offset), unsafe.Add(b, f.offset); !f.unchanged(old, now) {
			mark := len(w.out)
			w.out = append(w.out, f.key...)
			w.member(mark, f.shape, f.written(old), f.written(now))
		}
	}
	return w.closeObject(start)
}

// compareItems replaces a list of words or numbers whole: when one comes and another goes, most indices change.
func (w *writer) compareItems(s *shape, a, b unsafe.Pointer) bool {
	old, oldCount := items(a)
	now, count := items(b)
	if oldCount != count || old == nil || now == nil {
		return w.replace(s, b)
	}
	start, item := len(w.out), s.element
	if sameBits(old, now, uintptr(count)*item.size) {
		return false
	}
	for i := range count {
		mark, offset := len(w.out), uintptr(i)*item.size
		if sameBits(unsafe.Add(old, offset), unsafe.Add(now, offset), item.size) {
			continue
		}
		w.out = append(strconv.AppendInt(append(w.out, `,"`...), int64(i), 10), `":`...)
		if w.member(mark, item, unsafe.Add(old, offset), unsafe.Add(now, offset)); item.kind <= text && len(w.out) > mark {
			w.out = w.out[:start]
			return w.replace(s, b)
		}
	}
	return w.closeObject(start)
}

// items reads the header of a slice of any type.
func items(slice unsafe.Pointer) (first unsafe.Pointer, count int) {
	header := *(*[]struct{})(slice)
	return unsafe.Pointer(unsafe.SliceData(header)), len(header)
}

func (w *writer) compareEntries(s *shape, a, b unsafe.Pointer) bool {
	before, after := s.at(a), s.at(b)
	if before.IsNil() || after.IsNil() {
		return w.replace(s, b)
	}
	start, kept, name := len(w.out), 0, new(string)
	key, old, now := reflect.ValueOf(name).Elem(), reflect.New(s.element.of), reflect.New(s.element.of)
	entry := func(old, now unsafe.Pointer) {
		mark := len(w.out)
		w.key(*name)
		w.member(mark, s.element, old, now)
	}
	for entries := after.MapRange(); entries.Next(); {
		key.SetIterKey(entries)
		now.Elem().SetIterValue(entries)
		if was := before.MapIndex(key); was.IsValid() {
			kept++
			old.Elem().Set(was)
			entry(old.UnsafePointer(), now.UnsafePointer())
		} else {
			entry(nil, now.UnsafePointer())
		}
	}
	for entries := before.MapRange(); kept < before.Len() && entries.Next(); {
		if key.SetIterKey(entries); !after.MapIndex(key).IsValid() {
			entry(old.UnsafePointer(), nil)
		}
	}
	return w.closeObject(start)
}

// member writes the patch for a key that starts at mark, or takes the key back. A value that is absent is nil.
func (w *writer) member(mark int, s *shape, old, now unsafe.Pointer) {
	switch {
	case old != nil && now != nil && w.compare(s, old, now):
	case (old == nil) == (now == nil):
		w.out = w.out[:mark]
	case now != nil:
		w.replace(s, now)
	default:
		w.out = append(w.out, "[]"...)
	}
}

// closeObject makes an object of the members since start, each of which begins with a comma, if there are any.
func (w *writer) closeObject(start int) bool {
	if len(w.out) == start {
		return false
	}
	w.enclose(start, "{}")
	return true
}
