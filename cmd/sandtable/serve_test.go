package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
)

// startServing runs the program with these arguments until the test ends, and returns its address and its greeting.
func startServing(t *testing.T, args ...string) (url, greeting string) {
	t.Helper()
	ctx, stop := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	root, ended := rootCommand(), make(chan error, 1)
	root.SetOut(stdout)
	root.SetArgs(append([]string{}, args...))
	go func() {
		ended <- root.ExecuteContext(ctx)
		_ = stdout.Close()
	}()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Errorf("serving ended with: %v", err)
		}
	})
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if greeting += lines.Text() + "\n"; strings.Contains(lines.Text(), "Ctrl-C") {
			return strings.TrimSuffix(strings.Fields(greeting)[3], "/"), greeting
		}
	}
	t.Fatal("it did not start")
	return "", ""
}

// ask sends a GET, or a POST if there is a body.
func ask(t *testing.T, url, body string) (status int, answer []byte) {
	t.Helper()
	request, err := http.NewRequest(map[bool]string{true: http.MethodGet, false: http.MethodPost}[body == ""], url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if answer, err = io.ReadAll(response.Body); err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, answer
}

func TestTheBareCommandServesFromTheDataFolder(t *testing.T) {
	home := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_DATA_HOME", "LOCALAPPDATA", "APPDATA"} {
		t.Setenv(variable, home)
	}
	t.Setenv("SANDTABLE_DB", "")
	t.Setenv("SANDTABLE_LISTEN", "127.0.0.1:0")
	url, greeting := startServing(t)
	if !strings.Contains(greeting, home) || strings.Contains(greeting, "Friends") {
		t.Errorf("the greeting is %q", greeting)
	}
	if status, _ := ask(t, url+"/healthz", ""); status != http.StatusOK {
		t.Errorf("status %d", status)
	}

	again := rootCommand()
	again.SetArgs([]string{"--listen", strings.TrimPrefix(url, "http://")})
	if err := again.Execute(); err == nil || !strings.Contains(err.Error(), "already in use") || !strings.Contains(err.Error(), "--listen") {
		t.Errorf("a second start says: %v", err)
	}
}

func TestAFlagOutranksItsVariable(t *testing.T) {
	t.Setenv("SANDTABLE_MAX_NAME", "7")
	t.Setenv("SANDTABLE_MAX_CHAT", "8")
	url, _ := startServing(t, "serve", "--listen", "127.0.0.1:0", "--db", filepath.Join(t.TempDir(), "games.db"), "--max-chat", "9")
	if _, answer := ask(t, url+"/api/games", ""); !strings.Contains(string(answer), `"max_name":7,"max_chat":9`) {
		t.Errorf("the answer is %s", answer)
	}
}

func TestTheBrowserOpensOnlyForAPersonAtADesktop(t *testing.T) {
	for _, c := range []struct {
		system    string
		terminal  bool
		variables string
		want      bool
	}{
		{"windows", true, "", true},
		{"windows", false, "", false},
		{"darwin", true, "TERM", true},
		{"darwin", true, "TERM SSH_CONNECTION", false},
		{"linux", true, "TERM DISPLAY", true},
		{"linux", true, "TERM DISPLAY CI", false},
		{"linux", true, "TERM", false},
		{"linux", false, "WAYLAND_DISPLAY XDG_ACTIVATION_TOKEN", true},
		{"linux", false, "DISPLAY", false},
		{"linux", false, "TERM DISPLAY GIO_LAUNCHED_DESKTOP_FILE_PID", false},
	} {
		getenv := func(name string) string {
			return map[bool]string{true: "set"}[strings.Contains(" "+c.variables+" ", " "+name+" ")]
		}
		if got := startedByHand(c.system, c.terminal, getenv); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}
