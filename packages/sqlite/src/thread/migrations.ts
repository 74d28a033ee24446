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

  // Every statement of format 1 names a table that this drops, or follows one that does. So a process that
  // still runs that format can change nothing afterwards.
  `
  CREATE TABLE sume_names (name TEXT PRIMARY KEY, created_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  INSERT INTO sume_names
    SELECT name, 0 FROM (
      SELECT DISTINCT name FROM sume_events UNION SELECT name FROM sume_counters UNION SELECT name FROM sume_bookmarks);

  -- The long columns are last, so that reading the others never follows an overflow page.
  CREATE TABLE sume_rows (
    id          INTEGER PRIMARY KEY, -- also of the row's body, in sume_bodies
    name        TEXT NOT NULL,
    key         TEXT NOT NULL,
    kind        TEXT NOT NULL,
    state       TEXT NOT NULL,
    type        TEXT,
    source      TEXT,
    attempts    INTEGER NOT NULL DEFAULT 0,
    lapses      INTEGER NOT NULL DEFAULT 0,
    token       INTEGER,
    received_at INTEGER NOT NULL,
    due_at      INTEGER,
    ended_at    INTEGER,
    expected_at INTEGER,
    sent_at     INTEGER,
    is_pruned   INTEGER NOT NULL DEFAULT 0,
    is_erased   INTEGER NOT NULL DEFAULT 0,
    link        TEXT,
    digest      TEXT,
    error       TEXT,
    trace       TEXT,
    meta        TEXT,
    history     TEXT
  ) STRICT;
  INSERT INTO sume_rows (id, name, key, kind, state, type, source, attempts, lapses, token,
                         received_at, due_at, ended_at, expected_at, is_pruned, error, trace, meta, history)
    SELECT id, name, key, 'event', state, type, source, attempts, iif(type IS NULL, 0, min(suspicion, 1)), token,
      received_at,
      iif(state IN ('pending', 'running', 'expected'), due_at, NULL),
      iif(state IN ('done', 'discarded'), due_at, NULL),
      iif(type IS NULL OR meta IS NOT NULL, received_at, NULL),
      is_pruned, iif(is_pruned, NULL, error), iif(is_pruned, NULL, trace), iif(is_pruned, NULL, meta),
      iif(type IS NULL AND suspicion > 0 AND NOT is_pruned, json_object('failedPolls', suspicion), NULL)
    FROM (SELECT *, state IN ('done', 'discarded') AND due_at IS NULL AS is_pruned FROM sume_events);
  DROP TABLE sume_events;

  CREATE UNIQUE INDEX sume_rows_key ON sume_rows (name, key);
  CREATE INDEX sume_rows_due ON sume_rows (name, kind, state, due_at) WHERE due_at IS NOT NULL;
  -- Running rows are few and brief, so they are listed through the index on due_at.
  CREATE INDEX sume_rows_received ON sume_rows (name, kind, state, received_at) WHERE state <> 'running';
  CREATE INDEX sume_rows_ended ON sume_rows (name, state, ended_at) WHERE ended_at IS NOT NULL AND NOT is_pruned;
  CREATE INDEX sume_rows_unhandled ON sume_rows (name, type, received_at) WHERE state = 'unhandled';
  CREATE INDEX sume_rows_sent ON sume_rows (name) WHERE sent_at IS NOT NULL;

  CREATE TABLE sume_steps (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    owner       TEXT NOT NULL,
    step        TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    result      TEXT,
    UNIQUE (name, owner, step)
  ) STRICT;

  CREATE TABLE sume_counts (
    name  TEXT NOT NULL,
    kind  TEXT NOT NULL,
    state TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (name, kind, state)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO sume_counts SELECT name, 'event', counter, value FROM sume_counters WHERE hour = 0;

  CREATE TABLE sume_hours (
    name    TEXT NOT NULL,
    hour    INTEGER NOT NULL,
    arrived INTEGER NOT NULL,
    failed  INTEGER NOT NULL,
    PRIMARY KEY (name, hour)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO sume_hours
    SELECT name, hour, sum(iif(counter = 'arrived', value, 0)), sum(iif(counter = 'failed', value, 0))
    FROM sume_counters WHERE hour > 0 GROUP BY name, hour;
  DROP TABLE sume_counters;

  CREATE TABLE sume_notes (
    name  TEXT NOT NULL,
    note  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (name, note)
  ) STRICT;
  INSERT INTO sume_notes SELECT name, 'discovery', value FROM sume_bookmarks;
  DROP TABLE sume_bookmarks;
  `,
];
