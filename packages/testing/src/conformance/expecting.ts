import assert from 'node:assert/strict';
import type { Cases } from './probe.js';
import { keysOf, leased, MINUTE, newEvent, newExpectation, numbered, ODD_JSON, tick } from './values.js';

export const expecting: Cases = {
  async 'a new key gets an expected row'(probe) {
    const fields = { meta: ODD_JSON, link: 'submit:a', history: ODD_JSON, body: Buffer.from([0, 255]) };
    await probe.assertSetsNow('job:a', 'receivedAt', () =>
      probe.expect('job:a', { ...fields, dueInMs: MINUTE }),
    );
    const { receivedAt } = await probe.row('job:a');
    await probe.assertRow('job:a', {
      ...fields,
      ...{ kind: 'event', state: 'expected', type: null, source: null, attempts: 0, lapses: 0 },
      ...{ expectedAt: receivedAt, dueAt: receivedAt + MINUTE, endedAt: null, error: null, trace: null },
    });
    await probe.assertCounts({ expected: 1 });
  },

  async 'a repeat changes nothing'(probe) {
    await probe.expect('job:a', { meta: '1', link: 'submit:a', history: '1', dueInMs: MINUTE });
    await tick();
    await probe.assertUnchanged('job:a', () =>
      probe.expect('job:a', { link: 'submit:b', history: '2', body: Buffer.from('{}') }),
    );
  },

  async 'a new meta replaces the old one'(probe) {
    await probe.expect('job:a', { meta: '1' });
    await probe.expect('job:a', { meta: 'null' });
    await probe.assertRow('job:a', { meta: 'null' });
  },

  async 'an event that came first takes the meta, link, history and expectedAt, in any state'(probe) {
    for (const state of ['pending', 'running', 'done', 'dead', 'unhandled'] as const) {
      const key = `job:${state}`;
      const fields = { meta: '1', link: `submit:${state}`, history: '2' };
      await probe.seed(key, state);
      const { expectedAt: _, ...before } = await probe.row(key);
      await probe.assertSetsNow(key, 'expectedAt', () => probe.expect(key, fields));
      await probe.assertRow(key, { ...before, ...fields });
    }
  },

  async 'a running event keeps its token'(probe) {
    await probe.insert(leased('job:a'));
    await probe.expect('job:a', { meta: '1' });
    assert.equal(await probe.update('job:a', 'done'), true);
    await probe.assertRow('job:a', { meta: '1' });
  },

  async 'a lost expectation stays lost'(probe) {
    await probe.expect('job:a');
    await probe.claim({ queue: 'polls' });
    await probe.update('job:a', 'lost');
    await probe.assertUnchanged('job:a', () => probe.expect('job:a'));
  },

  async 'an event that waits with no attempt becomes due'(probe) {
    await probe.seed('job:a', 'pending', { attempts: 0 });
    await probe.assertSetsNow('job:a', 'dueAt', () => probe.expect('job:a', { dueInMs: MINUTE }));
    assert.deepEqual(keysOf(await probe.claim()), ['job:a']);
  },

  async 'an event that is due already keeps its place'(probe) {
    await probe.insert('job:a');
    const { dueAt } = await probe.row('job:a');
    await tick();
    await probe.expect('job:a');
    await probe.assertRow('job:a', { dueAt });
  },

  async 'an event that was expected before goes on waiting'(probe) {
    await probe.expect('job:a');
    await probe.seed('job:a', 'pending', { attempts: 0 });
    await probe.assertUnchanged('job:a', () => probe.expect('job:a'));
  },

  async 'a pruned or erased row does not change'(probe) {
    await probe.seed('job:pruned', 'done');
    await probe.session.prune(0, 10);
    await probe.session.erase('job:erased');
    for (const key of ['job:pruned', 'job:erased'])
      await probe.assertUnchanged(key, () =>
        probe.expect(key, { meta: '1', link: 'submit:a', history: '1' }),
      );
  },

  async 'each of 500 rows gets its own fields'(probe) {
    const keys = numbered(500);
    await probe.session.expect(keys.map((key) => newExpectation(key, { meta: `"${key}"` })));
    const rows = await probe.session.get(keys);
    assert.equal(rows.filter(({ key, meta }) => meta === `"${key}"`).length, 500);
  },

  async 'neither the event nor the meta is lost when the two race'(probe) {
    const peer = await probe.peer();
    for (const key of numbered(40)) await Promise.all([probe.expect(key, { meta: '1' }), peer.insert(key)]);
    for (const key of numbered(40))
      await probe.assertRow(key, { body: newEvent(key).body, state: 'pending', meta: '1' });
    await probe.assertCounts({ pending: 40 });
  },

  async 'an event is due whether its wait or its expectation is stored first'(probe) {
    const peer = await probe.peer();
    await probe.insert(...numbered(40).map((key) => leased(key)));
    for (const key of numbered(40))
      await Promise.all([
        probe.update(key, 'pending', { attempts: 0, untilExpected: true }),
        peer.expect(key),
      ]);
    assert.equal((await probe.claim()).length, 40);
  },
};
