// Package gotool runs the go command for another system, from the top of the checkout.
package gotool

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// Target is a GOOS and a GOARCH.
type Target struct{ System, Processor string }

// Run returns what the go command prints.
func (t Target) Run(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.System, "GOARCH="+t.Processor)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

// ValidRelease reports whether a name is safe in a flag and in a file's name.
var ValidRelease = regexp.MustCompile(`^[\w.+-]+$`).MatchString

// Build returns a package's program, stripped, and knowing its release.
func (t Target) Build(pkg, release string, flags ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "sandtable-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "program")
	args := append([]string{"build", "-trimpath", "-ldflags=-s -w -X main.release=" + release, "-o", path}, flags...)
	if _, err := t.Run(append(args, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
