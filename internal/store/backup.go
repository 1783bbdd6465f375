package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Options says how [Restore] and [Copy] treat the tables that they read.
type Options struct {
	Check LogCheck
	// SkipUnreadable leaves out the tables that would otherwise give [ErrUnreadable].
	SkipUnreadable bool
}

// Outcome is what [Backup], [Restore] or [Copy] did.
type Outcome struct {
	// Tables is how many were written.
	Tables int
	// Unreadable are those that were left out, or that gave [ErrUnreadable].
	Unreadable []Unreadable
	// Kept is the new name of the database that a restore replaced, if there was one.
	Kept string
}

// open returns a source that is fit to be copied.
func (o Options) open(ctx context.Context, location string) (*source, Outcome, error) {
	from, err := openSource(ctx, location, o.Check)
	if err != nil {
		return nil, Outcome{}, err
	}
	if len(from.unreadable) > 0 && !o.SkipUnreadable {
		_ = from.close()
		return nil, Outcome{Unreadable: from.unreadable},
			fmt.Errorf("%s %w (%d of %d)", from, ErrUnreadable, len(from.unreadable), len(from.unreadable)+len(from.readable))
	}
	return from, Outcome{Tables: len(from.readable), Unreadable: from.unreadable}, nil
}

// Backup writes the readable tables of the database at location, as they are at one moment, to a new
// SQLite file. Servers may go on using the database. The file appears only once it is whole and on disk.
func Backup(ctx context.Context, location, file string, check LogCheck) (Outcome, error) {
	path, err := filePath(file)
	if err != nil {
		return Outcome{}, err
	}
	if _, err := os.Lstat(path); err == nil {
		return Outcome{}, fmt.Errorf("%s already exists; give the backup a new name", path)
	}
	from, outcome, err := Options{Check: check, SkipUnreadable: true}.open(ctx, location)
	if err != nil {
		return outcome, err
	}
	defer func() { _ = from.close() }()
	if err := stage(path, func(staged string) error { return from.writeFile(ctx, staged) }); err != nil {
		return Outcome{}, err
	}
	return outcome, nil
}

// Restore puts a backup in the place of the SQLite database at location, which no server may be
// using, or into a PostgreSQL database as [Copy] does. Nothing is touched until the whole backup has been checked.
func Restore(ctx context.Context, file, location string, options Options) (Outcome, error) {
	if isPostgres(location) {
		return Copy(ctx, file, location, options)
	}
	path, err := filePath(location)
	if err != nil {
		return Outcome{}, err
	}
	if file, err = filePath(file); err != nil {
		return Outcome{}, err
	}
	from, outcome, err := options.open(ctx, file)
	if err != nil {
		return outcome, err
	}
	defer func() { _ = from.close() }()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return Outcome{}, err
	}
	lock, err := lockFile(ctx, path)
	if errors.Is(err, ErrInUse) {
		return Outcome{}, fmt.Errorf("%s: %w; stop it first", path, ErrInUse)
	} else if err != nil {
		return Outcome{}, fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), err)
	}
	defer func() { _ = lock.Close() }()
	err = stage(path, func(staged string) (err error) {
		// The source may be the very file that is set aside.
		if err := errors.Join(from.writeFile(ctx, staged), from.close()); err != nil {
			return err
		}
		outcome.Kept, err = setAside(path)
		return err
	})
	if err != nil && outcome.Kept != "" {
		err = fmt.Errorf("%w; the old database is now %s", err, outcome.Kept)
	}
	if err != nil {
		return Outcome{}, err
	}
	return outcome, nil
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

// stage has fill write and sync a file in a new folder beside path, then gives it that name.
func stage(path string, fill func(staged string) error) error {
	folder, err := os.MkdirTemp(filepath.Dir(path), ".sandtable-")
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(folder) }()
	staged := filepath.Join(folder, "staged.db")
	if err := fill(staged); err != nil {
		return err
	}
	if err := os.Rename(staged, path); err != nil {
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

// writeFile makes a new SQLite file of what is readable, with its checksums, and syncs it.
func (s *source) writeFile(ctx context.Context, path string) error {
	target, err := openSQLite(ctx, path)
	if err != nil {
		return err
	}
	// Out of WAL mode the file is all of the database, and can be read in a read-only folder.
	err = target.exec(ctx, `PRAGMA journal_mode = DELETE; PRAGMA synchronous = OFF`)
	sums := newChecksums()
	if err == nil {
		err = s.transfer(ctx,
			func(batch []*write) error {
				for _, w := range batch {
					sums.tables[w.table] = checksum(w.entries...)
				}
				return target.commit(batch)
			},
			func(name string, value []byte) error {
				sums.settings[name] = checksum(value)
				return target.put(ctx, name, value, true)
			},
			func(item Item) error {
				sums.items[item.fullName()] = checksum(item.Value)
				return target.exec(ctx, copyItem, item.Kind, item.Name, item.Version, item.Expires, item.bytes())
			})
	}
	if err == nil {
		err = target.writeChecksums(ctx, sums)
	}
	if err := errors.Join(err, target.close()); err != nil {
		return err
	}
	return syncFile(path, os.O_WRONLY)
}
