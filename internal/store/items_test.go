package store

import (
	"fmt"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

func wantItem(t *testing.T, s *Store, name string, now time.Time, want string) Item {
	t.Helper()
	item, err := s.Item(t.Context(), "kind", name, now)
	if check(t, err); string(item.Value) != want {
		t.Fatalf("item %s is %q, want %q", name, item.Value, want)
	}
	return item
}

func testItems(t *testing.T, location string) {
	s, ctx, now := open(t, location), t.Context(), time.UnixMilli(1000)
	fresh := Item{Kind: "kind", Name: "a", Expires: 2000, Value: []byte("one")}
	check(t, s.SaveItem(ctx, fresh, now))
	wantError(t, s.SaveItem(ctx, fresh, now), ErrConflict)
	read := wantItem(t, s, "a", now, "one")
	read.Value = []byte("two")
	check(t, s.SaveItem(ctx, read, now))
	wantError(t, s.SaveItem(ctx, read, now), ErrConflict)

	later := time.UnixMilli(2000)
	wantItem(t, s, "a", later, "")
	fresh.Expires = 9000
	check(t, s.SaveItem(ctx, fresh, later))
	check(t, s.PutItem(ctx, Item{Kind: "kind", Name: "b", Expires: 1500, Value: []byte("soon")}))
	check(t, s.PutItem(ctx, Item{Kind: "other", Name: "c", Expires: 1200}))
	if listed, err := s.Items(ctx, "kind", now, 1); err != nil || len(listed) != 1 || listed[0].Name != "b" {
		t.Fatalf("the first item is %v (%v)", listed, err)
	}
	check(t, s.DeleteExpiredItems(ctx, later))
	wantItem(t, s, "b", now, "")

	var racers sync.WaitGroup
	for range 20 {
		racers.Go(func() {
			err := s.ChangeItem(ctx, "kind", "count", now, func(item *Item) (bool, error) {
				count, _ := strconv.Atoi(string(item.Value))
				item.Value, item.Expires = []byte(strconv.Itoa(count+1)), 9000
				return true, nil
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	wantItem(t, s, "count", now, "20")

	for i := range transferBatch + 1 {
		check(t, s.PutItem(ctx, Item{Kind: "kind", Name: fmt.Sprint("many", i), Expires: 9000, Value: []byte("kept")}))
	}
	backup, restored := storetest.SQLite(t), storetest.SQLite(t)
	check(t, backUp(t, location, backup))
	options := Options{Check: func(string, [][]byte) error { return nil }}
	_, err := Restore(ctx, backup, restored, options)
	check(t, err)
	if listed, err := open(t, restored).Items(ctx, "kind", now, 1000); err != nil || len(listed) != transferBatch+3 {
		t.Errorf("%d items were restored (%v)", len(listed), err)
	}
	storetest.Exec(t, backup, `UPDATE items SET value = CAST('21' AS BLOB) WHERE name = 'count'`)
	_, err = Restore(ctx, backup, storetest.SQLite(t), options)
	wantError(t, err, errCorrupt)
}

func testUpkeep(t *testing.T, location string) {
	s, ctx := open(t, location), t.Context()
	for _, table := range []string{"b", "a"} {
		check(t, s.Append(ctx, table, 0, entries("one", "two", table), never))
	}
	beside, err := OpenBeside(ctx, location)
	check(t, err)
	defer beside.Close()
	check(t, beside.Replace(ctx, "a", map[int][]byte{1: []byte("other")}))
	wantLog(t, s, "a", 0, "one", "other", "a")

	var tails []string
	check(t, beside.EachTail(ctx, func(tail Tail) error {
		tails = append(tails, fmt.Sprintf("%s %d %s", tail.Table, tail.Length, tail.Last))
		return nil
	}))
	if !slices.Equal(tails, []string{"a 3 a", "b 3 b"}) {
		t.Errorf("the tails are %q", tails)
	}
	for _, try := range []struct {
		length int
		want   bool
	}{{2, false}, {3, true}, {AnyLength, false}} {
		if deleted, err := beside.Delete(ctx, "a", try.length); err != nil || deleted != try.want {
			t.Errorf("deleting at length %d: %t, %v", try.length, deleted, err)
		}
	}
	_, err = s.Read(ctx, "a", 3)
	wantError(t, err, ErrDeleted)
	wantError(t, s.Append(ctx, "a", 3, entries("late"), never), ErrConflict)
	wantLog(t, s, "b", 0, "one", "two", "b")
	var left int
	if check(t, s.db.each(ctx, `SELECT count(*) FROM entries`, nil, []any{&left}, func() {})); left != 3 {
		t.Errorf("%d entries are left", left)
	}
}

func TestAPoolerInTransactionModeIsRefusedByName(t *testing.T) {
	t.Parallel()
	cluster := storetest.Postgres(t)
	check(t, open(t, cluster.Pooler("session")).Append(t.Context(), "a", 0, entries("one"), never))
	// This setting hides the pooler from every statement.
	_, err := Open(t.Context(), cluster.Pooler("transaction")+"&default_query_exec_mode=cache_describe")
	wantError(t, err, errPooled)
}
