package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"
)

// OpenBeside opens a database that may be in use by servers, for a command of the host's. It makes none, and upgrades none.
func OpenBeside(ctx context.Context, location string) (*Store, error) {
	if isPostgres(location) {
		db, err := connectPostgres(ctx, location)
		if err != nil {
			return nil, err
		}
		if err := requireCurrent(db.version(ctx)); err != nil {
			db.pool.Close()
			return nil, fmt.Errorf("cannot open %s: %w", db, err)
		}
		return &Store{db: db, shared: db, writer: startWriter(db.commit)}, nil
	}
	path, err := filePath(location)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("there is no database at %s", path)
	}
	db := &sqliteDB{path: path}
	if err = requireCurrent(db.version(ctx)); err == nil {
		db.writers, err = connect(path, readWrite, 1)
	}
	if err == nil {
		err = db.ready(ctx)
	}
	if err != nil {
		_ = db.close()
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return &Store{db: db, writer: startWriter(db.commit)}, nil
}

// AwaitServers gives the servers of a database that was opened beside them time to hear of what was written.
func (s *Store) AwaitServers() { time.Sleep(2 * besidePoll) }

func requireCurrent(version int, err error) error {
	switch {
	case err != nil:
		return err
	case version == 0:
		return errForeign
	case version < schemaVersion:
		return errors.New("it is from an earlier release; serve it once with this one, which upgrades it")
	}
	return nil
}
