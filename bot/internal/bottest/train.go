package bottest

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot/internal/weightfile"
)

// Trainer is a game's train command, whose weights are of the type Set.
type Trainer[Set any] struct {
	Run    func(args []string, stdout, stderr io.Writer) error
	Tables func(*Set) []weightfile.Table
	// Tiny is the flags of a very short training with a test, and Idle those of one that does nothing.
	Tiny, Idle string
}

// Train runs the command, and returns the file that it wrote and what that holds.
func (c Trainer[Set]) Train(t *testing.T, args ...string) ([]byte, *Set, weightfile.Origin) {
	t.Helper()
	var out bytes.Buffer
	if err := c.Run(args, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	set := new(Set)
	origin, err := weightfile.Read(out.Bytes(), c.Tables(set))
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes(), set, origin
}

// Check tests what every train command promises.
func (c Trainer[Set]) Check(t *testing.T) {
	t.Helper()
	file, set, origin := c.Train(t, strings.Fields(c.Tiny)...)
	if len(origin.Results) == 0 {
		t.Error("the file has no results against the shipped weights")
	}

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1))
	if again, _, _ := c.Train(t, strings.Fields(origin.Command)[3:]...); !bytes.Equal(again, file) {
		t.Errorf("%q, on one more thread, makes another file", origin.Command)
	}

	path := filepath.Join(t.TempDir(), "weights.json")
	resume := append(strings.Fields(c.Idle), "--from", path)
	save := func(data []byte) {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save(file)
	if _, kept, next := c.Train(t, resume...); !reflect.DeepEqual(kept, set) || !reflect.DeepEqual(next.From, &origin) {
		t.Errorf("--from loses the weights or their origin, which is now %+v", next)
	}

	save(bytes.Replace(file, []byte(`"output"`), []byte(`"renamed"`), 1))
	var out bytes.Buffer
	if err := c.Run(resume, &out, io.Discard); err == nil || !strings.Contains(err.Error(), `lacks the row "output"`) || out.Len() > 0 {
		t.Errorf("a file with other names gives %v and %d bytes", err, out.Len())
	}
}
