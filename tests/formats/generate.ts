// Writes v1/ from the built stores: pnpm build && pnpm exec tsx tests/formats/generate.ts
// Once a format is released its fixture never changes. A new format gets a folder of its own.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { StoreSession } from '@org/sume-core/store';
import { openStore } from '../support/open-store.mjs';
import { startPostgres, startRedis } from '../support/servers.ts';
import { BOOKMARK, NAME, POLL_TARGET, ROWS } from './contents.ts';
import { DUMPS, fixtureOf } from './dumps.ts';

/** Whatever waits is due on any machine, even one whose clock is behind this one's. */
const LONG_AGO_MS = -10 * 365 * 86_400_000;
const DUE_IN_MS = { pending: LONG_AGO_MS, running: LONG_AGO_MS, expected: LONG_AGO_MS, done: 0 };

async function fill(session: StoreSession) {
  const lease = { token: 2 ** 48 - 1, leaseMs: 60_000, count: 1 };
  for (const row of ROWS) {
    const { key, type, state, meta } = row;
    const dueInMs = 2 * LONG_AGO_MS;
    if (meta || !type) await session.expect([{ key, meta, dueInMs, body: Buffer.from(POLL_TARGET) }]);
    if (!type) await session.claim({ ...lease, queue: 'expectations', limit: 1 });
    const inserts = type ? [{ ...row, body: Buffer.from(row.body ?? '{}') }] : [];
    const update = { ...row, token: lease.token, dueInMs: DUE_IN_MS[state] ?? null };
    await session.commit({
      inserts,
      lease,
      updates: [{ ...update, state: state === 'discarded' ? 'dead' : state }],
    });
    if (state === 'discarded') await session.move([key], ['dead'], 'discarded');
    if (row.body === null) await session.prune(0, 1);
  }
  await session.swapBookmark(null, BOOKMARK);
}

const folder = mkdtempSync(join(tmpdir(), 'sume-formats-'));
const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
try {
  const locations = { sqlite: join(folder, 'sume.db'), postgres: postgres.url, redis: redis.url };
  for (const [kind, location] of Object.entries(locations)) {
    const session = await openStore({ kind, location }).open({ name: NAME, create: true });
    await fill(session).finally(() => session.close());
    writeFileSync(fixtureOf(kind), `${(await DUMPS[kind].dump(location)).join('\n')}\n`);
  }
} finally {
  await Promise.all([postgres.remove(), redis.remove()]);
  rmSync(folder, { recursive: true });
}
