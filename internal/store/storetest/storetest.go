// Package storetest gives tests real databases of their own.
package storetest

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	_ "modernc.org/sqlite" // the driver for Exec
)

// SQLite returns the path of a database that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "sandtable.db") }

// Password is the password in a cluster's addresses, which no message may show.
const Password = "open-sesame"

// A Cluster is a PostgreSQL server on loopback that lasts as long as its test.
type Cluster struct {
	// URL is the address of an empty database.
	URL string

	t         testing.TB
	folder    string
	port      int
	server    *exec.Cmd
	exited    chan struct{}
	databases int
}

// Postgres starts a cluster. Where PostgreSQL is not installed the test is skipped,
// unless CI or SANDTABLE_TEST_ALL is set: then it fails.
func Postgres(t testing.TB) *Cluster {
	t.Helper()
	initdb := Program(t, "initdb")
	// Not t.TempDir, whose parent the postgres user cannot enter.
	folder, err := os.MkdirTemp("", "sandtable-postgres-")
	check(t, err)
	c := &Cluster{t: t, folder: folder, port: FreePort(t)}
	t.Cleanup(func() {
		c.Stop()
		check(t, os.RemoveAll(folder))
	})
	passwordFile := filepath.Join(folder, "password")
	check(t, os.WriteFile(passwordFile, []byte(Password), 0o600))
	check(t, handOver(folder, passwordFile))
	output, err := c.command(initdb, "--username=sandtable", "--pwfile="+passwordFile, "--auth=password",
		"--encoding=UTF8", "--no-locale", "--no-sync").CombinedOutput()
	if err != nil {
		t.Fatalf("initdb: %v\n%s", err, output)
	}
	c.URL = c.address("postgres")
	c.Start()
	return c
}

func (c *Cluster) address(database string) string {
	return fmt.Sprintf("postgres://sandtable:%s@127.0.0.1:%d/%s?sslmode=disable", Password, c.port, database)
}

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(context.Background(), program, append(args, "-D", filepath.Join(c.folder, "data"))...)
	cmd.Dir = c.folder
	check(c.t, runUnprivileged(cmd))
	return cmd
}

// Start starts a stopped cluster on its old port, and waits until it answers.
func (c *Cluster) Start() {
	c.t.Helper()
	log, err := os.Create(filepath.Join(c.folder, "log"))
	check(c.t, err)
	server := c.command(Program(c.t, "postgres"), "-p", fmt.Sprint(c.port), "-c", "listen_addresses=127.0.0.1",
		"-c", "unix_socket_directories=", "-c", "shared_buffers=32MB",
		"-c", "fsync=off") // tests kill processes, never the machine
	server.Stderr = log
	check(c.t, server.Start())
	check(c.t, log.Close())
	exited := make(chan struct{})
	c.server, c.exited = server, exited
	go func() {
		_ = server.Wait()
		close(exited)
	}()
	for timeout := time.After(2 * time.Minute); execute(c.URL, "SELECT 1") != nil; {
		select {
		case <-time.After(20 * time.Millisecond):
			continue
		case <-exited:
		case <-timeout:
		}
		text, _ := os.ReadFile(log.Name())
		c.t.Fatalf("PostgreSQL did not start:\n%s", text)
	}
}

// Stop ends the cluster at once, as a crash would. The next start recovers from its log.
func (c *Cluster) Stop() {
	if c.server != nil {
		_ = c.server.Process.Signal(crash) // it may have ended already
		<-c.exited
		c.server = nil
	}
}

// NewDatabase returns the address of another empty database.
func (c *Cluster) NewDatabase() string {
	c.t.Helper()
	c.databases++
	name := fmt.Sprint("test", c.databases)
	Exec(c.t, c.URL, "CREATE DATABASE "+name)
	return c.address(name)
}

// Exec runs SQL in a PostgreSQL database or a SQLite file.
func Exec(t testing.TB, location, statements string) {
	t.Helper()
	if strings.HasPrefix(location, "postgres://") {
		check(t, execute(location, statements))
		return
	}
	file, err := sql.Open("sqlite", location+"?_pragma=busy_timeout(60000)")
	check(t, err)
	_, err = file.ExecContext(t.Context(), statements)
	check(t, errors.Join(err, file.Close()))
}

// OpenFolder returns a new folder that belongs to the user of [Unprivileged] commands.
func OpenFolder(t testing.TB) string {
	t.Helper()
	folder, err := os.MkdirTemp("", "sandtable-open-") // not t.TempDir, whose parent that user cannot enter
	check(t, err)
	t.Cleanup(func() { check(t, errors.Join(os.Chmod(folder, 0o700), os.RemoveAll(folder))) })
	check(t, handOver(folder))
	return folder
}

// Unprivileged makes a command heed files' permissions, even if the tests run as root.
func Unprivileged(t testing.TB, cmd *exec.Cmd) *exec.Cmd {
	t.Helper()
	check(t, runUnprivileged(cmd))
	return cmd
}

func execute(address, statements string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, address)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	_, err = conn.Exec(ctx, statements)
	return err
}

// Program finds a program on PATH or in the folders where PostgreSQL is usually installed.
// A missing one skips or fails the test, as for [Postgres].
func Program(t testing.TB, name string) string {
	t.Helper()
	if path, err := exec.LookPath(name); err == nil {
		return path
	}
	for _, folder := range []string{
		"/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin", "/usr/local/pgsql/bin",
		"/opt/homebrew/opt/postgresql*/bin", "/usr/local/opt/postgresql*/bin", "/usr/sbin",
	} {
		if paths, _ := filepath.Glob(filepath.Join(folder, name)); len(paths) > 0 {
			return paths[len(paths)-1]
		}
	}
	if os.Getenv("CI") != "" || os.Getenv("SANDTABLE_TEST_ALL") != "" {
		t.Fatalf("%s is not installed", name)
	}
	t.Skipf("%s is not installed", name)
	return ""
}

// FreePort returns a free loopback port, for programs that cannot take port 0. It is below the
// ports that the system hands out, so no connection takes it while its program is stopped.
func FreePort(t testing.TB) int {
	t.Helper()
	for range 100 {
		port := 10_000 + rand.IntN(20_000)
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			check(t, listener.Close())
			return port
		}
	}
	t.Fatal("no free port on loopback")
	return 0
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
