package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

const (
	serverCore = "0"
	driverCore = "1"
)

func pinDriver() error {
	if output, err := exec.Command("taskset", "-apc", driverCore, strconv.Itoa(os.Getpid())).CombinedOutput(); err != nil {
		return fmt.Errorf("benchmarks need Linux, taskset and two cores: %w\n%s", err, output)
	}
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(400) // the driver's pauses would count as the server's latency
	return nil
}

func pinned(core string, command ...string) *exec.Cmd {
	return rig.Command("taskset", append([]string{"-c", core}, command...)...)
}

func (b *bench) serve(db string) (*rig.Server, error) {
	command := []string{b.program, "serve", "--listen", "127.0.0.1:0", "--db", db, "--no-rate-limits"}
	if b.profile != "" {
		command = append(command, "--profile", b.profile)
	}
	return rig.Start(pinned(serverCore, command...))
}

// runPeer runs one of the peer's scripts and reads the JSON that it prints.
func (b *bench) runPeer(result any, core string, script ...string) error {
	cmd := pinned(core, append([]string{"node"}, script...)...)
	cmd.Dir, cmd.Env = b.peer, append(cmd.Env, "NODE_ENV=production")
	return readJSON(cmd, result)
}

func readJSON(cmd *exec.Cmd, result any) error {
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(output, result)
	}
	if err != nil {
		return fmt.Errorf("%s: %w\n%s%s", cmd, err, output, &complaints)
	}
	return nil
}

// usage is what a process has used so far.
type usage struct {
	cpu    time.Duration // of all its threads, in the kernel too
	rssMiB float64
}

func usageOf(pid int) (usage, error) {
	const tick, userTime, systemTime, residentPages = 10 * time.Millisecond, 11, 12, 21 // see proc_pid_stat(5)
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return usage{}, err
	}
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	field := func(i int) int {
		value, _ := strconv.Atoi(fields[i])
		return value
	}
	return usage{
		cpu:    time.Duration(field(userTime)+field(systemTime)) * tick,
		rssMiB: float64(field(residentPages)*os.Getpagesize()) / (1 << 20),
	}, nil
}

// roomForSockets says at once if the system would refuse so many, which the driver and the server each need.
func roomForSockets(sockets int) error {
	const spare = 100
	limits, err := os.ReadFile("/proc/self/limits")
	if err != nil {
		return err
	}
	var soft, hard int
	_, rest, _ := strings.Cut(string(limits), "Max open files")
	if _, err := fmt.Sscan(rest, &soft, &hard); err == nil && hard < sockets+spare {
		return fmt.Errorf("this needs %d open files, and ulimit -Hn is %d; use fewer tables", sockets+spare, hard)
	}
	return nil
}
