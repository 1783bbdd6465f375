package worker

import (
	"context"
	"syscall/js"
	"time"
)

// Store is a table.Store over the browser's storage, which web/src/engine/store.ts keeps.
// Each tab has a worker of its own, and they share it as servers share a database.
type Store struct{ Browser js.Value }

// milliseconds gives 0 for the zero time.
func milliseconds(t time.Time) int64 { return max(0, t.UnixMilli()) }

// Append implements table.Store, as do the methods below.
func (s Store) Append(ctx context.Context, table string, seq int, entries [][]byte, due time.Time) error {
	texts := make([]any, len(entries))
	for i, entry := range entries {
		texts[i] = string(entry)
	}
	_, err := await(ctx, s.Browser.Call("append", table, seq, texts, milliseconds(due)))
	return err
}

func (s Store) Read(ctx context.Context, table string, from int) ([][]byte, error) {
	entries, err := await(ctx, s.Browser.Call("read", table, from))
	if err != nil {
		return nil, err
	}
	return textsOf(entries), nil
}

// Due lists the tables that are due.
func (s Store) Due(ctx context.Context, after, until time.Time) (tables []string, err error) {
	ids, err := await(ctx, s.Browser.Call("due", milliseconds(after), milliseconds(until)))
	if err != nil {
		return nil, err
	}
	for _, id := range textsOf(ids) {
		tables = append(tables, string(id))
	}
	return tables, nil
}

// Shared is true, since another tab may open at any time.
func (Store) Shared() bool { return true }

// Watch reports other tabs' appends until ctx ends.
func (s Store) Watch(ctx context.Context, changed func(table string, length int), _ func(string, []byte), _ func()) {
	heard := js.FuncOf(func(_ js.Value, args []js.Value) any {
		go changed(args[0].String(), args[1].Int())
		return nil
	})
	defer heard.Release()
	s.Browser.Call("watch", heard)
	<-ctx.Done()
}

// Signal tells nothing: signals say who is connected, and on one device that is one person.
func (Store) Signal(context.Context, string, []byte) error { return nil }
