package store

import (
	"errors"
	"fmt"
)

// The faults that callers tell apart, with [errors.Is].
var (
	// ErrConflict means that the log was not as long as the caller thought. Nothing was written.
	ErrConflict = errors.New("the table has changed")
	// ErrFull means that the database has no room. Nothing was written.
	ErrFull = errors.New("the database's disk is full or cannot be written")
	// ErrUnavailable means that the database did not do what was asked.
	// Nothing was written, unless the error is also [ErrUnknown].
	ErrUnavailable = errors.New("the database is unavailable")
	// ErrUnknown means that an append may or may not have been written, or may yet be.
	// Repeating it is safe: at most one of the two wins.
	ErrUnknown = fmt.Errorf("%w, and the last write may or may not have been saved", ErrUnavailable)
	// ErrDamaged means that one table's log cannot be read whole. Other logs may be sound.
	ErrDamaged = errors.New("the log is damaged")
	// ErrDeleted means that a table whose entries the caller has read is no longer there.
	ErrDeleted = errors.New("the table has been deleted")
	// ErrUnreadable means that a restore or a copy found tables that it cannot read. Nothing was written.
	ErrUnreadable = errors.New("has unreadable tables")
	// ErrNewer means that a later release has changed the database. It was left untouched.
	ErrNewer = errors.New("the database is from a newer release of Sandtable")
	// ErrInUse means that a server has the SQLite file open.
	ErrInUse = errors.New("another Sandtable server is using this database")

	errForeign  = errors.New("it is not a Sandtable database")
	errCutShort = errors.New("the file is cut short")
	errCorrupt  = errors.New("the file is corrupt")
	errPooled   = errors.New("it seems to be behind a pooler in transaction mode, such as PgBouncer, where servers cannot hear each other; " +
		"connect to PostgreSQL itself, or use session mode")
	errClosed = fmt.Errorf("%w: it was closed", ErrUnavailable)
)

func because(kind, cause error) error { return fmt.Errorf("%w: %w", kind, cause) }

// missingEntry is the damage of a gap in a log. Entries are numbered from 0.
func missingEntry(seq int) error { return fmt.Errorf("%w: entry %d is missing", ErrDamaged, seq) }

func wrongLength(length int) error {
	return fmt.Errorf("%w: its entries do not agree with its length of %d", ErrDamaged, length)
}
