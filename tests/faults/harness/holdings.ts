import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type ListedRow, STATES, type StoredRow, type StoreSession } from '@org/sume-core/store';
import { sql } from '../../support/servers.ts';
import type { Holdings } from './ledger.ts';
import { withFile } from './with-file.ts';

export interface Place {
  kind: string;
  location: string;
  name: string;
}

export const OPEN = { create: true, upgrade: true, background: true };

const EFFECTS = 'CREATE TABLE IF NOT EXISTS effects (name text, key text, attempt integer)';

/** The app's own table, which handlers write through `ctx.transaction`. */
export async function createEffects({ kind, location }: Place) {
  if (kind === 'postgres') await sql(location, `SELECT pg_advisory_xact_lock(1); ${EFFECTS}`);
  if (kind !== 'sqlite') return;
  mkdirSync(dirname(location), { recursive: true });
  withFile(location, (db) => db.exec(EFFECTS));
}

async function readCommits({ kind, location, name }: Place) {
  if (kind === 'redis') return undefined;
  const effects =
    kind === 'postgres'
      ? await sql(location, 'SELECT * FROM effects WHERE name = $1', [name])
      : withFile(location, (db) => db.prepare('SELECT * FROM effects').all());
  const commits = new Map<string, number[]>();
  for (const { key, attempt } of effects) commits.set(key, [...(commits.get(key) ?? []), attempt]);
  return commits;
}

/** Every event. The released code takes the same query. */
export async function listAll(session: StoreSession): Promise<ListedRow[]> {
  const query = { kind: 'event', states: STATES, since: 0, until: 2 * Date.now(), limit: 500 } as const;
  const rows: ListedRow[] = [];
  for (let count = -1; count < rows.length; ) {
    count = rows.length;
    rows.push(...(await session.list({ ...query, after: rows.at(-1) ?? null })));
  }
  return rows;
}

export async function readHoldings(
  place: Place,
  session: StoreSession,
  withSteps: boolean,
): Promise<Holdings> {
  const rows = new Map<string, ListedRow | StoredRow>();
  for (const row of await listAll(session))
    rows.set(row.key, withSteps ? (await session.get([row.key]))[0] : row);
  const counts = Object.entries((await session.summary()).counts.event).filter(([, count]) => count !== 0);
  return { rows, counts: Object.fromEntries(counts), commits: await readCommits(place) };
}
