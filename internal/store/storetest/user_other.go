//go:build !unix

package storetest

import (
	"os"
	"os/exec"
)

var crash = os.Kill

func runUnprivileged(*exec.Cmd) error { return nil }

func handOver(...string) error { return nil }
