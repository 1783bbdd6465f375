package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// A LogCheck says what is wrong with a table's log, if anything. The store cannot tell by itself.
type LogCheck func(table string, entries [][]byte) error

// Unreadable is a table whose log has a gap, has changed since it was backed up, or fails its [LogCheck].
type Unreadable struct {
	Table string
	Why   error
}

// A head is a table's row, without its log.
type head struct {
	ID     string
	Length int
	Due    *int64
}

const (
	selectHeads        = `SELECT id, length, due FROM tables ORDER BY number`
	selectSettingNames = `SELECT name FROM settings`
)

// A source is a database that is open only to be copied. Reading neither upgrades it nor holds up its servers.
type source struct {
	database
	schema   int
	recorded checksums // empty unless it is a backup

	// These are what survey found.
	readable   []head
	unreadable []Unreadable
	settings   map[string][]byte
}

// openSource opens a database, and reads all of it to learn what can be copied.
func openSource(ctx context.Context, location string, check LogCheck) (*source, error) {
	open := openSQLiteSource
	if isPostgres(location) {
		open = openPostgresSource
	}
	s, err := open(ctx, location)
	if err != nil {
		return nil, err
	}
	if err := s.survey(ctx, check); err != nil {
		_ = s.close()
		return nil, cannotRead(s, err)
	}
	return s, nil
}

func cannotRead(name any, cause error) error { return fmt.Errorf("cannot read %s: %w", name, cause) }

func openPostgresSource(ctx context.Context, address string) (*source, error) {
	db, err := connectPostgres(ctx, address)
	if err != nil {
		return nil, err
	}
	version, err := db.version(ctx)
	if err == nil && version == 0 {
		err = errForeign
	}
	if err != nil {
		db.pool.Close()
		return nil, cannotRead(db, err)
	}
	return &source{database: db, schema: version}, nil
}

func (s *source) survey(ctx context.Context, check LogCheck) error {
	heads, err := s.heads(ctx)
	if err != nil {
		return err
	}
	if err := s.readSettings(ctx); err != nil {
		return err
	}
	if err := s.checkItems(ctx); err != nil {
		return err
	}
	missing := maps.Clone(s.recorded.tables)
	for _, h := range heads {
		delete(missing, h.ID)
		entries, why := s.log(ctx, h)
		if errors.Is(why, ErrDeleted) {
			continue
		}
		if why != nil && !errors.Is(why, ErrDamaged) {
			return why
		}
		if why == nil {
			why = check(h.ID, entries)
		}
		if sum, ok := s.recorded.tables[h.ID]; why == nil && ok && sum != checksum(entries...) {
			why = errors.New("its bytes have changed since the backup was made")
		}
		if why == nil {
			s.readable = append(s.readable, h)
		} else {
			s.unreadable = append(s.unreadable, Unreadable{h.ID, why})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(missing)) {
		s.unreadable = append(s.unreadable, Unreadable{id, errors.New("it has gone since the backup was made")})
	}
	return nil
}

// log returns a log as it was when its head was read. Logs only grow, so all of them
// together are a snapshot, even while the source is being served. A table that has been deleted since is left out.
func (s *source) log(ctx context.Context, h head) ([][]byte, error) {
	entries, err := s.read(ctx, h.ID, 0)
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 {
		return nil, ErrDeleted
	}
	if h.Length < 1 || len(entries) < h.Length {
		return nil, wrongLength(h.Length)
	}
	return entries[:h.Length], nil
}

func (s *source) readSettings(ctx context.Context) error {
	names, err := s.settingNames(ctx)
	if err != nil {
		return err
	}
	s.settings = map[string][]byte{}
	for _, name := range names {
		value, found, err := s.get(ctx, name)
		if err != nil {
			return err
		}
		if found {
			s.settings[name] = append([]byte{}, value...) // the drivers write nil as NULL
		}
	}
	for name, sum := range s.recorded.settings {
		if value, found := s.settings[name]; !found || checksum(value) != sum {
			return fmt.Errorf("%w: the setting %q has changed since the backup was made", errCorrupt, name)
		}
	}
	return nil
}

// eachItem shows every item, of which the first schema has none.
func (s *source) eachItem(ctx context.Context, use func(Item) error) error {
	for last := (Item{}); s.schema > 1; {
		page, err := queryItems(ctx, s.database, `WHERE (kind, name) > ($1, $2) ORDER BY kind, name LIMIT $3`, last.Kind, last.Name, transferBatch)
		for i := 0; i < len(page) && err == nil; i++ {
			last, err = page[i], use(page[i])
		}
		if err != nil || len(page) < transferBatch {
			return err
		}
	}
	return nil
}

func (s *source) checkItems(ctx context.Context) error {
	if len(s.recorded.items) == 0 {
		return nil
	}
	unmatched := maps.Clone(s.recorded.items)
	err := s.eachItem(ctx, func(item Item) error {
		if unmatched[item.fullName()] == checksum(item.Value) {
			delete(unmatched, item.fullName())
		}
		return nil
	})
	if err == nil && len(unmatched) > 0 {
		err = fmt.Errorf("%w: %d of its players or other items have changed since the backup was made", errCorrupt, len(unmatched))
	}
	return err
}

// A transfer holds so many tables in memory, or fewer if they have so many entries.
const (
	transferBatch   = 200
	transferEntries = 200_000
)

// transfer hands on the readable logs, the settings and the items.
func (s *source) transfer(ctx context.Context, commit func([]*write) error, put func(name string, value []byte) error, putItem func(Item) error) error {
	var batch []*write
	held := 0
	for i, h := range s.readable {
		entries, err := s.log(ctx, h)
		if err == nil {
			batch, held = append(batch, &write{table: h.ID, entries: entries, due: h.Due}), held+len(entries)
		} else if !errors.Is(err, ErrDeleted) {
			return cannotRead(s, err)
		}
		if len(batch) == transferBatch || held >= transferEntries || i == len(s.readable)-1 {
			if err := commit(batch); err != nil {
				return err
			}
			batch, held = nil, 0
		}
	}
	for name, value := range s.settings {
		if err := put(name, value); err != nil {
			return err
		}
	}
	return s.eachItem(ctx, putItem)
}
