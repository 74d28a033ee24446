/** `s` is the quoted schema. Times are milliseconds since 1970 on the server's clock. */
export const tables = (s: string): string => `
CREATE TABLE ${s}.sume_events (
  id          bigint GENERATED ALWAYS AS IDENTITY,
  received_at bigint NOT NULL,
  due_at      bigint,
  token       bigint,
  attempts    integer NOT NULL DEFAULT 0,
  suspicion   integer NOT NULL DEFAULT 0,
  key         text COLLATE "C" NOT NULL,
  name        text COLLATE "C" NOT NULL,
  state       text COLLATE "C" NOT NULL,
  -- The state before the last change, so that one statement can both change rows and count them.
  was         text,
  type        text,
  source      text,
  error       text,
  meta        text,
  trace       text,
  PRIMARY KEY (key, name)
) WITH (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 2000);

-- Both are partial, so that a plan made while the table was empty cannot use them to look up a key.
-- Running rows are few and brief, so they are listed through the second.
CREATE INDEX sume_events_received ON ${s}.sume_events (name, state, received_at) WHERE state <> 'running';
CREATE INDEX sume_events_due ON ${s}.sume_events (name, state, due_at) WHERE due_at IS NOT NULL;

-- Apart from the events, so that a change of state does not write the body again.
CREATE TABLE ${s}.sume_bodies (id bigint PRIMARY KEY, body bytea NOT NULL);
-- Compressing a large body would delay its acknowledgement.
ALTER TABLE ${s}.sume_bodies ALTER body SET STORAGE EXTERNAL;

-- A count for each state (hour 0), and of arrivals and failures for each hour. Each is the sum of
-- its shards, so that connections seldom wait for one another.
CREATE TABLE ${s}.sume_counters (
  name    text COLLATE "C",
  hour    integer,
  counter text COLLATE "C",
  shard   integer,
  value   bigint NOT NULL,
  PRIMARY KEY (name, hour, counter, shard)
) WITH (fillfactor = 50);

CREATE TABLE ${s}.sume_bookmarks (name text PRIMARY KEY, value text NOT NULL);
`;
