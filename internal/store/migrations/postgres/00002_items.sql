-- +goose Up

-- What is not a table's log: players, their codes, the lobby and the servers' downtime.
CREATE TABLE items (
    kind    text COLLATE "C" NOT NULL,
    name    text COLLATE "C" NOT NULL,
    version bigint NOT NULL,
    expires bigint NOT NULL, -- Unix milliseconds
    value   bytea  NOT NULL,
    PRIMARY KEY (kind, name)
);

CREATE INDEX items_expires ON items (kind, expires);
