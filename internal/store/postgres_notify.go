package store

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A notification on the channel is "ORIGIN KIND VALUE TABLE".
const (
	channel    = "sandtable"
	kindChange = "length"
	kindSignal = "signal"

	reconnectPause = 250 * time.Millisecond
)

type watcher struct {
	changed func(table string, length int)
	signal  func(table string, data []byte)
	missed  func()
}

func (db *postgres) renewOrigin() {
	origin := rand.Text()
	db.origin.Store(&origin)
}

func (db *postgres) notice(kind, value, table string) string {
	return *db.origin.Load() + " " + kind + " " + value + " " + table
}

func (db *postgres) changeNotice(w *write) string {
	return db.notice(kindChange, strconv.Itoa(w.length()), w.table)
}

func (db *postgres) signal(ctx context.Context, table string, data []byte) error {
	return db.exec(ctx, `SELECT pg_notify($1, $2)`, channel, db.notice(kindSignal, base64.StdEncoding.EncodeToString(data), table))
}

func (db *postgres) watch(ctx context.Context, w watcher) {
	for {
		db.listen(ctx, w)
		select {
		case <-ctx.Done():
			return
		case <-time.After(reconnectPause):
		}
	}
}

// listen delivers notifications for as long as one connection lasts.
func (db *postgres) listen(ctx context.Context, w watcher) {
	conn, err := pgx.ConnectConfig(ctx, db.pool.Config().ConnConfig)
	if err != nil {
		return
	}
	defer func() { _ = patiently(ctx, conn.Close) }()
	if patiently(ctx, func(ctx context.Context) error { return conn.PgConn().Exec(ctx, `LISTEN `+channel).Close() }) != nil {
		return
	}
	w.missed()
	for err == nil && ctx.Err() == nil {
		err = patiently(ctx, func(ctx context.Context) error {
			notification, err := conn.WaitForNotification(ctx)
			if notification != nil {
				db.deliver(notification.Payload, w)
			}
			return err
		})
		if pgconn.Timeout(err) {
			err = patiently(ctx, conn.Ping) // a quiet connection may be a dead one
		}
	}
	if ctx.Err() == nil {
		db.pool.Reset() // spare the next append a connection that died with this one
	}
}

// checkHearing refuses a database whose notifications do not arrive. Servers would seem well, and their players hear nothing.
func (db *postgres) checkHearing(ctx context.Context) error {
	const probe = channel + "_probe"
	conn, err := pgx.ConnectConfig(ctx, db.pool.Config().ConnConfig)
	if err != nil {
		return db.fault(err)
	}
	defer func() { _ = patiently(ctx, conn.Close) }()
	err = patiently(ctx, func(ctx context.Context) error {
		if err := conn.PgConn().Exec(ctx, `LISTEN `+probe).Close(); err != nil {
			return err
		}
		_, err := db.pool.Exec(ctx, `NOTIFY `+probe)
		return err
	})
	if err != nil {
		return db.fault(err)
	}
	err = patiently(ctx, func(ctx context.Context) error {
		_, err := conn.WaitForNotification(ctx)
		return err
	})
	if pgconn.Timeout(err) && ctx.Err() == nil {
		return errPooled
	}
	return db.fault(err)
}

func patiently(ctx context.Context, call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return call(ctx)
}

func (db *postgres) deliver(payload string, w watcher) {
	fields := strings.SplitN(payload, " ", 4)
	if len(fields) < 4 || fields[0] == *db.origin.Load() {
		return
	}
	switch kind, value, table := fields[1], fields[2], fields[3]; kind {
	case kindChange:
		if length, err := strconv.Atoi(value); err == nil {
			w.changed(table, length)
		}
	case kindSignal:
		if data, err := base64.StdEncoding.DecodeString(value); err == nil {
			w.signal(table, data)
		}
	}
}
