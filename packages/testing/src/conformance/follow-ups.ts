import assert from 'node:assert/strict';
import type { Cases } from './probe.js';
import { keysOf, leased, MINUTE, newEvent, newExpectation, newRequest, newUpdate, tick } from './values.js';

const expectation = newExpectation('job:a', { meta: '1', link: 'submit:a', history: '2', dueInMs: MINUTE });
const event = newEvent('job:a', { type: 'job.failed', source: 'submit', trace: '00-ab-cd-01' });
const onDead = 'ondead:job:a';

export const followUps: Cases = {
  async 'an expectation is stored with the update'(probe) {
    await probe.startSubmission('submit:a');
    const { now } = await probe.session.commit(
      [newUpdate('submit:a', 'done', { followUps: { expectation } })],
      [],
    );
    const { dueInMs, ...fields } = expectation;
    await probe.assertRow('job:a', { ...fields, state: 'expected', expectedAt: now, dueAt: now + dueInMs });
    await probe.assertCounts({ expected: 1 }, { submission: { done: 1 } });
  },

  async 'an expectation releases the event that waits for it'(probe) {
    await probe.seed('job:a', 'pending', { attempts: 0 });
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'done', { followUps: { expectation } });
    const [claim] = await probe.claim();
    assert.deepEqual([claim?.meta, claim?.link], ['1', 'submit:a']);
  },

  async 'an event is stored after the expectation, and so has its meta'(probe) {
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'done', { followUps: { event, expectation } });
    const { lease: _, ...fields } = event;
    await probe.assertRow('job:a', { ...fields, state: 'pending', attempts: 0, meta: '1', link: 'submit:a' });
    await probe.assertCounts({ pending: 1 }, { submission: { done: 1 } });
  },

  async 'an event that is a duplicate changes nothing, and the update applies'(probe) {
    await probe.seed('job:a', 'done');
    await probe.startSubmission('submit:a');
    await probe.assertUnchanged('job:a', async () =>
      assert.equal(await probe.update('submit:a', 'done', { followUps: { event } }), true),
    );
  },

  async 'two updates of one commit may name the same key'(probe) {
    const keys = ['submit:a', 'submit:b'];
    for (const key of keys) await probe.startSubmission(key);
    const updates = keys.map((key) => newUpdate(key, 'done', { followUps: { expectation, event } }));
    assert.deepEqual((await probe.session.commit(updates, [])).applied, [true, true]);
    await probe.assertCounts({ pending: 1 }, { submission: { done: 2 } });
  },

  async 'an onDead row is pending, due now and linked to the updated row'(probe) {
    await probe.insert(leased('job:a', { trace: '00-ab-cd-01' }));
    const { now } = await probe.session.commit(
      [newUpdate('job:a', 'dead', { error: 'boom', followUps: { onDead } })],
      [],
    );
    await probe.assertRow(onDead, {
      ...{ kind: 'onDead', state: 'pending', link: 'job:a', receivedAt: now, dueAt: now, attempts: 0 },
      ...{ body: null, type: null, source: null, error: null, meta: null, trace: null },
    });
    await probe.assertCounts({ dead: 1 }, { onDead: { pending: 1 } });
  },

  async 'an onDead row replaces the one before, in any state, and voids its token'(probe) {
    await probe.seed('job:a', 'dead', { followUps: { onDead } });
    for (const state of ['running', 'pending', 'dead', 'done'] as const) {
      await probe.claim({ queue: 'onDead' });
      await probe.update(onDead, state, { error: 'boom', history: '1', lapses: 1 });
      await probe.session.prune(0, 10);
      await probe.session.move(['job:a'], ['dead'], 'pending');
      await probe.claim();
      await tick();
      await probe.assertSetsNow(onDead, 'receivedAt', () =>
        probe.update('job:a', 'dead', { followUps: { onDead } }),
      );
      await probe.assertRow(onDead, { attempts: 0, lapses: 0, error: null, history: null, endedAt: null });
      assert.equal(await probe.update(onDead, state), false);
      await probe.assertCounts({ dead: 1 }, { onDead: { pending: 1 } });
    }
  },

  async 'an onDead row replaces a key that was erased before it had a row'(probe) {
    await probe.session.erase(onDead);
    await probe.seed('job:a', 'dead', { followUps: { onDead } });
    await probe.assertRow(onDead, { kind: 'onDead', isErased: false });
    await probe.assertCounts({ dead: 1 }, { onDead: { pending: 1 } });
  },

  async 'a refused update writes none'(probe) {
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'done', { token: 2, followUps: { expectation, event, onDead } });
    await probe.assertCounts({}, { submission: { running: 1 } });
  },

  async 'a repeated update writes none'(probe) {
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'dead');
    assert.equal(await probe.update('submit:a', 'dead', { followUps: { expectation, event, onDead } }), true);
    await probe.assertCounts({}, { submission: { dead: 1 } });
  },

  async 'the same commit can claim them'(probe) {
    await probe.startSubmission('submit:a');
    const { claimed } = await probe.session.commit(
      [newUpdate('submit:a', 'dead', { followUps: { event, onDead } })],
      [newRequest(), newRequest({ queue: 'onDead' })],
    );
    assert.deepEqual(
      claimed.map(({ claims }) => keysOf(claims)),
      [['job:a'], [onDead]],
    );
  },
};
