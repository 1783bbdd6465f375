package store

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"
)

// unchanging reads a file without the -wal and -shm files that SQLite would make beside one in WAL mode.
const unchanging = "mode=ro&immutable=1"

// openSQLiteSource opens a file that is whole and sound as far as SQLite can tell. It needs no right to write.
func openSQLiteSource(ctx context.Context, location string) (*source, error) {
	path, err := filePath(location)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("there is no database at %s", path)
	}
	db := &sqliteDB{path: path}
	s := &source{database: db}
	header, err := readHeader(path)
	if err == nil {
		err = db.openToRead(ctx, header)
	}
	if err == nil {
		err = db.checkIntegrity(ctx)
	}
	if err == nil {
		s.schema, err = inspect(ctx, db.readers)
	}
	if err == nil {
		s.recorded, err = db.readChecksums(ctx)
	}
	if err != nil {
		_ = db.close()
		return nil, cannotRead(path, err)
	}
	return s, nil
}

// fileHeader is the start of a SQLite file: see sqlite.org/fileformat.html.
type fileHeader [100]byte

const headerMagic = "SQLite format 3\x00"

func (h *fileHeader) walMode() bool { return h[19] == 2 }

func (h *fileHeader) pageSize() int64 {
	if size := int64(binary.BigEndian.Uint16(h[16:])); size != 1 {
		return size
	}
	return 1 << 16
}

func (h *fileHeader) fileSize() int64 { return h.pageSize() * int64(binary.BigEndian.Uint32(h[28:])) }

// readHeader refuses a file that is shorter than its header says. SQLite would take the missing end of a page for zeros.
func readHeader(path string) (*fileHeader, error) {
	logged := hasWAL(path)
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer func() { _ = file.Close() }()
	var header fileHeader
	n, err := io.ReadFull(file, header[:])
	switch {
	case errors.Is(err, io.EOF):
		return nil, errors.New("the file is empty")
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, err
	case !strings.HasPrefix(headerMagic, string(header[:min(n, len(headerMagic))])):
		return nil, errForeign
	case err != nil:
		return nil, fmt.Errorf("%w: it has only %d bytes", errCutShort, n)
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	// While a write-ahead log is being folded in, the header may be ahead of the file, but only by whole pages.
	if info.Size() < header.fileSize() && (info.Size()%header.pageSize() != 0 || !logged && !hasWAL(path)) {
		return nil, fmt.Errorf("%w: it has %d of its %d bytes", errCutShort, info.Size(), header.fileSize())
	}
	return &header, nil
}

// hasWAL reports whether some of a database may be in its write-ahead log.
func hasWAL(path string) bool {
	info, err := os.Stat(path + "-wal")
	return err == nil && info.Size() > 0
}

func (db *sqliteDB) openToRead(ctx context.Context, header *fileHeader) error {
	open := func(options string) (err error) {
		if db.readers, err = connect(db.path, options, 1); err != nil {
			return err
		}
		version, err := inspect(ctx, db.readers)
		if err == nil && version == 0 {
			return errForeign
		}
		return err
	}
	if !header.walMode() {
		return open(readOnly)
	}
	if _, err := os.Stat(db.path + lockSuffix); err != nil && !hasWAL(db.path) {
		return open(unchanging) // It has never been served from here.
	}
	err := open(readOnly)
	if code := sqliteCode(err) & 0xff; code != sqlite3.SQLITE_CANTOPEN && code != sqlite3.SQLITE_READONLY {
		return err
	}
	if hasWAL(db.path) {
		return fmt.Errorf("its latest moves are in its -wal file; copy both to a folder that you can write in: %w", err)
	}
	_ = db.readers.Close()
	return open(unchanging)
}

// checkIntegrity has SQLite check every page and index.
func (db *sqliteDB) checkIntegrity(ctx context.Context) error {
	findings, err := column[string](ctx, db.readers, `PRAGMA integrity_check(1)`)
	if finding := strings.Join(findings, " "); err == nil && finding != "ok" {
		return fmt.Errorf("%w: %s", errCorrupt, strings.TrimPrefix(finding, "*** in database main ***\n"))
	}
	return err
}
