// Writes the fixture of a format that is about to be released, from the built stores: pnpm fixtures v2
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { StoreSession } from '@org/sume-core/store';
import { openStore } from '../support/open-store.mjs';
import { startPostgres, startRedis } from '../support/servers.ts';
import { BOOKMARK, NAME, POLL_TARGET, ROWS } from './contents.ts';
import { DUMPS } from './dumps.ts';

/** Whatever waits is due on any machine, even one whose clock is behind this one's. */
const LONG_AGO_MS = -10 * 365 * 86_400_000;
const lease = { token: 2 ** 48 - 1, leaseMs: 60_000 };
const request = { ...lease, limit: 1, maxBytes: 1, types: [] };

async function fill(session: StoreSession) {
  for (const { body, ...row } of ROWS) {
    const { key, type, state, meta, attempts, lapses } = row;
    const poll = { body: Buffer.from(POLL_TARGET), link: null, history: null, dueInMs: 2 * LONG_AGO_MS };
    if (meta || !type) await session.expect([{ ...poll, key, meta }]);
    if (type) await session.insert([{ ...row, lease, body: Buffer.from(body ?? '{}') }]);
    else await session.commit([], [{ ...request, queue: 'polls' }]);
    await session.writeSteps([
      { claim: { key, token: lease.token }, owner: key, name: 'save', result: '"é"' },
    ]);
    const dueInMs = ['pending', 'running', 'expected'].includes(state) ? LONG_AGO_MS : null;
    const followUps = state === 'dead' ? { onDead: `ondead:${key}` } : undefined;
    const error = row.error ?? undefined;
    await session.commit(
      [{ key, token: lease.token, state, dueInMs, attempts, lapses, error, followUps }],
      [],
    );
    if (body === null) await session.prune(0, 1);
  }
  await session.erase('job:erased');
  await session.submit([
    { key: 'submit:sent', body: Buffer.from('{}'), meta: '1', trace: null, digest: 'a' },
  ]);
  await session.commit([], [{ ...request, queue: 'submissions' }]);
  const sent = { state: 'pending', dueInMs: LONG_AGO_MS, attempts: 1, lapses: 0, isSent: true } as const;
  await session.commit([{ ...sent, key: 'submit:sent', token: lease.token }], []);
  await session.swapNote('discovery', null, BOOKMARK);
}

const [version = ''] = process.argv.slice(2);
const target = new URL(`${version}/`, import.meta.url);
if (!/^v\d+$/.test(version) || version === 'v1' || existsSync(target)) {
  console.error('Name a new format, as in `pnpm fixtures v2`. A fixture that exists never changes.');
  process.exit(1);
}

const folder = mkdtempSync(join(tmpdir(), 'sume-formats-'));
const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
try {
  mkdirSync(target);
  const locations = { sqlite: join(folder, 'sume.db'), postgres: postgres.url, redis: redis.url };
  for (const [kind, location] of Object.entries(locations)) {
    const options = { name: NAME, create: true, upgrade: true, background: true };
    const session = await openStore({ kind, location }).open(options);
    await fill(session).finally(() => session.close());
    const { file, dump } = DUMPS[kind];
    writeFileSync(new URL(file, target), `${(await dump(location)).join('\n')}\n`);
  }
} finally {
  await Promise.all([postgres.remove(), redis.remove()]);
  rmSync(folder, { recursive: true });
}
