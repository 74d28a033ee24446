/** Entry n takes the schema from version n to n + 1. A released entry never changes. */
export const MIGRATIONS = [
  `
  CREATE TABLE sume_schema (version INTEGER NOT NULL) STRICT;
  INSERT INTO sume_schema VALUES (0);

  CREATE TABLE sume_events (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    key         TEXT NOT NULL,
    state       TEXT NOT NULL,
    type        TEXT,
    source      TEXT,
    attempts    INTEGER NOT NULL,
    suspicion   INTEGER NOT NULL DEFAULT 0,
    token       INTEGER,
    received_at INTEGER NOT NULL,
    due_at      INTEGER,
    error       TEXT,
    meta        TEXT,
    trace       TEXT
  ) STRICT;
  CREATE UNIQUE INDEX sume_events_key ON sume_events (name, key);
  -- Running rows are few and brief, so they are listed through the index on due_at.
  CREATE INDEX sume_events_received ON sume_events (name, state, received_at) WHERE state <> 'running';
  CREATE INDEX sume_events_due ON sume_events (name, state, due_at) WHERE due_at IS NOT NULL;

  -- Apart from the events, so that a change of state does not write the body again.
  CREATE TABLE sume_bodies (id INTEGER PRIMARY KEY, body BLOB NOT NULL) STRICT;

  -- A count for each state (hour 0), and of arrivals and failures for each hour.
  CREATE TABLE sume_counters (
    name    TEXT NOT NULL,
    hour    INTEGER NOT NULL,
    counter TEXT NOT NULL,
    value   INTEGER NOT NULL,
    PRIMARY KEY (name, hour, counter)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE sume_bookmarks (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `,
];
