package store

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// sessionSettings overrules a cluster that would acknowledge before the disk has it, or turn a lost
// race into an error for the whole batch, and frees the locks of a server that vanished mid-commit.
const sessionSettings = `
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
	SET default_transaction_isolation = 'read committed';
	SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5`

func openPostgres(ctx context.Context, address string) (*postgres, error) {
	db, err := connectPostgres(ctx, address)
	if err != nil {
		return nil, err
	}
	if err = db.checkHearing(ctx); err == nil {
		err = db.migrate(ctx)
	}
	if err != nil {
		db.pool.Close()
		return nil, fmt.Errorf("cannot open %s: %w", db, err)
	}
	return db, nil
}

// connectPostgres makes the pool, which connects when first used.
func connectPostgres(ctx context.Context, address string) (*postgres, error) {
	config, err := parseAddress(address)
	if err != nil {
		return nil, err
	}
	conn := config.ConnConfig
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = patience
	}
	if conn.RuntimeParams["application_name"] == "" {
		conn.RuntimeParams["application_name"] = "sandtable"
	}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSettings)
		return err
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	db := &postgres{pool: pool}
	db.name = fmt.Sprintf("postgres://%s@%s/%s", conn.User, net.JoinHostPort(conn.Host, strconv.Itoa(int(conn.Port))), conn.Database)
	db.renewOrigin()
	return db, nil
}

// parseAddress keeps the parsers' own errors to itself, since they quote the address.
func parseAddress(address string) (*pgxpool.Config, error) {
	unreadable := errors.New("cannot read the database's address, or a file that it names; write " +
		"postgres://USER:PASSWORD@HOST:PORT/NAME?sslmode=MODE, with any of @ : / ? # % in the password percent-encoded")
	// A stray @ means that part of a password would be taken for a host or a name, and shown.
	_, rest, _ := strings.Cut(address, "://")
	if parsed, err := url.Parse(address); err != nil || strings.Count(rest, "@") > 1 ||
		(parsed.User == nil && strings.Contains(rest, "@")) {
		return nil, unreadable
	}
	config, err := pgxpool.ParseConfig(address)
	if err != nil {
		return nil, unreadable
	}
	return config, nil
}

func (db *postgres) version(ctx context.Context) (int, error) {
	pool := stdlib.OpenDBFromPool(db.pool)
	defer func() { _ = pool.Close() }()
	version, err := storedVersion(ctx, pool, `SELECT to_regclass('goose_db_version') IS NOT NULL`)
	if errors.Is(err, ErrNewer) {
		return 0, err
	}
	if err == nil && version > 0 { // Other programs use goose too.
		var ours bool
		err = pool.QueryRowContext(ctx, `SELECT to_regclass('tables') IS NOT NULL AND to_regclass('entries') IS NOT NULL`).Scan(&ours)
		if err == nil && !ours {
			return 0, errForeign
		}
	}
	return version, db.fault(err)
}

func (db *postgres) migrate(ctx context.Context) error {
	if version, err := db.version(ctx); err != nil || version == schemaVersion {
		return err
	}
	// Servers that start together take turns.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return err
	}
	pool := stdlib.OpenDBFromPool(db.pool)
	defer func() { _ = pool.Close() }()
	return migrate(ctx, pool, goose.DialectPostgres, "postgres", goose.WithSessionLocker(locker))
}
