//go:build linux && amd64 && install

package systemtest

import (
	"archive/zip"
	"io"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// TestInstalls tries each way to get the program, from a fresh clone of what is committed.
func TestInstalls(t *testing.T) {
	root, err := filepath.Abs(checkout)
	check(t, err)
	clone := t.TempDir()
	shell(t, clone, "git clone -q file://"+root+" .")

	t.Run("release archive", func(t *testing.T) {
		empty := t.TempDir()
		shell(t, clone, "go run ./scripts/release -version v0.0.0-try")
		if checked := shell(t, clone+"/release", "sha256sum -c checksums.txt"); strings.Count(checked, ": OK") != 8 {
			t.Errorf("want six programs, the site and the one-file page, got:\n%s", checked)
		}
		shell(t, empty, "tar xzf "+clone+"/release/sandtable_v0.0.0-try_linux_amd64.tar.gz")
		shell(t, empty, "./sandtable --version | grep v0.0.0-try && grep -q MIT LICENSE")
		shell(t, empty, "grep -q modernc.org/sqlite THIRD-PARTY-LICENCES.txt && grep -q preact THIRD-PARTY-LICENCES.txt")
		playBothGames(t, empty, filepath.Join(empty, "sandtable"))

		site, err := zip.OpenReader(clone + "/release/sandtable_v0.0.0-try_site.zip")
		check(t, err)
		defer site.Close()
		for _, pattern := range []string{"index.html", "offline.js", "sandtable.html", "assets/*-engine.wasm.zst"} {
			if found, _ := fs.Glob(site, pattern); len(found) != 1 {
				t.Errorf("the site has %v for %s", found, pattern)
			}
		}
	})
	t.Run("go install", func(t *testing.T) {
		bin := t.TempDir()
		shell(t, clone, "CGO_ENABLED=0 GOBIN="+bin+" go install ./cmd/sandtable")
		playBothGames(t, t.TempDir(), filepath.Join(bin, "sandtable"))
	})
	t.Run("go run", func(t *testing.T) { playBothGames(t, clone, "go", "run", "./cmd/sandtable") })
}

func shell(t *testing.T, folder, line string) string {
	t.Helper()
	cmd := exec.Command("sh", "-c", line)
	cmd.Dir = folder
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return string(output)
}

// playBothGames starts the program with no arguments, loads its page, and plays each game out against a bot.
func playBothGames(t *testing.T, folder, command string, args ...string) {
	data := t.TempDir()
	cmd := rig.Command(command, args...)
	cmd.Dir, cmd.SysProcAttr = folder, &syscall.SysProcAttr{Setpgid: true}
	cmd.Env = append(cmd.Env, "XDG_DATA_HOME="+data, "SANDTABLE_LISTEN=127.0.0.1:0", "SANDTABLE_NO_RATE_LIMITS=true")
	server, err := rig.Start(cmd)
	check(t, err)
	defer server.Kill()
	defer func() { _ = syscall.Kill(-server.Process.Pid, syscall.SIGKILL) }() // go run's child too

	script := regexp.MustCompile(`src="(/assets/[^"]+\.js)"`).FindStringSubmatch(fetch(t, server.URL+"/"))
	if script == nil || len(fetch(t, server.URL+script[1])) < 1000 {
		t.Fatal("the page has no script")
	}
	for _, k := range kinds {
		table, err := server.NewTable(k.setup("human", "bot:easy"), k.seats[0])
		check(t, err)
		var view rig.View
		for !view.Over {
			view, err = server.View(table, k.seats[0])
			if check(t, err); len(view.Legal) > 0 {
				_, err = server.Move(table, k.seats[0], rig.Move{Version: view.Version, Move: view.Legal[rand.IntN(len(view.Legal))]})
				check(t, err)
			}
		}
		wantRecorded(t, server.Client, table, nil)
	}
	if saved, _ := os.ReadDir(data); len(saved) == 0 || !strings.Contains(server.Output(), data) {
		t.Errorf("the games are not kept in the data folder:\n%s", server.Output())
	}
}

func fetch(t *testing.T, url string) string {
	t.Helper()
	answer, err := http.Get(url)
	check(t, err)
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	if check(t, err); answer.StatusCode != http.StatusOK {
		t.Fatalf("%s: status %d", url, answer.StatusCode)
	}
	return string(body)
}
