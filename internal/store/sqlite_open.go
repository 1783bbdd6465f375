package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	readOnly = "mode=ro&_pragma=busy_timeout(5000)"
	// FULL syncs the log at every commit; fullfsync makes macOS mean it. secure_delete overwrites what is deleted.
	readWrite = "mode=rw&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=fullfsync(ON)&_pragma=journal_size_limit(16777216)&_pragma=secure_delete(ON)"

	sqliteReaders = 4

	lockSuffix = "-lock"
)

func openSQLite(ctx context.Context, location string) (*sqliteDB, error) {
	path, err := filePath(location)
	if err != nil {
		return nil, err
	}
	db := &sqliteDB{path: path}
	if err := db.open(ctx); err != nil {
		_ = db.close()
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return db, nil
}

func (db *sqliteDB) open(ctx context.Context) (err error) {
	if err := createPrivate(db.path); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	if _, err := db.version(ctx); err != nil {
		return err
	}
	if db.lock, err = lockFile(ctx, db.path); err != nil {
		return err
	}
	if db.writers, err = connect(db.path, readWrite, 1); err != nil {
		return err
	}
	if err := migrate(ctx, db.writers, goose.DialectSQLite3, "sqlite"); err != nil {
		return sqliteFault(err)
	}
	return db.ready(ctx)
}

func (db *sqliteDB) version(ctx context.Context) (int, error) {
	file, err := connect(db.path, readOnly, 1)
	if err != nil {
		return 0, err
	}
	version, err := inspect(ctx, file)
	return version, errors.Join(err, file.Close())
}

// ready makes the connections to a file that has this release's schema.
func (db *sqliteDB) ready(ctx context.Context) (err error) {
	if db.conn, err = db.writers.Conn(ctx); err != nil {
		return err
	}
	if err := db.exec(ctx, dropChecksums); err != nil {
		return err
	}
	if err := db.prepare(ctx); err != nil {
		return err
	}
	if db.opened, err = db.dataVersion(); err != nil {
		return err
	}
	db.readers, err = connect(db.path, readOnly, sqliteReaders)
	return err
}

// createPrivate makes an empty file for its owner alone: a database holds every hidden card.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func connect(path, options string, connections int) (*sql.DB, error) {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // a Windows drive
	}
	db, err := sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// inspect returns a file's schema version without changing it, and refuses
// a file that belongs to a newer release or to another program.
func inspect(ctx context.Context, db *sql.DB) (int, error) {
	version, err := storedVersion(ctx, db, `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`)
	switch code := sqliteCode(err); {
	case code == sqlite3.SQLITE_NOTADB:
		return 0, errForeign
	case code == sqlite3.SQLITE_READONLY_ROLLBACK:
		return 0, nil // a first start was killed while it switched the empty file to WAL
	case code&0xff == sqlite3.SQLITE_CORRUPT:
		return 0, because(errCorrupt, err)
	case err != nil:
		return 0, err
	}
	var ours, all int
	err = db.QueryRowContext(ctx, `
		SELECT count(*) FILTER (WHERE name IN ('tables', 'entries')), count(*) FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`).Scan(&ours, &all)
	if err == nil && all > 0 && (version == 0 || ours < 2) {
		err = errForeign
	}
	return version, err
}

// lockFile keeps other servers off a database until the result is closed or the process dies.
// Two would not hear of each other's moves. SQLite's own lock on an empty file works on every system.
func lockFile(ctx context.Context, path string) (*sql.DB, error) {
	lock, err := connect(path+lockSuffix, "_pragma=busy_timeout(500)&_pragma=journal_mode(OFF)", 1)
	if err != nil {
		return nil, err
	}
	if _, err := lock.ExecContext(ctx, `BEGIN EXCLUSIVE`); err != nil {
		_ = lock.Close()
		if sqliteCode(err)&0xff == sqlite3.SQLITE_BUSY {
			return nil, fmt.Errorf("%w; use that one, stop it, or name another file with --db", ErrInUse)
		}
		return nil, err
	}
	return lock, nil
}

// shareLock refuses a database that a server is using, and keeps servers off it until it is released.
// It writes nothing, so a file that has never been served, and so has no lock, is not held.
func shareLock(ctx context.Context, path string) (release func(), err error) {
	if _, err := os.Stat(path + lockSuffix); err != nil {
		return func() {}, nil //nolint:nilerr // there is no lock to share
	}
	lock, err := connect(path+lockSuffix, "mode=ro&_pragma=busy_timeout(500)", 1)
	if err != nil {
		return nil, err
	}
	if _, err := lock.ExecContext(ctx, `BEGIN; SELECT count(*) FROM sqlite_schema`); err != nil {
		_ = lock.Close()
		if sqliteCode(err)&0xff == sqlite3.SQLITE_BUSY {
			err = ErrInUse
		}
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return func() { _ = lock.Close() }, nil
}

func (db *sqliteDB) close() error {
	var errs []error
	if db.readers != nil {
		errs = append(errs, db.readers.Close())
	}
	// The writer goes after the readers: the last connection folds the WAL into the file.
	for _, statement := range db.prepared {
		errs = append(errs, statement.Close())
	}
	if db.conn != nil {
		errs = append(errs, db.conn.Close())
	}
	for _, pool := range []*sql.DB{db.writers, db.lock} {
		if pool != nil {
			errs = append(errs, pool.Close())
		}
	}
	return errors.Join(errs...)
}
