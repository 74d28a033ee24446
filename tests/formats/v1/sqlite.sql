CREATE TABLE sume_schema (version INTEGER NOT NULL) STRICT;
INSERT INTO sume_schema VALUES (1);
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
INSERT INTO sume_events VALUES (1, 'fixture', 'job:pruned', 'done', 'job.completed', 'webhook', 1, 0, 281474976710655, 1799066564718, NULL, NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume_events VALUES (2, 'fixture', 'job:pending', 'pending', 'job.completed', 'webhook', 2, 0, 281474976710655, 1799066564720, 1483706564720, 'It failed: "é"', '{"order":7}', '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume_events VALUES (3, 'fixture', 'job:running', 'running', 'job.completed', 'webhook', 3, 2, 281474976710655, 1799066564721, 1483706564721, NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume_events VALUES (4, 'fixture', 'job:done', 'done', 'job.completed', 'webhook', 1, 0, 281474976710655, 1799066564721, 1799066564721, NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume_events VALUES (5, 'fixture', 'job:dead', 'dead', 'job.completed', 'webhook', 15, 0, 281474976710655, 1799066564722, NULL, 'It failed for good.', NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume_events VALUES (6, 'fixture', 'job:unhandled', 'unhandled', 'job.completed', 'webhook', 0, 0, 281474976710655, 1799066564722, NULL, NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume_events VALUES (7, 'fixture', 'job:discarded', 'discarded', 'job.completed', 'webhook', 1, 0, NULL, 1799066564722, 1799066564723, NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume_events VALUES (8, 'fixture', 'job:polled', 'pending', 'job.completed', 'poll', 1, 0, 281474976710655, 1799066564723, 1483706564723, NULL, NULL, NULL);
INSERT INTO sume_events VALUES (9, 'fixture', 'job:expected', 'expected', NULL, NULL, 1, 0, 281474976710655, 1799066564724, 1483706564725, NULL, '{"order":8}', NULL);
INSERT INTO sume_events VALUES (10, 'fixture', 'job:lost', 'lost', NULL, NULL, 4, 0, 281474976710655, 1799066564725, NULL, 'Sume does not know it.', NULL, NULL);
CREATE UNIQUE INDEX sume_events_key ON sume_events (name, key);
CREATE INDEX sume_events_received ON sume_events (name, state, received_at) WHERE state <> 'running';
CREATE INDEX sume_events_due ON sume_events (name, state, due_at) WHERE due_at IS NOT NULL;
CREATE TABLE sume_bodies (id INTEGER PRIMARY KEY, body BLOB NOT NULL) STRICT;
INSERT INTO sume_bodies VALUES (2, CAST('{ "event": "job.completed",	"job_id": "pending", "note": "é😀 \u0000 ''" }' AS BLOB));
INSERT INTO sume_bodies VALUES (3, CAST('{ "event": "job.completed",	"job_id": "running", "note": "é😀 \u0000 ''" }' AS BLOB));
INSERT INTO sume_bodies VALUES (4, CAST('{ "event": "job.completed",	"job_id": "done", "note": "é😀 \u0000 ''" }' AS BLOB));
INSERT INTO sume_bodies VALUES (5, CAST('{ "event": "job.completed",	"job_id": "dead", "note": "é😀 \u0000 ''" }' AS BLOB));
INSERT INTO sume_bodies VALUES (6, CAST('{ "event": "job.completed",	"job_id": "unhandled", "note": "é😀 \u0000 ''" }' AS BLOB));
INSERT INTO sume_bodies VALUES (7, CAST('{ "event": "job.completed",	"job_id": "discarded", "note": "é😀 \u0000 ''" }' AS BLOB));
INSERT INTO sume_bodies VALUES (8, CAST('{"id":"polled","status":"completed"}' AS BLOB));
INSERT INTO sume_bodies VALUES (9, CAST('{}' AS BLOB));
INSERT INTO sume_bodies VALUES (10, CAST('{}' AS BLOB));
CREATE TABLE sume_counters (
    name    TEXT NOT NULL,
    hour    INTEGER NOT NULL,
    counter TEXT NOT NULL,
    value   INTEGER NOT NULL,
    PRIMARY KEY (name, hour, counter)
  ) STRICT, WITHOUT ROWID;
INSERT INTO sume_counters VALUES ('fixture', 0, 'dead', 1);
INSERT INTO sume_counters VALUES ('fixture', 0, 'discarded', 1);
INSERT INTO sume_counters VALUES ('fixture', 0, 'done', 2);
INSERT INTO sume_counters VALUES ('fixture', 0, 'expected', 1);
INSERT INTO sume_counters VALUES ('fixture', 0, 'lost', 1);
INSERT INTO sume_counters VALUES ('fixture', 0, 'pending', 2);
INSERT INTO sume_counters VALUES ('fixture', 0, 'running', 1);
INSERT INTO sume_counters VALUES ('fixture', 0, 'unhandled', 1);
INSERT INTO sume_counters VALUES ('fixture', 499740, 'arrived', 8);
INSERT INTO sume_counters VALUES ('fixture', 499740, 'failed', 2);
CREATE TABLE sume_bookmarks (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO sume_bookmarks VALUES ('fixture', '{"place":"é"}');
