import assert from 'node:assert/strict';
import type { Cases, Probe } from './probe.js';
import { assertFields, keysOf, leased, MINUTE, newEvent, newRequest, numbered, tick } from './values.js';

const types = ['job.completed', 'job.failed'];

export const claiming: Cases = {
  async 'a claim has the whole row, one more attempt and the end of its lease'(probe) {
    await probe.expect('job:a', { meta: '1', link: 'submit:a' });
    const fields = { dueInMs: 0, attempts: 4, lapses: 2, error: 'boom', history: '2' };
    await probe.seed(leased('job:a', { trace: '00-ab-cd-01' }), 'pending', fields);
    const { isErased: _, steps: __, ...before } = await probe.row('job:a');
    const { now, claimed } = await probe.session.commit([], [newRequest({ token: 9 })]);
    const after = { ...before, state: 'running', attempts: 5, dueAt: now + MINUTE } as const;
    assertFields(claimed[0]?.claims[0], { ...after, lapsed: false, finished: [] });
    await probe.assertRow('job:a', after);
  },

  async 'the earliest dueAt goes first, up to the limit'(probe) {
    for (const [key, minutes] of Object.entries({ 'job:a': 1, 'job:b': 3, 'job:c': 2 }))
      await probe.seed(key, 'pending', { dueInMs: -minutes * MINUTE });
    assert.deepEqual(keysOf(await probe.claim({ limit: 2 })), ['job:b', 'job:c']);
    await probe.assertCounts({ running: 2, pending: 1 });
  },

  async 'lapsed rows go first, then unhandled ones, then the rest'(probe) {
    await probe.seed('job:a', 'pending', { dueInMs: -3 * MINUTE });
    await probe.seed('job:b', 'pending', { dueInMs: -2 * MINUTE });
    await probe.seed('job:c', 'unhandled');
    await probe.seed('job:d', 'running', { dueInMs: -1 });
    await probe.seed('job:e', 'running', { dueInMs: -MINUTE });
    assert.deepEqual(keysOf(await probe.claim({ types, limit: 4 })), ['job:e', 'job:d', 'job:c', 'job:a']);
  },

  async 'nothing is taken that is leased, waiting or has ended'(probe) {
    for (const state of ['running', 'pending', 'done', 'dead', 'discarded'] as const)
      await probe.seed(`job:${state}`, state);
    await probe.expect('job:expected', { dueInMs: MINUTE });
    assert.deepEqual([await probe.claim({ types }), await probe.claim({ queue: 'polls' })], [[], []]);
  },

  async 'a lease that ran out adds a lapse'(probe) {
    await probe.seed('job:a', 'running', { dueInMs: -1, lapses: 2 });
    assertFields((await probe.claim())[0], { lapsed: true, attempts: 2, lapses: 3 });
    await probe.assertRow('job:a', { attempts: 2, lapses: 3 });
  },

  async 'the new token replaces the last one'(probe) {
    await probe.seed('job:a', 'running', { dueInMs: -1 });
    await probe.claim({ token: 2 });
    assert.equal(await probe.update('job:a', 'done'), false);
    assert.equal(await probe.update('job:a', 'done', { token: 2 }), true);
  },

  async 'unhandled rows are taken only for the given types'(probe) {
    await probe.seed('job:a', 'unhandled', { attempts: 0 });
    await probe.seed(leased('run:b', { type: 'run.failed' }), 'unhandled');
    assert.deepEqual(await probe.claim({ types: ['job.failed'] }), []);
    const claims = await probe.claim({ types });
    assert.deepEqual(keysOf(claims), ['job:a']);
    assertFields(claims[0], { state: 'running', attempts: 1, lapses: 0, lapsed: false, endedAt: null });
    await probe.assertCounts({ running: 1, unhandled: 1 });
  },

  async 'unhandled rows go by receivedAt, across types'(probe) {
    const keys = ['job:d', 'job:a', 'job:c', 'job:b'];
    for (const [index, key] of keys.entries()) {
      await probe.insert(leased(key, { type: index % 2 ? 'job.completed' : 'job.failed' }));
      await tick();
    }
    for (const key of keys.toReversed()) await probe.update(key, 'unhandled');
    assert.deepEqual(keysOf(await probe.claim({ types, limit: 3 })), keys.slice(0, 3));
  },

  async 'an unhandled row that was moved or erased is no longer taken as one'(probe) {
    for (const key of numbered(2)) await probe.seed(key, 'unhandled');
    await probe.session.move(['job:0'], ['unhandled'], 'discarded');
    await probe.session.erase('job:1');
    assert.deepEqual(await probe.claim({ types }), []);
  },

  async 'no further row is taken once the bodies reach maxBytes'(probe) {
    await probe.insert(...numbered(9).map((key) => newEvent(key, { body: Buffer.alloc(100_000) })));
    const taken = async (maxBytes: number) => (await probe.claim({ maxBytes })).length;
    assert.deepEqual([await taken(1), await taken(200_000), await taken(200_001)], [1, 2, 3]);
    await probe.assertCounts({ running: 6, pending: 3 });
  },

  async 'maxBytes counts lapsed, unhandled and pending rows together'(probe) {
    const body = Buffer.alloc(100);
    await probe.seed(leased('job:a', { body }), 'running', { dueInMs: -1 });
    await probe.seed(leased('job:b', { body }), 'unhandled');
    await probe.insert(newEvent('job:c', { body }));
    assert.deepEqual(keysOf(await probe.claim({ types, maxBytes: 150 })), ['job:a', 'job:b']);
  },

  async 'a poll leaves its row expected, and is no lapse'(probe) {
    await probe.expect('job:a');
    await probe.claim({ queue: 'polls', leaseMs: 1 });
    await tick();
    const { now, claimed } = await probe.session.commit([], [newRequest({ queue: 'polls' })]);
    assertFields(claimed[0]?.claims[0], {
      ...{ state: 'expected', attempts: 2, lapses: 0, lapsed: false, dueAt: now + MINUTE },
      body: Buffer.from('{"poll":true}'),
    });
  },

  async 'each queue has its own rows, token and lease, and answers in the order asked'(probe) {
    await probe.seed('job:dead', 'dead', { followUps: { onDead: 'ondead:job:dead' } });
    await probe.insert('job:a');
    await probe.expect('job:b');
    await probe.submit('submit:a');
    const keys = ['job:b', 'ondead:job:dead', 'job:a', 'submit:a'];
    const requests = (['polls', 'onDead', 'events', 'submissions'] as const).map((queue, index) =>
      newRequest({ queue, token: index + 1, leaseMs: (index + 1) * MINUTE }),
    );
    const { now, claimed } = await probe.session.commit([], requests);
    assert.deepEqual(
      claimed.map(({ claims, nextDueAt }) => [keysOf(claims), nextDueAt]),
      keys.map((key, index) => [[key], now + (index + 1) * MINUTE]),
    );
    for (const [index, key] of keys.entries())
      assert.equal(await probe.update(key, 'discarded', { token: index + 1 }), true);
  },

  async 'submissions and onDead rows lapse as events do'(probe) {
    await probe.seed('job:a', 'dead', { followUps: { onDead: 'ondead:job:a' } });
    await probe.submit('submit:a');
    for (const queue of ['submissions', 'onDead'] as const) {
      await probe.claim({ queue, leaseMs: 1 });
      await tick();
      assertFields((await probe.claim({ queue }))[0], {
        state: 'running',
        lapsed: true,
        attempts: 2,
        lapses: 1,
      });
    }
  },

  async 'nextDueAt is the earliest dueAt that the queue has afterwards'(probe) {
    const next = async () =>
      (await probe.session.commit([], [newRequest({ limit: 1 })])).claimed[0]?.nextDueAt;
    await probe.seed('job:done', 'done');
    assert.equal(await next(), null);
    await probe.seed('job:a', 'pending', { dueInMs: -2 * MINUTE });
    await probe.seed('job:b', 'pending', { dueInMs: -MINUTE });
    const { dueAt } = await probe.row('job:b');
    assert.equal(await next(), dueAt);
    assert.equal(await next(), (await probe.row('job:a')).dueAt);
  },

  async 'one claim takes 500 rows'(probe) {
    await probe.insert(...numbered(500));
    assert.equal((await probe.claim()).length, 500);
  },

  async 'each row goes to one of several sessions'(probe) {
    await probe.insert(...numbered(300));
    const takeAll = async (peer: Probe): Promise<string[]> => {
      const keys = keysOf(await peer.claim({ limit: 7 }));
      return keys.length === 0 ? [] : [...keys, ...(await takeAll(peer))];
    };
    const claimed = await Promise.all([probe, await probe.peer(), await probe.peer()].map(takeAll));
    assert.deepEqual(claimed.flat().sort(), numbered(300).sort());
  },
};
