package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Backup writes the database at location, as it is at one moment, to a new SQLite file.
// Servers may go on using the database. The file appears only once it is whole and on disk.
func Backup(ctx context.Context, location, file string) error {
	path, err := filePath(file)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists; give the backup a new name", path)
	}
	return stage(path, func(draft string) error {
		if isPostgres(location) {
			return dumpPostgres(ctx, location, draft)
		}
		return dumpSQLite(ctx, location, draft)
	})
}

// Restore puts a backup in the place of the SQLite database at location, which no server may be
// using. A database that is there is kept under the name that Restore returns.
func Restore(ctx context.Context, file, location string) (kept string, err error) {
	if isPostgres(location) {
		_, err := Copy(ctx, file, location)
		return "", err
	}
	path, err := filePath(location)
	if err != nil {
		return "", err
	}
	if _, err := existingFile(ctx, file); err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	lock, err := lockFile(ctx, path)
	if errors.Is(err, ErrInUse) {
		return "", fmt.Errorf("%s: %w; stop it first", path, ErrInUse)
	} else if err != nil {
		return "", err
	}
	defer func() { _ = lock.Close() }()
	err = stage(path, func(draft string) error {
		if err := dumpSQLite(ctx, file, draft); err != nil {
			return err
		}
		kept, err = setAside(path)
		return err
	})
	return kept, err
}

// setAside renames a database with its write-ahead log, which would corrupt any other file of that name.
func setAside(path string) (kept string, err error) {
	name := path + ".before-restore-" + time.Now().UTC().Format("20060102-150405.000")
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(path+suffix, name+suffix); err == nil {
			kept = name
		} else if !errors.Is(err, os.ErrNotExist) {
			return kept, err
		}
	}
	return kept, nil
}

// stage has fill write an empty file beside path, then syncs it and gives it that name.
func stage(path string, fill func(draft string) error) error {
	folder, err := os.MkdirTemp(filepath.Dir(path), ".sandtable-")
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(folder) }()
	draft := filepath.Join(folder, "draft.db")
	if err := createPrivate(draft); err != nil {
		return err
	}
	if err := fill(draft); err != nil {
		return err
	}
	if err := syncFile(draft, os.O_WRONLY); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	_ = syncFile(filepath.Dir(path), os.O_RDONLY) // not every system can sync a folder
	return nil
}

func syncFile(path string, mode int) error {
	file, err := os.OpenFile(path, mode, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// dumpSQLite only reads, so it neither upgrades the file nor holds up its server.
func dumpSQLite(ctx context.Context, location, draft string) error {
	path, err := existingFile(ctx, location)
	if err != nil {
		return err
	}
	source, err := connect(path, readOnly, 1)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	if _, err := source.ExecContext(ctx, `VACUUM INTO ?`, draft); err != nil {
		return fmt.Errorf("cannot copy %s: %w", path, err)
	}
	return nil
}

func dumpPostgres(ctx context.Context, address, draft string) error {
	source, err := connectPostgres(ctx, address)
	if err != nil {
		return err
	}
	defer source.pool.Close()
	version, err := source.version(ctx)
	if err == nil && version == 0 {
		err = errForeign
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", source, err)
	}
	heads, err := source.heads(ctx)
	if err != nil {
		return err
	}
	target, err := openSQLite(ctx, draft)
	if err != nil {
		return err
	}
	err = transfer(ctx, source, heads, target.commit, target.put)
	if err == nil {
		// Closing would do this too, but says nothing if the disk is full.
		err = target.exec(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	return errors.Join(err, target.close())
}
