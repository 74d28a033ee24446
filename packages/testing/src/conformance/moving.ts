import assert from 'node:assert/strict';
import type { Cases } from './probe.js';
import { keysOf, numbered, tick } from './values.js';

export const moving: Cases = {
  async 'only rows in the given states move'(probe) {
    for (const state of ['dead', 'unhandled', 'done', 'running'] as const)
      await probe.seed(`job:${state}`, state);
    const keys = ['job:dead', 'job:unhandled', 'job:done', 'job:running', 'job:none'];
    assert.equal(await probe.session.move(keys, ['dead', 'unhandled'], 'pending'), 2);
    await probe.assertCounts({ pending: 2, running: 1, done: 1 });
  },

  async 'a pending row is due now, with no attempts or lapses, and keeps the rest'(probe) {
    await probe.seed('job:a', 'dead', {
      attempts: 15,
      lapses: 2,
      error: 'boom',
      history: '1',
      link: 'submit:a',
    });
    const { dueAt: _, ...before } = await probe.row('job:a');
    await tick();
    await probe.assertSetsNow('job:a', 'dueAt', () => probe.session.move(['job:a'], ['dead'], 'pending'));
    await probe.assertRow('job:a', { ...before, state: 'pending', attempts: 0, lapses: 0, endedAt: null });
    assert.deepEqual(keysOf(await probe.claim()), ['job:a']);
  },

  async 'an expected row is polled at once, with no attempts'(probe) {
    await probe.expect('job:a');
    await probe.claim({ queue: 'polls' });
    await probe.update('job:a', 'lost', { attempts: 9 });
    const { dueAt: _, ...before } = await probe.row('job:a');
    await tick();
    await probe.assertSetsNow('job:a', 'dueAt', () => probe.session.move(['job:a'], ['lost'], 'expected'));
    await probe.assertRow('job:a', { ...before, state: 'expected', attempts: 0, endedAt: null });
    assert.deepEqual(keysOf(await probe.claim({ queue: 'polls' })), ['job:a']);
  },

  async 'a discarded or done row ends now, and keeps its attempts'(probe) {
    for (const state of ['discarded', 'done'] as const) {
      const key = `job:${state}`;
      await probe.seed(key, 'pending', { attempts: 3, dueInMs: 0 });
      await probe.assertSetsNow(key, 'endedAt', () => probe.session.move([key], ['pending'], state));
      await probe.assertRow(key, { state, attempts: 3, dueAt: null });
    }
    assert.deepEqual(await probe.claim(), []);
  },

  async 'the token is void afterwards'(probe) {
    await probe.seed('job:a', 'pending');
    assert.equal(await probe.session.move(['job:a'], ['pending'], 'pending'), 1);
    assert.equal(await probe.update('job:a', 'pending'), false);
  },

  async 'a pruned or erased row stays'(probe) {
    for (const key of numbered(2)) await probe.seed(key, 'done');
    await probe.session.prune(0, 10);
    await probe.seed('job:2', 'done');
    await probe.session.erase('job:2');
    assert.equal(await probe.session.move(numbered(3), ['done'], 'pending'), 0);
    await probe.assertCounts({ done: 3 });
  },

  async 'a row that moved back is not pruned'(probe) {
    await probe.seed('job:a', 'done');
    await probe.session.move(['job:a'], ['done'], 'pending');
    assert.equal(await probe.session.prune(0, 10), 0);
  },

  async 'a submission goes back to its own queue, and keeps its unanswered send'(probe) {
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'dead', { isSent: true });
    const { sentAt } = await probe.row('submit:a');
    await probe.session.move(['submit:a'], ['dead'], 'pending');
    assert.deepEqual(await probe.claim(), []);
    assert.equal((await probe.claim({ queue: 'submissions' }))[0]?.sentAt, sentAt);
  },

  async 'a link is set, and answers the send'(probe) {
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'running', { isSent: true });
    assert.equal(await probe.session.move(['submit:a'], ['running'], 'done', 'job:a'), 1);
    await probe.assertRow('submit:a', { state: 'done', link: 'job:a', sentAt: null });
    assert.equal(await probe.hasUnansweredSend(), false);
    assert.equal(await probe.update('submit:a', 'done'), false);
  },

  async 'each of 500 rows moves once when sessions race'(probe) {
    const [keys, peer] = [numbered(500), await probe.peer()];
    await probe.insert(...keys);
    const [mine, theirs] = await Promise.all([
      probe.session.move(keys, ['pending'], 'discarded'),
      peer.session.move(keys.toReversed(), ['pending'], 'done'),
    ]);
    assert.equal(mine + theirs, 500);
  },
};
