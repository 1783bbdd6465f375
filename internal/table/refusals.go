package table

import (
	"errors"

	"github.com/sandtable-games/sandtable/internal/refusal"
)

var (
	noTable      = refusal.Declare(refusal.NotFound, "no_table", "there is no such table")
	storeFailed  = refusal.Declare(refusal.Unavailable, "store_failed", "the server cannot reach its database; nothing is lost, so try again shortly")
	tableDamaged = refusal.Declare(refusal.Damaged, "table_damaged", "this table's saved game is damaged and cannot be opened; the host may have a backup")
	diskFull     = refusal.Declare(refusal.Unavailable, "disk_full", "the server's disk is full, so this was not saved; try again when the host has made room")
)

// StoreFault counts and logs a failure of the store, and returns what the caller is told.
func (m *Manager) StoreFault(err error) error {
	m.storeFaults.Add(1)
	m.faultLog.Do(func() { m.Log.Error("the database failed", "error", err) })
	fault := storeFailed()
	if m.DiskFull != nil && errors.Is(err, m.DiskFull) {
		fault = diskFull()
	}
	fault.Cause = err
	return fault
}
