package upkeep

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/table"
)

// sweepPeriod is the time between two rounds of expiring.
const sweepPeriod = time.Hour

// Sweep frees expired items, and with an age above 0 expires tables, now and every hour until ctx ends.
func (t Tables) Sweep(ctx context.Context, live *table.Manager, age time.Duration, log *slog.Logger) {
	for round := time.Tick(sweepPeriod); ; {
		err := t.Store.DeleteExpiredItems(ctx, live.Now())
		if err == nil && age > 0 {
			var count int
			if count, err = t.Expire(ctx, live, age); count > 0 {
				log.Info("old tables were deleted", "count", count)
			}
		}
		if err != nil && ctx.Err() == nil {
			log.Warn("what has expired was not all deleted", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-round:
		}
	}
}

// Expire deletes the tables at which nothing has happened for so long: those that are over, and those that were abandoned.
// It spares one that is paused, waits for a clock, or is damaged. Downtime does not age a game that could go on.
func (t Tables) Expire(ctx context.Context, live *table.Manager, age time.Duration) (count int, err error) {
	now, down := live.Now(), live.Downtime()
	err = t.Store.EachTail(ctx, func(tail store.Tail) error {
		last, err := match.EntryTime(tail.Last)
		if err != nil || now.Sub(time.UnixMilli(last)) < age {
			return nil // A damaged table is the host's to judge.
		}
		s, err := t.load(ctx, tail.Table)
		if errors.Is(err, store.ErrUnavailable) {
			return err
		}
		if err != nil || !s.Over() && (s.Paused || !s.Due(now, down).IsZero() || now.Before(down.Extend(last, age))) {
			return nil // Likewise, or it has just been deleted.
		}
		deleted, err := t.delete(ctx, tail.Table, tail.Length)
		if deleted {
			live.Forget(tail.Table)
			count++
		}
		return err
	})
	return count, err
}
