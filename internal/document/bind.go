package document

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Bind reads a node into the struct that target points to, as far as it can, and returns every fault.
// A *Node field takes its value unread. Extra keys are only offered as the nearest known one.
func Bind(node *Node, target any, extraKeys ...string) []Fault {
	b := &binder{extraKeys: extraKeys}
	b.value(node, reflect.ValueOf(target).Elem(), "", "")
	return b.faults
}

type binder struct {
	faults    []Fault
	extraKeys []string
}

func (b *binder) fault(kind Kind, at *Node, path string, args ...any) {
	if len(b.faults) < MaxFaults {
		b.faults = append(b.faults, Fault{Kind: kind, Path: path, Line: at.Line, Args: args})
	}
}

func (b *binder) expect(node *Node, shape Shape, otherwise Kind, path string) bool {
	if node.Shape != shape {
		b.fault(otherwise, node, path, "found", node.show())
	}
	return node.Shape == shape
}

func (b *binder) value(node *Node, into reflect.Value, path string, tag reflect.StructTag) {
	if into.Type() == reflect.TypeFor[*Node]() {
		into.Set(reflect.ValueOf(node))
		return
	}
	switch into.Kind() {
	case reflect.Pointer:
		if node.Shape != Null {
			into.Set(reflect.New(into.Type().Elem()))
			b.value(node, into.Elem(), path, tag)
		}
	case reflect.Struct:
		if b.expect(node, Map, wantKeys, path) {
			b.fields(node, into, path)
		}
	case reflect.Map:
		if node.Shape != Null && b.expect(node, Map, wantKeys, path) {
			b.entries(node, into, path, tag)
		}
	case reflect.Slice, reflect.Array:
		if node.Shape == Null && into.Kind() == reflect.Slice || b.expect(node, List, wantList, path) {
			b.items(node, into, path, tag)
		}
	case reflect.String:
		if b.expect(node, Scalar, wantText, path) {
			b.text(node, into, path, tag)
		}
	case reflect.Bool:
		on, ok := switches[Fold(node.Text)]
		if into.SetBool(on); !ok {
			b.fault(wantSwitch, node, path, "found", node.show())
		}
	case reflect.Int:
		if number, ok := wholeNumber(Fold(node.Text)); ok {
			into.SetInt(number)
		} else {
			b.fault(wantNumber, node, path, "found", node.show())
		}
	default:
		panic("document: cannot read into " + into.Type().String())
	}
}

var switches = map[string]bool{"true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false, "0": false}

// wholeNumber takes "5.0", as spreadsheets write it, but not "5.000", which may mean five thousand.
func wholeNumber(text string) (int64, bool) {
	const maxDigits = 9
	whole, fraction, pointed := strings.Cut(text, ".")
	number, err := strconv.ParseInt(whole, 10, 64)
	return number, err == nil && len(strings.TrimLeft(whole, "+-")) <= maxDigits && (!pointed || fraction == "0" || fraction == "00")
}

func (b *binder) text(node *Node, into reflect.Value, path string, tag reflect.StructTag) {
	text := inCase(node.Text, tag.Get("text"))
	if choices := choicesOf(tag); choices != nil && text != "" {
		i := slices.IndexFunc(choices, func(choice string) bool { return foldKey(choice) == foldKey(text) })
		if i < 0 {
			b.fault(wantChoice, node, path, "choices", strings.Join(choices, ", "), "found", node.show())
		} else {
			text = choices[i]
		}
	}
	into.SetString(text)
}

func inCase(text, letters string) string {
	switch letters {
	case "upper":
		return strings.ToUpper(Fold(text))
	case "free":
		return strings.TrimSpace(strings.Map(func(r rune) rune {
			if plain := narrow(r); unicode.IsLetter(plain) || unicode.IsDigit(plain) || plain == ' ' {
				return plain
			}
			return r
		}, text))
	}
	return Fold(text)
}

func (b *binder) items(node *Node, into reflect.Value, path string, tag reflect.StructTag) {
	if into.Kind() == reflect.Slice && node.Shape == List {
		into.Set(reflect.MakeSlice(into.Type(), len(node.Items), len(node.Items)))
	} else if into.Kind() == reflect.Array && into.Len() != len(node.Items) {
		b.fault(wantLength, node, path, "want", into.Len(), "count", len(node.Items))
		return
	}
	for i, item := range node.Items {
		b.value(item, into.Index(i), fmt.Sprintf("%s[%d]", path, i), tag)
	}
}

// distinct calls visit for each of a map's keys, in the form that normal gives, and faults the repeated.
func (b *binder) distinct(node *Node, path string, normal func(string) string, visit func(key string, i int)) {
	lines := map[string]int{}
	for i, written := range node.Keys {
		key := normal(written.Text)
		if other, repeated := lines[key]; repeated {
			b.fault(repeatedKey, written, Join(path, Shorten(key)), "key", Shorten(key), "other", other)
			continue
		}
		lines[key] = written.Line
		visit(key, i)
	}
}

func (b *binder) entries(node *Node, into reflect.Value, path string, tag reflect.StructTag) {
	into.Set(reflect.MakeMap(into.Type()))
	b.distinct(node, path, func(key string) string { return inCase(key, tag.Get("keys")) }, func(key string, i int) {
		entry := reflect.New(into.Type().Elem()).Elem()
		b.value(node.Items[i], entry, Join(path, Shorten(key)), tag)
		into.SetMapIndex(reflect.ValueOf(key).Convert(into.Type().Key()), entry)
	})
}

func (b *binder) fields(node *Node, into reflect.Value, path string) {
	fields, given := fieldsOf(into.Type()), map[string]bool{}
	known := slices.Sorted(maps.Keys(fields))
	b.distinct(node, path, foldKey, func(key string, i int) {
		field, ok := fields[key]
		switch item := node.Items[i]; {
		case !ok && len(b.faults) < MaxFaults:
			candidates := known
			if path == "" {
				candidates = slices.Concat(known, b.extraKeys)
			}
			nearest := Nearest(key, candidates)
			given[nearest] = true // one fault is enough for one slip
			b.fault(UnknownKey, node.Keys[i], path, "key", Shorten(node.Keys[i].Text), "nearest", nearest)
			lostPart := Alike(key, nearest) && (item.Shape == List || item.Shape == Map)
			lostRequired := isRequired(fields[nearest]) && node.Get(nearest).Absent()
			b.faults[len(b.faults)-1].Stray = !lostPart && !lostRequired
		case ok && (item.Shape != Null || field.Type.Kind() == reflect.Slice || field.Type.Kind() == reflect.Map):
			given[key] = true
			b.value(item, into.FieldByIndex(field.Index), Join(path, key), field.Tag)
		}
	})
	for _, key := range known {
		if isRequired(fields[key]) && !given[key] {
			b.fault(MissingKey, node, path, "key", key)
		}
	}
}

// fieldsOf returns a struct's fields by their keys, those of embedded structs too.
func fieldsOf(of reflect.Type) map[string]reflect.StructField {
	fields := map[string]reflect.StructField{}
	for _, field := range reflect.VisibleFields(of) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" && field.IsExported() {
			fields[key] = field
		}
	}
	return fields
}

func isRequired(field reflect.StructField) bool { return field.Tag.Get("required") == "true" }

func choicesOf(tag reflect.StructTag) []string {
	if tag.Get("enum") == "" {
		return nil
	}
	return strings.Split(tag.Get("enum"), ",")
}

// Join returns the path of rest beneath path.
func Join(path, rest string) string {
	if path == "" || rest == "" {
		return path + rest
	}
	return path + "." + rest
}
