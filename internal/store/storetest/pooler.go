package storetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Pooler starts PgBouncer in front of the cluster, in a mode such as "transaction", and returns the address through it.
func (c *Cluster) Pooler(mode string) string {
	c.t.Helper()
	port, settings := FreePort(c.t), filepath.Join(c.folder, mode+".ini")
	check(c.t, os.WriteFile(settings, fmt.Appendf(nil, `
[databases]
postgres = host=127.0.0.1 port=%d user=sandtable password=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = %s
`, c.port, Password, port, mode), 0o600))
	check(c.t, handOver(settings))
	pooler := Unprivileged(c.t, exec.Command(Program(c.t, "pgbouncer"), settings))
	pooler.Dir = c.folder
	check(c.t, pooler.Start())
	c.t.Cleanup(func() {
		_ = pooler.Process.Kill()
		_ = pooler.Wait()
	})
	address := strings.Replace(c.URL, fmt.Sprint(":", c.port), fmt.Sprint(":", port), 1)
	for deadline := time.Now().Add(time.Minute); execute(address, "SELECT 1") != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.t.Fatal("PgBouncer did not start")
		}
	}
	return address
}
