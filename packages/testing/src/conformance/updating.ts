import assert from 'node:assert/strict';
import type { Cases } from './probe.js';
import {
  keysOf,
  leased,
  MINUTE,
  newRequest,
  newUpdate,
  numbered,
  ODD_JSON,
  ODD_TEXT,
  tick,
} from './values.js';

export const updating: Cases = {
  async 'a wait sets dueAt from now, and may be negative'(probe) {
    await probe.insert(leased('job:a'), leased('job:b'));
    const { now } = await probe.session.commit(
      [newUpdate('job:a', 'pending'), newUpdate('job:b', 'pending', { dueInMs: -MINUTE })],
      [],
    );
    await probe.assertRow('job:a', { state: 'pending', dueAt: now + MINUTE, endedAt: null });
    await probe.assertRow('job:b', { dueAt: now - MINUTE });
  },

  async 'a wait may be longer than 32 bits hold'(probe) {
    await probe.insert(leased('job:a'));
    const { now } = await probe.session.commit([newUpdate('job:a', 'pending', { dueInMs: 2 ** 35 })], []);
    await probe.assertRow('job:a', { dueAt: now + 2 ** 35 });
  },

  async 'an ending sets endedAt, and clears dueAt'(probe) {
    for (const state of ['done', 'dead', 'unhandled', 'discarded'] as const) {
      const { key, body } = leased(`job:${state}`);
      const { now: receivedAt } = await probe.session.insert([leased(key)]);
      const { now } = await probe.session.commit([newUpdate(key, state)], []);
      await probe.assertRow(key, { state, endedAt: now, dueAt: null, receivedAt, body });
    }
    await probe.assertCounts({ done: 1, dead: 1, unhandled: 1, discarded: 1 });
  },

  async 'the fields that are given are stored as they are'(probe) {
    const fields = { attempts: 70_000, lapses: 3, error: ODD_TEXT, history: ODD_JSON, link: 'submit:é' };
    for (const state of ['running', 'pending', 'done'] as const) {
      await probe.seed(`job:${state}`, state, fields);
      await probe.assertRow(`job:${state}`, fields);
    }
  },

  async 'the fields that are left out stay'(probe) {
    const fields = { error: 'boom', history: '1', link: 'submit:a' };
    await probe.seed('job:a', 'running', fields);
    await probe.update('job:a', 'done');
    await probe.assertRow('job:a', { ...fields, state: 'done' });
  },

  async 'an empty error replaces the one before'(probe) {
    await probe.seed('job:a', 'running', { error: 'boom' });
    await probe.update('job:a', 'dead', { error: '' });
    await probe.assertRow('job:a', { error: '' });
  },

  async 'another token changes nothing'(probe) {
    await probe.insert(leased('job:a'));
    await probe.assertUnchanged('job:a', async () => {
      for (const state of ['running', 'pending', 'done', 'dead'] as const)
        assert.equal(await probe.update('job:a', state, { token: 2 ** 48 - 2, error: 'boom' }), false);
    });
  },

  async 'a key with no row gets none'(probe) {
    assert.equal(await probe.update('job:a', 'done'), false);
    await probe.assertCounts({});
  },

  async 'a lease that ran out and that nobody took can be renewed'(probe) {
    await probe.seed('job:a', 'running', { dueInMs: -1 });
    assert.equal(await probe.update('job:a', 'running'), true);
    assert.deepEqual(await probe.claim(), []);
  },

  async 'a repeat counts as applied, and changes nothing'(probe) {
    for (const state of ['pending', 'done', 'dead', 'unhandled'] as const) {
      const key = `job:${state}`;
      await probe.seed(key, state);
      await tick();
      await probe.assertUnchanged(key, async () =>
        assert.equal(await probe.update(key, state, { attempts: 9, error: 'again' }), true),
      );
      assert.equal(await probe.update(key, state, { token: 2 }), false);
    }
  },

  async 'no other state follows an outcome'(probe) {
    for (const outcome of ['pending', 'done'] as const) {
      await probe.seed(`job:${outcome}`, outcome);
      for (const state of ['running', 'dead'] as const)
        assert.equal(await probe.update(`job:${outcome}`, state), false);
    }
    await probe.assertCounts({ pending: 1, done: 1 });
  },

  async 'an expected row takes any number of updates under its token'(probe) {
    await probe.expect('job:a');
    assert.equal(await probe.update('job:a', 'expected'), false);
    await probe.claim({ queue: 'polls' });
    assert.equal(await probe.update('job:a', 'expected', { error: 'not yet' }), true);
    assert.equal(await probe.update('job:a', 'lost', { error: 'gave up' }), true);
    await probe.assertRow('job:a', { state: 'lost', error: 'gave up', dueAt: null });
  },

  async 'a wait until expected is skipped if the row is expected'(probe) {
    await probe.expect('job:expected');
    await probe.insert(leased('job:expected'), leased('job:other'));
    const updates = ['job:expected', 'job:other'].map((key) =>
      newUpdate(key, 'pending', { untilExpected: true }),
    );
    const { now } = await probe.session.commit(updates, []);
    await probe.assertRow('job:expected', { dueAt: now });
    await probe.assertRow('job:other', { dueAt: now + MINUTE });
  },

  async 'each of 500 updates gets its own answer, in order'(probe) {
    const keys = numbered(500);
    await probe.insert(...keys.map((key) => leased(key)));
    const updates = keys.map((key, index) => newUpdate(key, 'done', index % 5 ? {} : { token: 1 }));
    assert.deepEqual(
      (await probe.session.commit(updates, [])).applied,
      keys.map((_, index) => index % 5 !== 0),
    );
    await probe.assertCounts({ done: 400, running: 100 });
  },

  async 'updates come before the claims of the same commit'(probe) {
    await probe.insert(leased('job:released'));
    await probe.seed('job:renewed', 'running', { dueInMs: -1 });
    const { applied, claimed } = await probe.session.commit(
      [newUpdate('job:released', 'pending', { dueInMs: 0 }), newUpdate('job:renewed', 'running')],
      [newRequest({ token: 2 })],
    );
    assert.deepEqual([applied, keysOf(claimed[0]?.claims ?? [])], [[true, true], ['job:released']]);
  },

  async 'a late outcome and a new claim never both succeed'(probe) {
    const peer = await probe.peer();
    for (const key of numbered(30)) {
      await probe.seed(key, 'running', { dueInMs: -1 });
      const [claims, isApplied] = await Promise.all([peer.claim({ token: 2 }), probe.update(key, 'done')]);
      assert.equal(claims.length + Number(isApplied), 1);
    }
  },
};
