package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// schemaVersion is the number of the last migration, which is the same for both databases.
const schemaVersion = 2

//go:embed migrations
var migrations embed.FS

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, folder string, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, options...)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// storedVersion reads the schema's version, where goose would first create its table,
// and refuses one that this release does not know. versioned asks whether that table exists.
func storedVersion(ctx context.Context, db *sql.DB, versioned string) (int, error) {
	var exists bool
	if err := db.QueryRowContext(ctx, versioned).Scan(&exists); err != nil || !exists {
		return 0, err
	}
	var version int
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, err
	}
	if version > schemaVersion {
		return 0, fmt.Errorf("%w (schema %d; this release knows up to %d) and was left untouched; use the newer release", ErrNewer, version, schemaVersion)
	}
	return version, nil
}
