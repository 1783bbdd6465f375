package systemtest

import (
	"testing"

	"golang.org/x/sys/unix"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

// A limit on the size of files stands in for a full disk, which only root could mount.
func TestFullDisk(t *testing.T) {
	db := storetest.SQLite(t)
	server := serve(t, db)
	m := newMatch(t, server.Client, wargame)
	m.play(t, server.Client, 1)

	var room unix.Rlimit
	check(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, nil, &room))
	// There is room for only a part of the next commit.
	full := unix.Rlimit{Cur: uint64(len(readFile(t, db+"-wal"))) + 5000, Max: room.Max}
	check(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &full, nil))
	for range 3 {
		wantFault(t, m.move(server.Client), "disk is full")
		if m.wantIntact(t, server.Client) {
			t.Fatal("a refused move was played")
		}
	}
	_, err := server.NewTable(cards.setup())
	wantFault(t, err, "disk is full")

	check(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &room, nil))
	m.play(t, server.Client, 5)
	server.Kill()
	server = serve(t, db)
	m.wantIntact(t, server.Client)
	m.finish(t, server.Client)
}
