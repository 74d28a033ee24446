import assert from 'node:assert/strict';
import type { Cases } from './probe.js';
import { newEvent, newSubmission, newUpdate, numbered, ODD_JSON, tick } from './values.js';

export const submitting: Cases = {
  async 'a new key gets a pending row that is due now'(probe) {
    const fields = { body: Buffer.from([0, 255]), meta: ODD_JSON, trace: '00-ab-cd-01' };
    await probe.assertSetsNow('submit:a', 'receivedAt', async () =>
      assert.equal(await probe.submit('submit:a', { ...fields, digest: 'one' }), 'one'),
    );
    await probe.assertRow('submit:a', {
      ...fields,
      ...{ kind: 'submission', state: 'pending', type: null, source: null, attempts: 0, lapses: 0 },
      ...{ link: null, expectedAt: null, sentAt: null, endedAt: null, history: null },
      dueAt: (await probe.row('submit:a')).receivedAt,
    });
    await probe.assertCounts({}, { submission: { pending: 1 } });
  },

  async 'a key that exists does not change, and gives its first digest'(probe) {
    await probe.submit('submit:b', { digest: 'first' });
    const again = { digest: 'second', meta: '1', body: Buffer.from('{}') };
    const rows = ['submit:c', 'submit:b', 'submit:a'].map((key) => newSubmission(key, again));
    await probe.assertUnchanged('submit:b', async () =>
      assert.deepEqual(await probe.session.submit(rows), ['second', 'first', 'second']),
    );
  },

  async 'the digest outlasts ending, pruning and erasing'(probe) {
    await probe.startSubmission('submit:a', { digest: 'first' });
    for (const change of [
      () => probe.update('submit:a', 'done'),
      () => probe.session.prune(0, 10),
      () => probe.session.erase('submit:a'),
    ]) {
      assert.ok(await change());
      assert.equal(await probe.submit('submit:a', { digest: 'second' }), 'first');
    }
    await probe.assertCounts({}, { submission: { done: 1 } });
  },

  async 'a key that was erased before it had a row gives an empty digest'(probe) {
    await probe.session.erase('submit:a');
    await probe.assertUnchanged('submit:a', async () => assert.equal(await probe.submit('submit:a'), ''));
  },

  async 'sessions that race agree on one digest for each key'(probe) {
    const keys = numbered(200, 'submit');
    const rows = (digest: string) => keys.map((key) => newSubmission(key, { digest }));
    const peer = await probe.peer();
    const [mine, theirs] = await Promise.all([
      probe.session.submit(rows('mine')),
      peer.session.submit(rows('theirs').reverse()),
    ]);
    assert.deepEqual(mine, theirs.reverse());
    await probe.assertCounts({}, { submission: { pending: 200 } });
  },

  async 'sentAt keeps the time of the first send'(probe) {
    await probe.startSubmission('submit:a');
    const send = () => probe.update('submit:a', 'running', { isSent: true });
    await probe.assertSetsNow('submit:a', 'sentAt', send);
    const { sentAt } = await probe.row('submit:a');
    await tick();
    await send();
    await probe.update('submit:a', 'pending', { dueInMs: 0 });
    assert.equal((await probe.claim({ queue: 'submissions' }))[0]?.sentAt, sentAt);
  },

  async 'hasUnansweredSend holds until every send is answered'(probe) {
    const send = async (key: string, isSent: boolean) =>
      (await probe.session.commit([newUpdate(key, 'running', { isSent })], [])).hasUnansweredSend;
    for (const key of ['submit:a', 'submit:b']) await probe.startSubmission(key);
    assert.equal(await probe.hasUnansweredSend(), false);
    assert.deepEqual([await send('submit:a', true), await send('submit:b', true)], [true, true]);
    assert.deepEqual([await send('submit:a', false), await send('submit:b', false)], [true, false]);
    await probe.assertRow('submit:a', { sentAt: null });
  },

  async "insert reports another session's unanswered send"(probe) {
    const peer = await probe.peer();
    const insert = async (key: string) => (await peer.session.insert([newEvent(key)])).hasUnansweredSend;
    await probe.startSubmission('submit:a');
    assert.equal(await insert('job:a'), false);
    await probe.update('submit:a', 'running', { isSent: true });
    assert.equal(await insert('job:b'), true);
  },

  async 'a send stays unanswered through death, discarding and erasing, until it is pruned'(probe) {
    await probe.startSubmission('submit:a');
    for (const change of [
      () => probe.update('submit:a', 'dead', { isSent: true }),
      () => probe.session.move(['submit:a'], ['dead'], 'discarded'),
      () => probe.session.erase('submit:a'),
    ]) {
      assert.ok(await change());
      assert.equal(await probe.hasUnansweredSend(), true);
    }
    assert.equal(await probe.session.prune(0, 10), 1);
    assert.equal(await probe.hasUnansweredSend(), false);
    await probe.assertRow('submit:a', { sentAt: null });
  },
};
