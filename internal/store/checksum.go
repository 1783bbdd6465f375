package store

import (
	"context"
	"encoding/binary"
	"hash/crc32"
)

// checksums are kept in a backup, by name. SQLite has none of its own, and a changed byte
// in a token, a seed or a key would pass every other check.
type checksums struct{ tables, settings, items map[string]uint32 }

func newChecksums() checksums {
	return checksums{map[string]uint32{}, map[string]uint32{}, map[string]uint32{}}
}

func (i Item) fullName() string { return i.Kind + "/" + i.Name }

// byKind has the values of the column "kind". Later releases must read them, and compute checksum, alike.
func (c checksums) byKind() map[string]map[string]uint32 {
	return map[string]map[string]uint32{"table": c.tables, "setting": c.settings, "item": c.items}
}

func checksum(values ...[]byte) (sum uint32) {
	for _, value := range values {
		sum = crc32.Update(sum, crc32.IEEETable, binary.BigEndian.AppendUint32(nil, uint32(len(value))))
		sum = crc32.Update(sum, crc32.IEEETable, value)
	}
	return sum
}

// This release drops the checksums when it serves a backup. Another program may not know of
// them, so triggers forget each checksum that its writes would make untrue.
const (
	createChecksums = `
		CREATE TABLE checksums (kind TEXT NOT NULL, name TEXT NOT NULL, crc32 INTEGER NOT NULL, PRIMARY KEY (kind, name)) STRICT;
		CREATE TRIGGER table_updated AFTER UPDATE ON tables BEGIN DELETE FROM checksums WHERE kind = 'table' AND name = old.id; END;
		CREATE TRIGGER setting_updated AFTER UPDATE ON settings BEGIN DELETE FROM checksums WHERE kind = 'setting' AND name = old.name; END;
		CREATE TRIGGER setting_deleted AFTER DELETE ON settings BEGIN DELETE FROM checksums WHERE kind = 'setting' AND name = old.name; END`
	dropChecksums = `
		DROP TRIGGER IF EXISTS table_updated; DROP TRIGGER IF EXISTS setting_updated; DROP TRIGGER IF EXISTS setting_deleted;
		DROP TABLE IF EXISTS checksums`
)

func (db *sqliteDB) writeChecksums(ctx context.Context, all checksums) error {
	if err := db.exec(ctx, `BEGIN;`+createChecksums); err != nil {
		return err
	}
	for kind, sums := range all.byKind() {
		for name, sum := range sums {
			if err := db.exec(ctx, `INSERT INTO checksums VALUES (?, ?, ?)`, kind, name, sum); err != nil {
				return err
			}
		}
	}
	return db.exec(ctx, `COMMIT`)
}

// readChecksums finds none in a backup of the first release.
func (db *sqliteDB) readChecksums(ctx context.Context) (checksums, error) {
	all := newChecksums()
	found, err := column[int](ctx, db.readers, `SELECT 1 FROM sqlite_schema WHERE name = 'checksums'`)
	if len(found) == 0 {
		return all, err
	}
	var (
		name string
		sum  uint32
	)
	for kind, sums := range all.byKind() {
		err := eachRow(ctx, db.readers, `SELECT name, crc32 FROM checksums WHERE kind = ?`, []any{kind}, []any{&name, &sum}, func() { sums[name] = sum })
		if err != nil {
			return all, err
		}
	}
	return all, nil
}
