-- +goose Up

-- What is not a table's log: players, their codes, the lobby and the servers' downtime.
CREATE TABLE items (
    kind    TEXT    NOT NULL,
    name    TEXT    NOT NULL,
    version INTEGER NOT NULL,
    expires INTEGER NOT NULL, -- Unix milliseconds
    value   BLOB    NOT NULL,
    PRIMARY KEY (kind, name)
) STRICT;

CREATE INDEX items_expires ON items (kind, expires);
