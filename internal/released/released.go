// Package released holds what releases have promised to programs, and the check that it still stands.
package released

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var promise = flag.Bool("promise", false, "add what is new to the lists of what has been released")

// Check fails if a line of the file is not among the current ones, which is a breaking change. It also
// fails on a line that the file lacks, so that nothing is promised by accident; -promise adds those.
func Check(t *testing.T, path string, current []string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range without(promised, current) {
		t.Errorf("released, but now gone or changed: %s", line)
	}
	added := without(current, promised)
	if *promise {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, added...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if len(added) > 0 {
		t.Errorf("new, and to be kept for good; if that is meant, run this test with -promise:\n%s", strings.Join(added, "\n"))
	}
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}
