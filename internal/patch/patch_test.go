package patch

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable-games/sandtable/internal/patch/patchtest"
)

type inner struct {
	Word  string `json:"word,omitempty"`
	Count int    `json:"count,omitempty"`
}

type loud string

func (l loud) MarshalText() ([]byte, error) { return []byte(l + "!"), nil }

type entry struct {
	Key   string
	Value []inner
}

type sorted []entry

func (sorted) SortedByKey() {}

func (s sorted) MarshalJSON() ([]byte, error) {
	entries := map[string][]inner{}
	for _, e := range s {
		entries[e.Key] = e.Value
	}
	return json.Marshal(entries)
}

type letters struct{ A, B bool }

func (l letters) AppendWords(out []byte) []byte {
	return fmt.Appendf(out, `["a is %v","b is %v"]`, l.A, l.B)
}

func (l letters) MarshalJSON() ([]byte, error) { return l.AppendWords(nil), nil }

// everything has a field of each kind that is treated in a way of its own.
type everything struct {
	inner
	Flag     bool                `json:"flag"`
	Small    uint8               `json:"small,omitempty"`
	Share    float64             `json:"share,omitempty"`
	Text     string              `json:"text"`
	Dice     [2]int              `json:"dice,omitzero"`
	Nullable *int                `json:"nullable"`
	Next     *everything         `json:"next,omitempty"`
	Words    []string            `json:"words"`
	Items    []inner             `json:"items,omitempty"`
	Lists    [][]int             `json:"lists,omitzero"`
	Bytes    []byte              `json:"bytes,omitempty"`
	ByName   map[string][]string `json:"by_name"`
	Records  map[string]inner    `json:"records,omitempty"`
	ByNumber map[int]string      `json:"by_number"`
	Sorted   sorted              `json:"sorted"`
	Optional sorted              `json:"optional,omitempty"`
	Any      any                 `json:"any,omitempty"`
	Letters  letters             `json:"letters"`
	Loud     loud                `json:"loud"`
	Args     map[string]any      `json:"args,omitzero"`
	Hiding   struct {
		Word int `json:"word"`
		inner
	} `json:"hiding"`
	HidingLater struct {
		inner
		Word int `json:"word"`
	} `json:"hiding_later"`
	Untagged struct{ A, B int } `json:"untagged"`
	Quoted   struct {
		A int `json:"a,string"`
	} `json:"quoted"`
	Skipped int `json:"-"`
}

// fill draws from few values, so that two draws agree in some places and differ in others.
func fill(v reflect.Value, rng *rand.Rand, depth int) {
	if depth > 3 || rng.IntN(4) == 0 {
		return
	}
	drawn := func(t reflect.Type) reflect.Value {
		value := reflect.New(t).Elem()
		fill(value, rng, depth+1)
		return value
	}
	switch t := v.Type(); v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.String:
		v.SetString(string([]byte([]string{"a", "B_2", "玩家 \"<\\\n", "@["}[rng.IntN(4)])))
	case reflect.Pointer:
		v.Set(drawn(t.Elem()).Addr())
	case reflect.Interface:
		v.Set(drawn([]reflect.Type{reflect.TypeFor[inner](), reflect.TypeFor[*inner](), reflect.TypeFor[int](), reflect.TypeFor[string]()}[rng.IntN(4)]))
	case reflect.Map:
		v.Set(reflect.MakeMap(t))
		for range rng.IntN(4) {
			v.SetMapIndex(drawn(t.Key()), drawn(t.Elem()))
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(t, rng.IntN(3), 2))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i), rng, depth+1)
		}
		if entries, ok := v.Interface().(sorted); ok {
			slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.Key, b.Key) })
			v.Set(reflect.ValueOf(slices.CompactFunc(entries, func(a, b entry) bool { return a.Key == b.Key })))
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, rng, depth)
		}
	default:
		v.Set(reflect.ValueOf(rng.IntN(3) * 100).Convert(t))
	}
}

func decoded(t *testing.T, value any) (plain any) {
	t.Helper()
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &plain)
	}
	if err != nil {
		t.Fatal(err)
	}
	return plain
}

func TestAPatchLeadsToWhatTheStandardLibraryEncodes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var before any
	for i := range 5000 {
		next := new(everything)
		fill(reflect.ValueOf(next).Elem(), rng, 0)
		after := []any{next, next, next, *next, *next, nil}[i%6]
		patch, err := Append(nil, before, after)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(decoded(t, after), patchtest.Apply(decoded(t, before), decoded(t, json.RawMessage(patch)))); diff != "" {
			t.Fatalf("the patch %s is wrong:\n%s", patch, diff)
		}
		before = after
	}
}

func TestValuesAreWrittenAsTheStandardLibraryWould(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		value := new(everything)
		fill(reflect.ValueOf(value).Elem(), rng, 0)
		text, err := AppendJSON(nil, value)
		if err != nil {
			t.Fatal(err)
		}
		var got bytes.Buffer
		json.HTMLEscape(&got, text)
		if want, err := json.Marshal(value); err != nil || !bytes.Equal(got.Bytes(), want) {
			t.Fatalf("got %s\nnot %s (%v)", &got, want, err)
		}
	}
}

func TestWrittenJSONHidesAnEmbeddedFieldAndIsKeptAsItIs(t *testing.T) {
	value := struct {
		Word     JSON             `json:"word"`
		None     JSON             `json:"none,omitempty"`
		Null     JSON             `json:"null"`
		Any      any              `json:"any"`
		Untagged struct{ A JSON } `json:"untagged"`
		inner
	}{Word: JSON(`{"a":[]}`), Any: new(JSON("[1]")), inner: inner{"hidden", 2}}
	value.Untagged.A = JSON("{}")
	const want = `{"word":{"a":[]},"null":null,"any":[1],"untagged":{"A":{}},"count":2}`
	if got, err := AppendJSON(nil, value); err != nil || string(got) != want {
		t.Errorf("got %s (%v), not %s", got, err, want)
	}
}

func TestAPatchHoldsOnlyWhatChanged(t *testing.T) {
	made := func(change func(*everything)) *everything {
		e := &everything{
			Nullable: new(1), Words: []string{"a", "b"}, Items: []inner{{"a", 1}, {"b", 2}}, Any: time.Unix(0, 0),
			ByName: map[string][]string{"a": {"x"}, "b": {"y"}},
		}
		change(e)
		return e
	}
	for want, change := range map[string]func(*everything){
		`{}`:                          func(e *everything) { e.Skipped = 1 },
		`{"count":[3],"flag":[true]}`: func(e *everything) { e.Count, e.Flag = 3, true },
		`{"nullable":[null]}`:         func(e *everything) { e.Nullable = nil },
		`{"words":[["b","c"]]}`:       func(e *everything) { e.Words = []string{"b", "c"} },
		`{"items":{"1":{"word":[]}}}`: func(e *everything) { e.Items[1].Word = "" },
		`{"by_name":{"a":[]}}`:        func(e *everything) { delete(e.ByName, "a") },
	} {
		if got, err := Append(nil, made(func(*everything) {}), made(change)); err != nil || string(got) != want {
			t.Errorf("got %s (%v), not %s", got, err, want)
		}
	}
}

func TestNumbersAreWrittenAsTheStandardLibraryWould(t *testing.T) {
	for _, number := range []float64{0, math.Copysign(0, -1), 1e-7, 1e-6, 7.0 / 36, 5, 1e20, 1e21, -0.5} {
		want, _ := json.Marshal([]float64{number})
		if got, err := Append([]byte("after "), 1.0, number); err != nil || string(got) != "after "+string(want) {
			t.Errorf("got %s (%v), not %s", got, err, want)
		}
	}
}

func TestAValueThatJSONCannotHoldIsAnError(t *testing.T) {
	if patch, err := Append(nil, &everything{}, &everything{Share: math.NaN()}); err == nil {
		t.Errorf("got %s", patch)
	}
	if patch, err := Append(nil, 1, 2); err != nil || string(patch) != "[2]" {
		t.Errorf("the next call got %s, %v", patch, err)
	}
}
