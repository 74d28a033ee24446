import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createReceiver } from '@org/sume-core';
import { STATES } from '@org/sume-core/store';
import { jobCompleted, signedRequest } from '@org/sume-testing';
import { describe, expect, test } from 'vitest';
import { OPEN } from '../faults/harness/holdings.ts';
import { openStore } from '../support/open-store.mjs';
import { STORES } from '../support/stores.ts';
import { BOOKMARK, NAME, ROWS } from './contents.ts';
import { DUMPS } from './dumps.ts';
import { emptyPlace, readNew, readOld, restoreFixture, withSession } from './old-stores.ts';
import * as released from './released/index.mjs';

describe.each(STORES)('the first format of %s', (kind) => {
  test('opens whole, with a row in every state', async (context) => {
    const place = await restoreFixture(context, kind);
    const old = await readOld(place);
    const found = await readNew(place);
    expect(found).toEqual(old);
    expect([Object.keys(found.counts), found.notes]).toEqual([STATES, { discovery: BOOKMARK }]);
    for (const { body, ...row } of ROWS) {
      const bytes = body && Buffer.from(body).toString('latin1');
      expect(found.rows.find(({ key }) => key === row.key)).toMatchObject({ ...row, body: bytes });
    }
  });

  test('keeps its tokens, its hourly activity and which rows were pruned', async (context) => {
    const place = await restoreFixture(context, kind);
    await withSession(openStore(place), place, async (session) => {
      const hours = Math.ceil((Date.now() - Date.UTC(2027, 0, 1)) / 3_600_000);
      expect(await session.activity(hours)).toMatchObject([{ arrived: 8, failed: 2 }]);
      const renewal = { key: 'job:running', state: 'running', dueInMs: 0, attempts: 3, lapses: 1 };
      expect((await session.commit([{ ...renewal, token: 2 ** 48 - 1 }], [])).applied).toEqual([true]);
      expect(await session.move(['job:pruned'], ['done'], 'pending')).toBe(0);
      expect(await session.prune(0, 10)).toBe(2);
    });
  });

  test('can be worked on by a receiver', async (context) => {
    const secret = 'fixture-secret';
    const handled = {};
    const receiver = createReceiver({
      secret,
      name: NAME,
      store: openStore(await restoreFixture(context, kind)),
      worker: false,
      logger: { ...console, info() {} },
      retry: { baseMs: 0 },
      handlers: {
        job(event, { attempt, meta }) {
          handled[event.id] = [attempt, meta];
        },
      },
    });
    context.onTestFinished(() => receiver.stop());
    const deliver = async (id: string) =>
      JSON.parse((await receiver.receive(signedRequest(jobCompleted({ id }), { secret }))).body).result;

    for (const id of ['pruned', 'done', 'discarded', 'polled']) expect(await deliver(id)).toBe('duplicate');
    for (const id of ['expected', 'new']) expect(await deliver(id)).toBe('stored');
    expect(await receiver.inbox.retryMany(['job:dead', 'job:lost', 'job:done'])).toBe(2);
    await receiver.drain();

    expect(handled).toEqual({
      pending: [3, { order: 7 }],
      running: [4, undefined],
      polled: [2, undefined],
      dead: [1, undefined],
      unhandled: [1, undefined],
      expected: [1, { order: 8 }],
      new: [1, undefined],
    });
    const idle = { pending: 0, running: 0, dead: 0, unhandled: 0, lost: 0 };
    expect(await receiver.inbox.stats()).toMatchObject({ ...idle, done: 9, discarded: 1, expected: 1 });
  });

  test('is left as it is by a tool that may not upgrade it', async (context) => {
    const place = await restoreFixture(context, kind);
    const before = await readOld(place);
    const opening = openStore(place).open({ ...OPEN, name: NAME, create: false, upgrade: false });
    await expect(opening).rejects.toMatchObject({ code: 'store_misconfigured' });
    expect(await readOld(place)).toEqual(before);
  });

  test('is refused by the released code once it is migrated', async (context) => {
    const place = await restoreFixture(context, kind);
    await readNew(place);
    const opening = released.openStore(place).open({ name: NAME, create: true });
    await expect(opening).rejects.toMatchObject({ code: 'schema_too_new' });
  });

  // It fails when a migration is edited instead of added.
  if (kind !== 'redis')
    test('has the same schema as a new database, once both are opened', async (context) => {
      const schemas = [];
      for (const place of [await restoreFixture(context, kind), await emptyPlace(context, kind)]) {
        await readNew(place);
        schemas.push(await DUMPS[kind].schema(place.location));
      }
      expect(schemas[0]).toEqual(schemas[1]);
    });
});

test('the generator refuses to write over a fixture', () => {
  const script = fileURLToPath(new URL('generate.ts', import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', script, 'v1'], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('never changes')]);
});
