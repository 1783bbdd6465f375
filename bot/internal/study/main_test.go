package main

import (
	"io"
	"strings"
	"testing"
)

func TestEachStudyReportsOnATinyRun(t *testing.T) {
	for name, want := range map[string]string{
		"better": "played out by normal: played wins", "blunders": "blunders planted", "warnings": "warnings in", "chances": "positions: forecast", "times": "debrief, 1 times",
	} {
		var out strings.Builder
		if err := run([]string{name, "nuclear-war", "--games", "1", "--playouts", "2"}, &out, io.Discard); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s gave %v and\n%s", name, err, &out)
		}
	}
}

func TestBadArgumentsAreRefused(t *testing.T) {
	for _, args := range []string{"", "better", "best county-town", "better chess", "better county-town --bots easy", "better county-town --bots easy,clever", "chances nuclear-war --games 0"} {
		if run(strings.Fields(args), io.Discard, io.Discard) == nil {
			t.Errorf("%q is accepted", args)
		}
	}
}
