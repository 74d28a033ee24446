import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createReceiver } from '@org/sume-core';
import { STATES } from '@org/sume-core/store';
import { jobCompleted, signedRequest } from '@org/sume-testing';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { openStore } from '../support/open-store.mjs';
import { sql, startRedis } from '../support/servers.ts';
import { STORES, scratchPath } from '../support/stores.ts';
import { BOOKMARK, NAME, ROWS } from './contents.ts';
import { DUMPS, fixtureOf } from './dumps.ts';

const EMPTY = {
  sqlite() {
    const file = scratchPath();
    mkdirSync(dirname(file));
    return file;
  },
  async postgres() {
    const url = new URL(`/${randomUUID()}`, inject('shared').postgres);
    await sql(inject('shared').postgres, `CREATE DATABASE "${url.pathname.slice(1)}"`);
    return url.href;
  },
  async redis() {
    const server = await startRedis();
    onTestFinished(() => server.remove());
    return server.url;
  },
};

async function restore(kind: string) {
  const location = await EMPTY[kind]();
  await DUMPS[kind].load(location, readFileSync(fixtureOf(kind), 'utf8'));
  return location;
}

describe.each(STORES)('the first format of %s', (kind) => {
  test('opens whole, with a row in every state', async () => {
    const session = await openStore({ kind, location: await restore(kind) }).open({
      name: NAME,
      create: false,
    });
    onTestFinished(() => session.close());
    for (const row of ROWS) {
      const found = await session.get(row.key);
      expect({ ...found, body: found.body && Buffer.from(found.body).toString() }).toMatchObject(row);
    }
    const { counts } = await session.summary();
    for (const state of STATES) {
      const keys = ROWS.filter((row) => row.state === state).map(({ key }) => key);
      const listed = await session.list({
        states: [state],
        since: 0,
        until: 2 * Date.now(),
        after: null,
        limit: 100,
      });
      expect(listed.map(({ key }) => key).sort()).toEqual(keys.sort());
      expect(counts[state]).toBe(keys.length);
      expect(keys).not.toEqual([]);
    }
    expect((await session.bookmark()).value).toBe(BOOKMARK);
  });

  test('can be worked on by a receiver', async () => {
    const secret = 'fixture-secret';
    const handled = {};
    const receiver = createReceiver({
      secret,
      name: NAME,
      store: openStore({ kind, location: await restore(kind) }),
      worker: false,
      handlers: {
        job(event, { attempt, meta }) {
          handled[event.id] = [attempt, meta];
        },
      },
    });
    onTestFinished(() => receiver.stop());
    const deliver = async (id: string) =>
      JSON.parse((await receiver.receive(signedRequest(jobCompleted({ id }), { secret }))).body).result;

    for (const id of ['pruned', 'done', 'discarded', 'polled']) expect(await deliver(id)).toBe('duplicate');
    for (const id of ['expected', 'new']) expect(await deliver(id)).toBe('stored');
    expect(await receiver.inbox.retryMany(['job:dead', 'job:unhandled', 'job:lost', 'job:done'])).toBe(3);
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
    expect(await receiver.inbox.stats()).toEqual({ ...idle, done: 9, discarded: 1, expected: 1 });
  });

  // It fails when a migration is edited instead of added.
  if (kind !== 'redis')
    test('has the same schema as a new database, once both are opened', async () => {
      const schemas = [];
      for (const location of [await restore(kind), await EMPTY[kind]()]) {
        await (await openStore({ kind, location }).open({ name: NAME, create: true })).close();
        schemas.push(await DUMPS[kind].schema(location));
      }
      expect(schemas[0]).toEqual(schemas[1]);
    });
});
