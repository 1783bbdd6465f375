//go:build unix

package storetest

import (
	"errors"
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"
)

const crash = syscall.SIGQUIT

// unprivileged returns the user to run PostgreSQL as, which refuses to be root; nil means this one.
func unprivileged() (*syscall.Credential, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	account, err := user.Lookup("postgres")
	if err != nil {
		return nil, err
	}
	uid, uidErr := strconv.ParseUint(account.Uid, 10, 32)
	gid, gidErr := strconv.ParseUint(account.Gid, 10, 32)
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, errors.Join(uidErr, gidErr)
}

func runUnprivileged(cmd *exec.Cmd) error {
	credential, err := unprivileged()
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: credential}
	return err
}

// handOver gives files to the user that PostgreSQL runs as.
func handOver(paths ...string) error {
	credential, err := unprivileged()
	if credential == nil {
		return err
	}
	for _, path := range paths {
		err = errors.Join(err, os.Chown(path, int(credential.Uid), int(credential.Gid)))
	}
	return err
}
