// Package rig builds, starts and calls the real program, for system tests and benchmarks.
package rig

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

// Patience is how long anything may take on a very busy machine.
const Patience = 2 * time.Minute

// Build compiles the program into a folder. It must be called from inside the module.
func Build(folder string) (program string, err error) {
	program = filepath.Join(folder, "sandtable")
	output, err := exec.Command("go", "build", "-o", program, "github.com/sandtable-games/sandtable/cmd/sandtable").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return program, nil
}

// Command prepares a command that the caller's own SANDTABLE_* settings do not reach.
func Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "SANDTABLE_") })
	return cmd
}

// A Server is a running `sandtable serve`.
type Server struct {
	Client
	Process *os.Process

	output transcript
	exited chan struct{}
	status error
}

var printedURL = regexp.MustCompile(`(https?://[^\s/]+:\d+)\D`)

// Start runs a serve command, and waits until it prints its address.
func Start(cmd *exec.Cmd) (*Server, error) {
	s := &Server{exited: make(chan struct{})}
	s.output.grew = make(chan struct{}, 1)
	cmd.Stdout, cmd.Stderr = &s.output, &s.output
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	s.Process = cmd.Process
	go func() {
		s.status = cmd.Wait()
		close(s.exited)
	}()
	for timeout := time.After(Patience); ; {
		select {
		case <-s.output.grew:
			if match := printedURL.FindStringSubmatch(s.Output()); match != nil {
				s.Client = NewClient(match[1])
				return s, nil
			}
		case <-s.exited:
			return nil, errors.Join(fmt.Errorf("the server ended at once:\n%s", s.Output()), s.status)
		case <-timeout:
			s.Kill()
			return nil, fmt.Errorf("the server printed no address:\n%s", s.Output())
		}
	}
}

// Kill ends the server as kill -9 does.
func (s *Server) Kill() {
	_ = s.Process.Kill() // it may have ended already
	<-s.exited
}

// Stop asks the server to end, and reports whether it did so with success.
func (s *Server) Stop() error {
	defer s.Kill()
	if err := s.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	select {
	case <-s.exited:
		return s.status
	case <-time.After(Patience):
		return errors.New("the server did not stop")
	}
}

// Output returns all that the server has printed.
func (s *Server) Output() string {
	s.output.mu.Lock()
	defer s.output.mu.Unlock()
	return s.output.text.String()
}

type transcript struct {
	mu   sync.Mutex
	text strings.Builder
	grew chan struct{}
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	select {
	case t.grew <- struct{}{}:
	default:
	}
	return t.text.Write(data)
}
