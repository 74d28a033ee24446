import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import type { Cases } from './probe.js';
import { leased, MINUTE, newEvent, numbered, ODD_KEYS, tick } from './values.js';

const STORED = { stored: true, expectation: null };

export const inserting: Cases = {
  async 'an event with no lease is pending and due now'(probe) {
    const { lease, ...event } = newEvent('run:a', {
      type: 'run.failed',
      source: 'poll',
      trace: '00-ab-cd-01',
    });
    const { now, results } = await probe.session.insert([{ ...event, lease }]);
    assert.deepEqual(results, [STORED]);
    await probe.assertRow('run:a', {
      ...event,
      ...{ kind: 'event', state: 'pending', attempts: 0, lapses: 0, receivedAt: now, dueAt: now },
      ...{ error: null, endedAt: null, link: null, meta: null, history: null, expectedAt: null },
      ...{ sentAt: null, isErased: false, steps: [] },
    });
  },

  async 'an event with a lease starts running on attempt 1, under its own token'(probe) {
    const { now } = await probe.session.insert([
      leased('job:a', { lease: { token: 1, leaseMs: MINUTE } }),
      newEvent('job:b'),
      leased('job:c', { lease: { token: 2, leaseMs: 2 * MINUTE } }),
    ]);
    await probe.assertRow('job:a', { state: 'running', attempts: 1, dueAt: now + MINUTE });
    await probe.assertRow('job:c', { state: 'running', attempts: 1, dueAt: now + 2 * MINUTE });
    assert.equal(await probe.update('job:b', 'pending', { token: 1 }), false);
    assert.equal(await probe.update('job:c', 'done', { token: 1 }), false);
    assert.equal(await probe.update('job:c', 'done', { token: 2 }), true);
  },

  async 'results are in the order of the rows'(probe) {
    await probe.insert('job:b');
    const results = await probe.insert('job:c', 'job:b', 'job:a');
    assert.deepEqual(results, [STORED, { stored: false, state: 'pending' }, STORED]);
  },

  async 'a duplicate reports the state of the row, and changes nothing'(probe) {
    for (const state of ['pending', 'running', 'done', 'dead', 'unhandled'] as const) {
      const key = `job:${state}`;
      await probe.seed(key, state, { error: 'boom' });
      const copy = leased(key, { type: 'job.failed', body: Buffer.from('{}') });
      await probe.assertUnchanged(key, async () =>
        assert.deepEqual(await probe.insert(copy), [{ stored: false, state }]),
      );
    }
  },

  async 'the lease of a duplicate is void'(probe) {
    await probe.insert(leased('job:a'));
    await probe.insert(leased('job:a', { lease: { token: 2, leaseMs: MINUTE } }));
    assert.equal(await probe.update('job:a', 'done', { token: 2 }), false);
    assert.equal(await probe.update('job:a', 'done'), true);
  },

  async 'an event keeps only the meta, link, history and expectedAt of its expectation'(probe) {
    await probe.expect('job:a', { meta: '1', link: 'submit:a', history: '{"n":1}' });
    await probe.claim({ queue: 'polls' });
    await probe.update('job:a', 'expected', { error: 'not yet', attempts: 4, lapses: 1 });
    const { meta, link, history, expectedAt } = await probe.row('job:a');
    const expectation = { meta, link, history, expectedAt };
    await tick();
    const { now, results } = await probe.session.insert([newEvent('job:a')]);
    assert.deepEqual(results, [{ stored: true, expectation }]);
    await probe.assertRow('job:a', {
      ...expectation,
      ...{ body: newEvent('job:a').body, type: 'job.completed', source: 'webhook', state: 'pending' },
      ...{ attempts: 0, lapses: 0, error: null, receivedAt: now, dueAt: now },
    });
  },

  async 'an event takes the place of a lost or discarded expectation'(probe) {
    for (const key of ['job:lost', 'job:discarded']) await probe.expect(key, { meta: '1' });
    await probe.claim({ queue: 'polls' });
    await probe.update('job:lost', 'lost');
    await probe.session.move(['job:discarded'], ['expected'], 'discarded');
    await probe.insert(leased('job:lost'), 'job:discarded');
    await probe.assertRow('job:lost', { state: 'running', meta: '1', endedAt: null });
    await probe.assertRow('job:discarded', { state: 'pending', meta: '1', endedAt: null });
    await probe.assertCounts({ running: 1, pending: 1 });
  },

  async 'an event that takes the place of a pruned expectation is not pruned'(probe) {
    await probe.expect('job:a', { meta: '1', link: 'submit:a' });
    await probe.session.move(['job:a'], ['expected'], 'discarded');
    await probe.session.prune(0, 10);
    await probe.seed('job:a', 'done');
    await probe.assertRow('job:a', { meta: null, link: 'submit:a', body: newEvent('job:a').body });
    assert.equal(await probe.session.prune(0, 10), 1);
  },

  async "an event voids the token of its expectation's poll"(probe) {
    await probe.expect('job:a');
    await probe.claim({ queue: 'polls' });
    await probe.insert('job:a');
    for (const state of ['lost', 'expected', 'pending'] as const)
      assert.equal(await probe.update('job:a', state), false);
  },

  async 'bodies are kept as bytes'(probe) {
    const bodies = [Buffer.from([0, 255, 0xed, 0xa0, 0x80, 13, 10]), randomBytes(2 ** 22), Buffer.from('{}')];
    await probe.insert(...bodies.map((body, index) => newEvent(`job:${index}`, { body })));
    for (const [index, body] of bodies.entries()) await probe.assertRow(`job:${index}`, { body });
    const claims = await probe.claim();
    assert.equal(
      claims.filter(({ key, body }) => body && bodies[Number(key.slice(4))]?.equals(body)).length,
      3,
    );
  },

  async "the caller's body is still whole afterwards"(probe) {
    const body = new Uint8Array(10_000).fill(7);
    await probe.insert(newEvent('job:a', { body }));
    assert.deepEqual(body, new Uint8Array(10_000).fill(7));
  },

  async 'keys that differ in any way are different rows'(probe) {
    await probe.insert(...ODD_KEYS);
    for (const key of ODD_KEYS) await probe.assertRow(key, { key, body: newEvent(key).body });
    await probe.assertCounts({ pending: ODD_KEYS.length });
  },

  async 'each of 500 keys is stored once when sessions race, whatever their order'(probe) {
    const keys = numbered(500);
    const peers = [probe, await probe.peer(), await probe.peer(), await probe.peer()];
    const results = await Promise.all(
      peers.map((peer, index) => peer.insert(...(index % 2 ? keys : keys.toReversed()))),
    );
    assert.equal(results.flat().filter((result) => result.stored).length, keys.length);
    await probe.assertCounts({ pending: keys.length });
  },

  async 'a duplicate is never stored while its row ends'(probe) {
    const peer = await probe.peer();
    await probe.insert(...numbered(40).map((key) => leased(key)));
    for (const key of numbered(40)) await Promise.all([probe.update(key, 'done'), peer.insert(key)]);
    await probe.assertCounts({ done: 40 });
  },
};
