//go:build unix

package systemtest

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

var program string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "sandtable-system-")
	if err == nil {
		defer os.RemoveAll(folder)
		program, err = rig.Build(folder)
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

// noteSources lists the program's folders. go test cannot see what TestMain builds from, but it
// does see what a test reads, and so will not repeat an old result for changed code.
var noteSources = sync.OnceValue(func() error {
	return filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "../.." && (entry.Name() == "node_modules" || entry.Name()[0] == '.') {
			return filepath.SkipDir
		}
		return nil // a folder that cannot be read is no part of the program
	})
})

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantSame[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s differs (-want +got):\n%s", what, diff)
	}
}

// eventually waits until try succeeds.
func eventually(t *testing.T, try func() error) {
	t.Helper()
	for deadline := time.Now().Add(rig.Patience); ; time.Sleep(10 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func serveArgs(db string) []string {
	return []string{"serve", "--db", db, "--listen", "127.0.0.1:0", "--no-rate-limits"}
}

// serve starts a server that ends with the test.
func serve(t *testing.T, db string, flags ...string) *rig.Server {
	t.Helper()
	server, err := rig.Start(rig.Command(program, append(serveArgs(db), flags...)...))
	check(t, err)
	endWithTest(t, server)
	return server
}

func endWithTest(t *testing.T, server *rig.Server) {
	_ = noteSources()
	t.Cleanup(func() {
		server.Kill()
		for _, forbidden := range []string{storetest.Password, "panic"} {
			if strings.Contains(server.Output(), forbidden) {
				t.Errorf("a server printed %q", forbidden)
			}
		}
		if t.Failed() {
			t.Logf("%s printed:\n%.3000s", server.URL, server.Output())
		}
	})
}

// run runs a command to its end, and wants the given exit status and words in its output.
func run(t *testing.T, status int, words string, args ...string) string {
	t.Helper()
	cmd := rig.Command(program, args...)
	var output strings.Builder
	cmd.Stdout, cmd.Stderr = &output, &output
	check(t, cmd.Start())
	defer time.AfterFunc(rig.Patience, func() { _ = cmd.Process.Kill() }).Stop()
	err := cmd.Wait()
	if text := output.String(); cmd.ProcessState.ExitCode() != status || !strings.Contains(text, words) || strings.Contains(text, storetest.Password) {
		t.Fatalf("sandtable %s: want status %d and %q, got %v:\n%.3000s", args, status, words, err, text)
	}
	return output.String()
}
