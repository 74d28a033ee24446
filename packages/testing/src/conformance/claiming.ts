import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertFields, type Cases, keysOf, MINUTE, newEvent, numbered, TOKEN } from './probe.js';

export const claiming: Cases = {
  async 'claims the earliest due events, up to the limit'(probe) {
    for (const key of ['job:c', 'job:a', 'job:b']) {
      await probe.insert([key]);
      await sleep(3);
    }
    const { now, claims, nextDueAt } = await probe.session.claim({
      queue: 'events',
      limit: 2,
      token: 9,
      leaseMs: MINUTE,
    });
    assert.deepEqual(keysOf(claims), ['job:c', 'job:a']);
    assertFields(claims[0], {
      ...newEvent('job:c'),
      state: 'running',
      attempts: 1,
      lapsed: false,
      dueAt: now + MINUTE,
    });
    assert.equal(nextDueAt, (await probe.row('job:b')).dueAt);
    await probe.assertCounts({ running: 2, pending: 1 });
  },

  async 'claims nothing that is leased, waiting or finished'(probe) {
    await probe.insert(['job:leased'], 1);
    await probe.seed('job:waiting', 'pending', { dueInMs: MINUTE / 2 });
    for (const state of ['done', 'dead', 'unhandled'] as const) await probe.seed(`job:${state}`, state);
    await probe.expect('job:expected');
    const { claims, nextDueAt } = await probe.session.claim({
      queue: 'events',
      limit: 9,
      token: 9,
      leaseMs: MINUTE,
    });
    assert.deepEqual(claims, []);
    assert.equal(nextDueAt, (await probe.row('job:waiting')).dueAt);
  },

  async 'gives each event to one of several sessions'(probe) {
    await probe.insert(numbered(300));
    const peers = [probe, await probe.peer(), await probe.peer()];
    const claimed: string[] = [];
    const takeAll = async (peer: typeof probe) => {
      for (
        let claims = await peer.claim({ limit: 7 });
        claims.length > 0;
        claims = await peer.claim({ limit: 7 })
      ) {
        claimed.push(...keysOf(claims));
      }
    };
    await Promise.all(peers.map(takeAll));
    assert.deepEqual(claimed.sort(), numbered(300).sort());
  },

  async 'hands a lapsed lease on, and refuses its last holder'(probe) {
    await probe.seed('job:a', 'running', { dueInMs: 5, suspicion: 2 });
    await sleep(20);
    assertFields((await probe.claim({ token: 2 }))[0], {
      key: 'job:a',
      lapsed: true,
      attempts: 2,
      suspicion: 2,
    });
    for (const state of ['running', 'done', 'pending', 'dead'] as const)
      assert.equal(await probe.update('job:a', state), false);
    await probe.assertRow('job:a', { state: 'running', attempts: 2 });
    assert.equal(await probe.update('job:a', 'done', { token: 2 }), true);
  },

  async 'extends a lease, even a lapsed one that nobody took'(probe) {
    await probe.insert(['job:a'], 1, 5);
    await sleep(20);
    assert.equal(await probe.update('job:a', 'running', { dueInMs: MINUTE }), true);
    assert.deepEqual(await probe.claim(), []);
  },

  async 'accepts a repeat of a settlement, and nothing else after it'(probe) {
    await probe.seed('job:a', 'done');
    assert.equal(await probe.update('job:a', 'done'), true);
    for (const state of ['running', 'pending', 'dead'] as const)
      assert.equal(await probe.update('job:a', state), false);
    await probe.assertCounts({ done: 1 });
  },

  async 'keeps the last error until there is another'(probe) {
    await probe.seed('job:a', 'pending', { error: 'first', attempts: 4, suspicion: 1 });
    assertFields((await probe.claim())[0], { error: 'first', attempts: 5, suspicion: 1, lapsed: false });
    await probe.update('job:a', 'dead', { attempts: 5 });
    await probe.assertRow('job:a', { state: 'dead', error: 'first', attempts: 5, suspicion: 0, dueAt: null });
  },

  async 'adopts only recent unhandled events of the given types'(probe) {
    await probe.seed('job:a', 'unhandled', { attempts: 0 });
    await probe.seed(newEvent('run:b', { type: 'run.failed' }), 'unhandled');
    await sleep(20);
    assert.deepEqual(await probe.claim({ adopt: { types: ['job.completed'], withinMs: 5 } }), []);
    const claims = await probe.claim({ adopt: { types: ['job.completed', 'job.failed'], withinMs: MINUTE } });
    assert.deepEqual(keysOf(claims), ['job:a']);
    assertFields(claims[0], { state: 'running', attempts: 1, lapsed: false });
    await probe.assertCounts({ running: 1, unhandled: 1 });
  },

  async 'wakes a watching session when events are left pending'(probe) {
    const watcher = await probe.peer();
    let isAwake = !watcher.session.watch;
    watcher.session.watch?.(() => {
      isAwake = true;
    });
    for (const key of numbered(100)) {
      if (isAwake) break;
      await probe.insert([key]);
      await sleep(50);
    }
    assert.ok(isAwake);
  },

  async 'completes an event in a transaction once, and only under its token'(probe) {
    const { session } = probe;
    if (!session.transaction) return;
    const { signal } = new AbortController();
    const run = (token: number, fn: () => unknown) =>
      session.transaction?.(fn, { key: 'job:a', token }, signal) as Promise<unknown>;
    await probe.insert(['job:a'], 1);
    await assert.rejects(
      run(1, () => 'stale'),
      { code: 'lease_lost' },
    );
    await assert.rejects(
      run(TOKEN, () => assert.fail('boom')),
      /boom/,
    );
    await probe.assertCounts({ running: 1 });
    assert.equal(await run(TOKEN, () => 'value'), 'value');
    await assert.rejects(
      run(TOKEN, () => 'again'),
      { code: 'lease_lost' },
    );
    assert.equal(await probe.update('job:a', 'pending'), false);
    await probe.assertCounts({ done: 1 });
    assert.equal(await session.prune(0, 10), 1);
  },
};
