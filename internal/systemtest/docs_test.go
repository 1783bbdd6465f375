//go:build linux

package systemtest

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

const checkout = "../.."

var (
	// A fence is run if it is sh, or saved if a comment before it names a file.
	fence = regexp.MustCompile("(?ms)(?:^<!-- file: (\\S+) -->\n)?^```(\\w*)\n(.*?)^```$")
	// Counts of games and rounds are cut down.
	count = regexp.MustCompile(`(-games|-rounds)[ =]\d+`)
	link  = regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
)

func pages(t *testing.T) []string {
	t.Helper()
	readmes, _ := filepath.Glob(checkout + "/README*.md")
	docs, _ := filepath.Glob(checkout + "/docs/*.md")
	if len(readmes) == 0 || len(docs) == 0 {
		t.Fatal("found no pages")
	}
	return append(readmes, docs...)
}

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

// TestCommandsInTheDocs runs each page's sh fences in order, in an empty folder.
func TestCommandsInTheDocs(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts many programs")
	}
	root, err := filepath.Abs(checkout)
	check(t, err)
	for _, page := range pages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			folder, address, script := t.TempDir(), freeAddress(t), readText(t, "testdata/docs.sh")
			for _, found := range fence.FindAllStringSubmatch(readText(t, page), -1) {
				if name, language, text := found[1], found[2], found[3]; name != "" {
					check(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
				} else if language == "sh" {
					script += strings.ReplaceAll(count.ReplaceAllString(text, "$1=2"), "127.0.0.1:8080", address)
				}
			}
			ctx, cancel := context.WithTimeout(t.Context(), 10*rig.Patience)
			defer cancel()
			shell := exec.CommandContext(ctx, "bash", "-c", script)
			shell.Dir, shell.WaitDelay, shell.SysProcAttr = folder, time.Second, &syscall.SysProcAttr{Setpgid: true}
			shell.Env = slices.Concat(rig.Command(program).Env, []string{"PROGRAM=" + program, "CHECKOUT=" + root, "ADDRESS=" + address})
			output, err := shell.CombinedOutput()
			if shell.Process != nil {
				_ = syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) // whatever a failed page left running
			}
			if err != nil {
				t.Fatalf("%v, after:\n%s", err, output[max(len(output)-3000, 0):])
			}
		})
	}
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func TestLinksInTheDocs(t *testing.T) {
	for _, page := range pages(t) {
		for _, found := range link.FindAllStringSubmatch(fence.ReplaceAllString(readText(t, page), ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), found[1])); err != nil {
				t.Errorf("%s links to %s, which is not there", filepath.Base(page), found[1])
			}
		}
	}
}
