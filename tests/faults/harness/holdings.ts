import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type ListedRow, STATES, type StoreSession } from '@org/sume-core/store';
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

export async function readHoldings(place: Place, session: StoreSession): Promise<Holdings> {
  const rows = new Map<string, ListedRow>();
  const query = { kind: 'event', states: STATES, since: 0, until: 2 * Date.now(), limit: 500 };
  for (let after: ListedRow | null | undefined = null; after !== undefined; ) {
    const page = await session.list({ ...query, after });
    for (const row of page) rows.set(row.key, row);
    after = page.at(-1);
  }
  const counts = Object.entries((await session.summary()).counts.event).filter(([, count]) => count !== 0);
  return { rows, counts: Object.fromEntries(counts), commits: await readCommits(place) };
}
