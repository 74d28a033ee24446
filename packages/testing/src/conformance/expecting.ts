import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertFields, type Cases, keysOf, MINUTE, newEvent, numbered } from './probe.js';

const queue = 'expectations';

export const expecting: Cases = {
  async 'records an expectation once, and takes only a new meta afterwards'(probe) {
    await probe.expect('job:a', '{"n": 1}', MINUTE);
    const first = await probe.row('job:a');
    assertFields(first, {
      state: 'expected',
      type: null,
      source: null,
      attempts: 0,
      dueAt: first.receivedAt + MINUTE,
    });
    await probe.expect('job:a');
    await probe.assertRow('job:a', { ...first, meta: '{"n": 1}' });
    await probe.expect('job:a', '"\\u0000"');
    await probe.assertRow('job:a', { ...first, meta: '"\\u0000"' });
    await probe.assertCounts({ expected: 1 });
  },

  async 'gives meta to an event that arrived first'(probe) {
    await probe.insert(['job:a']);
    await probe.expect('job:a', '1');
    assertFields((await probe.claim())[0], { ...newEvent('job:a'), meta: '1' });
    await probe.assertCounts({ running: 1 });
  },

  async 'claims a due expectation for one session at a time'(probe) {
    await probe.expect('job:a', '1');
    await probe.expect('job:later', null, MINUTE);
    await probe.insert(['job:event']);
    const claims = await probe.claim({ queue });
    assert.deepEqual(keysOf(claims), ['job:a']);
    assertFields(claims[0], {
      state: 'expected',
      attempts: 1,
      meta: '1',
      lapsed: false,
      body: Buffer.from('{"poll":true}'),
    });
    assert.deepEqual(await probe.claim({ queue, token: 2 }), []);
    assert.equal(await probe.update('job:a', 'lost', { token: 2 }), false);
    assert.equal(await probe.update('job:a', 'expected', { error: 'not yet' }), true);
    assertFields((await probe.claim({ queue }))[0], { attempts: 2, error: 'not yet' });
  },

  async 'closes an open, lost or discarded expectation when its event arrives'(probe) {
    const keys = ['job:open', 'job:lost', 'job:discarded'];
    for (const key of keys) await probe.expect(key, `"${key}"`);
    await probe.claim({ queue, token: 3 });
    await probe.update('job:lost', 'lost', { token: 3, error: 'gave up' });
    await probe.session.move(['job:discarded'], ['expected'], 'discarded');
    await sleep(3);
    const { now } = await probe.session.summary();
    assert.deepEqual(
      await probe.insert(keys, 1),
      keys.map((key) => ({ stored: true, meta: `"${key}"` })),
    );
    await probe.assertRow('job:open', { ...newEvent('job:open'), state: 'running', attempts: 1 });
    await probe.assertRow('job:lost', {
      ...newEvent('job:lost'),
      state: 'pending',
      attempts: 0,
      error: null,
    });
    assert.ok((await probe.row('job:lost')).receivedAt >= now);
    for (const key of keys) assert.equal(await probe.update(key, 'lost', { token: 3 }), false);
    await probe.assertCounts({ running: 1, pending: 2 });
  },

  async 'loses neither the event nor the meta when the two race'(probe) {
    const peer = await probe.peer();
    for (const key of numbered(40)) await Promise.all([probe.expect(key, '1'), peer.insert([key])]);
    for (const key of numbered(40))
      await probe.assertRow(key, { ...newEvent(key), state: 'pending', meta: '1' });
    await probe.assertCounts({ pending: 40 });
  },

  async 'swaps the bookmark only from its current value'(probe) {
    const { session } = probe;
    assert.equal(await session.swapBookmark('none', 'a'), false);
    assert.deepEqual(
      [await session.swapBookmark(null, 'a'), await session.swapBookmark(null, 'b')],
      [true, false],
    );
    assert.deepEqual(
      [await session.swapBookmark('b', 'c'), await session.swapBookmark('a', 'c')],
      [false, true],
    );
    assert.equal((await (await probe.peer()).session.bookmark()).value, 'c');
  },
};
