package game

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
)

// An optional interface is found by type assertion, so the compiler says nothing of a slip in one.
// This file finds the types that were meant to implement one and do not.

type optional struct {
	name    string
	methods reflect.Type
}

var (
	stateOptionals = []optional{
		{"game.Secretive", reflect.TypeFor[Secretive]()},
		{"game.Picker", reflect.TypeFor[Picker]()},
		{"game.Resigner", reflect.TypeFor[Resigner]()},
		{"game.Guide", reflect.TypeFor[Guide]()},
		{"game.Reporter", reflect.TypeFor[Reporter]()},
		{"gametest.Auditor", reflect.TypeFor[interface{ Audit() error }]()}, // That package imports this one.
	}
	rulesOptionals = []optional{{"game.Warner", reflect.TypeFor[Warner]()}}
)

// checkedStates maps a state's type to its []string of mistakes, since bots ask at every playout.
var checkedStates sync.Map

// stateMistakes describes each optional method that a state was meant to have and lacks.
func stateMistakes(state State) []string {
	t := reflect.TypeOf(state)
	mistakes, known := checkedStates.Load(t)
	if !known {
		mistakes, _ = checkedStates.LoadOrStore(t, methodMistakes(t, stateOptionals))
	}
	return mistakes.([]string)
}

func methodMistakes(t reflect.Type, optionals []optional) (mistakes []string) {
	for _, o := range optionals {
		if t.Implements(o.methods) {
			continue
		}
		var lacks []string
		exact, near := 0, 0
		for want := range o.methods.Methods() {
			if got, ok := t.MethodByName(want.Name); ok && withoutReceiver(got) == want.Type {
				exact++
				continue
			}
			lack := fmt.Sprintf("%v is not a %s: it lacks %s", t, o.name, declaration(want.Name, want.Type))
			if instead := nearMiss(t, want); instead != "" {
				near++
				lack += ", but has " + instead
			}
			lacks = append(lacks, lack)
		}
		// One likeness, among several methods, is more likely to be chance than an attempt.
		if exact > 0 || near >= min(2, o.methods.NumMethod()) {
			mistakes = append(mistakes, lacks...)
		}
	}
	return mistakes
}

// nearMiss describes a method of t that has the name or the signature of want, and nearly the other.
func nearMiss(t reflect.Type, want reflect.Method) string {
	if got, ok := reflect.PointerTo(t).MethodByName(want.Name); ok && withoutReceiver(got) == want.Type {
		return "it on a pointer receiver"
	}
	for got := range t.Methods() {
		signature := withoutReceiver(got)
		if got.Name == want.Name && signaturesAlike(signature, want.Type) || signature == want.Type && namesAlike(got.Name, want.Name) {
			return declaration(got.Name, signature)
		}
	}
	return ""
}

// namesAlike allows a slip of the fingers, or another ending.
func namesAlike(got, want string) bool {
	got, want = strings.ToLower(got), strings.ToLower(want)
	edits := levenshtein.ComputeDistance(got, want)
	return edits <= 1 || edits == 2 && got[0] == want[0] || strings.HasPrefix(got, want[:4])
}

// signaturesAlike reports whether two functions agree in their first parameter or their first result.
func signaturesAlike(got, want reflect.Type) bool {
	return got.NumIn() == 0 && want.NumIn() == 0 ||
		got.NumIn() > 0 && want.NumIn() > 0 && got.In(0) == want.In(0) ||
		got.NumOut() > 0 && want.NumOut() > 0 && got.Out(0) == want.Out(0)
}

func withoutReceiver(method reflect.Method) reflect.Type {
	t := method.Type
	return reflect.FuncOf(slices.Collect(t.Ins())[1:], slices.Collect(t.Outs()), t.IsVariadic())
}

func declaration(name string, signature reflect.Type) string {
	return name + strings.ReplaceAll(strings.TrimPrefix(signature.String(), "func"), "interface {}", "any")
}

// lostMethods describes the optional interfaces that a state has, but another that source made of it lacks.
// A wrapper that inherits Clone loses its own methods in this way.
func lostMethods(state, other State, source string) (mistakes []string) {
	t, lesser := reflect.TypeOf(state), reflect.TypeOf(other)
	for _, o := range stateOptionals {
		if t != lesser && t.Implements(o.methods) && !lesser.Implements(o.methods) {
			mistakes = append(mistakes, fmt.Sprintf("%v is a %s, but %s returns a %v, which is not", t, o.name, source, lesser))
		}
	}
	return mistakes
}
