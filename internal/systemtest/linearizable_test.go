//go:build unix

package systemtest

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/anishathalye/porcupine"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// An outcome is what a client learnt from reading a table or sending a move.
type outcome struct{ status, version int }

var noAnswer outcome

// oneTable is how a single table behaves. Its state is the players' moves; a nil input reads it.
var oneTable = porcupine.Model{
	Init:  func() any { return []string(nil) },
	Equal: func(a, b any) bool { return slices.Equal(a.([]string), b.([]string)) },
	Step: func(state, input, output any) (bool, any) {
		moves, got := state.([]string), output.(outcome)
		version := len(moves) + 1
		sent, isMove := input.(rig.Move)
		switch {
		case got == noAnswer && sent.Version == version:
			return true, append(slices.Clip(moves), sent.Move)
		case got == noAnswer:
			return true, moves
		case !isMove, sent.Version < version && moves[sent.Version-1] == sent.Move:
			return got == outcome{http.StatusOK, version}, moves
		case sent.Version == version:
			return got == outcome{http.StatusOK, version + 1}, append(slices.Clip(moves), sent.Move)
		}
		return got.status == http.StatusConflict, moves
	},
	DescribeOperation: func(input, output any) string { return fmt.Sprint(input, " → ", output) },
}

func TestTheModelRefusesWhatMustNotHappen(t *testing.T) {
	first := porcupine.Operation{Input: rig.Move{Version: 1, Move: "a"}, Output: outcome{http.StatusOK, 2}, Call: 0, Return: 1}
	for name, then := range map[string]porcupine.Operation{
		"a stale read":   {Output: outcome{http.StatusOK, 1}},
		"two winners":    {Input: rig.Move{Version: 1, Move: "b"}, Output: outcome{http.StatusOK, 2}},
		"a doubled move": {Input: first.Input, Output: outcome{http.StatusOK, 3}},
		"a lost move":    {Input: rig.Move{Version: 2, Move: "b"}, Output: outcome{http.StatusConflict, 0}},
	} {
		then.Call, then.Return = 2, 3
		if porcupine.CheckOperations(oneTable, []porcupine.Operation{first, then}) {
			t.Errorf("%s passes", name)
		}
	}
}

func TestTheModelAllowsALateAnswerOnlyAfterALostOne(t *testing.T) {
	first, second := rig.Move{Version: 1, Move: "a"}, rig.Move{Version: 2, Move: "b"}
	history := []porcupine.Operation{
		{Input: first, Output: noAnswer, Call: 0, Return: 3},
		{Input: first, Output: outcome{http.StatusOK, 3}, Call: 0, Return: 3},
		{Input: second, Output: outcome{http.StatusOK, 3}, Call: 1, Return: 2},
	}
	if !porcupine.CheckOperations(oneTable, history) || porcupine.CheckOperations(oneTable, history[1:]) {
		t.Error("a resent move must be answered with a later version if, and only if, its first answer was lost")
	}
}
