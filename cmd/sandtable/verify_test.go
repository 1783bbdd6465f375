package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestTheManualsOwnCheckAgreesWithARealTable(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("python3 is not installed")
	}
	folder := t.TempDir()
	url, _ := startServing(t, "serve", "--listen", "127.0.0.1:0", "--db", filepath.Join(folder, "games.db"), "--no-rate-limits")
	var table struct{ ID, Invite string }
	if _, answer := ask(t, url+"/api/tables", `{"game": "nuclear-war", "seats": ["human", "bot:random"]}`); json.Unmarshal(answer, &table) != nil {
		t.Fatalf("no table: %s", answer)
	}
	url += "/api/tables/" + table.ID
	ask(t, url+"/seats/p1", fmt.Sprintf(`{"invite": %q, "entropy": "0123", "preferences": {"stand_in": "random"}}`, table.Invite))
	status, record := 0, []byte(nil)
	for deadline := time.Now().Add(time.Minute); status != http.StatusOK; time.Sleep(10 * time.Millisecond) {
		if status, record = ask(t, url+"/record", ""); time.Now().After(deadline) {
			t.Fatalf("the game did not end: %s", record)
		}
	}
	manual, err := os.ReadFile("../../docs/dice.md")
	if err != nil {
		t.Fatal(err)
	}
	_, script, _ := strings.Cut(string(manual), "```python\n")
	script, _, _ = strings.Cut(script, "```")

	path := filepath.Join(folder, "game.json")
	check := func(record []byte) (ours, theirs error) {
		if err := os.WriteFile(path, record, 0o600); err != nil {
			t.Fatal(err)
		}
		run := func(args ...string) (*bytes.Buffer, error) {
			root, out := rootCommand(), new(bytes.Buffer)
			root.SetOut(out)
			root.SetArgs(args)
			return out, root.Execute()
		}
		_, ours = run("verify", path)
		checker := exec.Command(python, "-c", script, path)
		if checker.Stdin, err = run("replay", path, "--json", "--each"); err != nil {
			t.Fatal(err)
		}
		return ours, checker.Run()
	}
	if ours, theirs := check(record); ours != nil || theirs != nil {
		t.Errorf("an honest game fails: %v, %v", ours, theirs)
	}
	if ours, theirs := check(bytes.Replace(record, []byte(`["0123"]`), []byte(`["0124"]`), 1)); ours == nil || theirs == nil {
		t.Errorf("a game with other entropy passes: %v, %v", ours, theirs)
	}
}
