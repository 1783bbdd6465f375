package main

import (
	"io"
	"os"
	"os/exec"
	"runtime"

	"golang.org/x/term"
)

// onDesktop reports whether a person started the program at a screen that can show a browser:
// from a terminal or by a double click, and not as a service, from a script or over SSH.
func onDesktop(stdout io.Writer) bool {
	file, ok := stdout.(*os.File)
	return ok && startedByHand(runtime.GOOS, term.IsTerminal(int(file.Fd())), os.Getenv)
}

func startedByHand(system string, terminal bool, getenv func(string) string) bool {
	if getenv("SSH_CONNECTION") != "" || getenv("CI") != "" {
		return false
	}
	if system == "windows" || system == "darwin" {
		return terminal // A double click opens one.
	}
	// Elsewhere a double click gives no terminal, but a launcher leaves its mark, and no shell does.
	launched := getenv("GIO_LAUNCHED_DESKTOP_FILE_PID") != "" || getenv("DESKTOP_STARTUP_ID") != "" || getenv("XDG_ACTIVATION_TOKEN") != ""
	return (getenv("DISPLAY") != "" || getenv("WAYLAND_DISPLAY") != "") && (terminal || launched && getenv("TERM") == "")
}

// openBrowser tries to show a page. The address has been printed, so a failure needs no word.
func openBrowser(url string) {
	switch runtime.GOOS {
	case "windows":
		_ = exec.Command("rundll32", "url.dll,FileProtocolHandler", url).Run()
	case "darwin":
		_ = exec.Command("open", url).Run()
	default:
		_ = exec.Command("xdg-open", url).Run()
	}
}
