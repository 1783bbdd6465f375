-- +goose Up

CREATE TABLE tables (
    number bigint GENERATED ALWAYS AS IDENTITY,
    id     text COLLATE "C" PRIMARY KEY,
    length integer NOT NULL,
    due    bigint -- Unix milliseconds
) WITH (fillfactor = 80);

CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;

CREATE TABLE entries (
    table_number bigint  NOT NULL,
    seq          integer NOT NULL,
    data         bytea   NOT NULL,
    PRIMARY KEY (table_number, seq)
);

CREATE TABLE settings (
    name  text PRIMARY KEY,
    value bytea NOT NULL
);
