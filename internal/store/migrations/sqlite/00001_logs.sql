-- +goose Up

-- A log is a chain from tables.last back through entries.previous. Entries of all tables go to
-- the end of one b-tree, so a commit writes a few pages, not a page for every table in it.
CREATE TABLE tables (
    number INTEGER PRIMARY KEY,
    id     TEXT    NOT NULL UNIQUE,
    length INTEGER NOT NULL,
    last   INTEGER,
    due    INTEGER -- Unix milliseconds
) STRICT;

CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;

CREATE TABLE entries (
    number   INTEGER PRIMARY KEY,
    previous INTEGER,
    data     BLOB NOT NULL
) STRICT;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;
