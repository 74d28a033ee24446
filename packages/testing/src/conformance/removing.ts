import assert from 'node:assert/strict';
import type { State } from '@org/sume-core/store';
import { type Cases, newStep, type Probe } from './probe.js';
import { leased, MINUTE, numbered, tick } from './values.js';

const CLEARED = { body: null, meta: null, trace: null, error: null, history: null, steps: [] };

/** Stores an event that has every field and a step record. */
async function seedFull(probe: Probe, key: string, state: State) {
  await probe.expect(key, { meta: '1', link: `submit:${key}` });
  await probe.insert(leased(key, { trace: '00-ab-cd-01' }));
  await probe.session.writeSteps([newStep(key, 'save', { owner: `submit:${key}`, result: '1' })]);
  await probe.update(key, state, { attempts: 3, error: 'boom', history: '1' });
  return probe.row(key);
}

/** Whether a submission's step records outlast `remove`, for one that has a job and one that has none. */
async function submissionsKeepSteps(probe: Probe, remove: (key: string) => Promise<unknown>) {
  const kept: boolean[] = [];
  for (const link of ['job:a', undefined]) {
    const key = `submit:${link}`;
    await probe.startSubmission(key);
    await probe.session.writeSteps([newStep(key, 'refund')]);
    await probe.update(key, 'done', { link });
    await remove(key);
    kept.push((await probe.stepNames(key)).length > 0);
  }
  return kept;
}

export const removing: Cases = {
  async 'prune clears the details and the step records, and keeps the rest'(probe) {
    const before = await seedFull(probe, 'job:a', 'done');
    assert.equal(await probe.session.prune(0, 10), 1);
    await probe.assertRow('job:a', { ...before, ...CLEARED });
    await probe.assertCounts({ done: 1 });
  },

  async 'prune takes done and discarded rows only'(probe) {
    for (const state of ['done', 'discarded', 'dead', 'unhandled', 'pending', 'running'] as const)
      await probe.seed(`job:${state}`, state);
    await probe.expect('job:lost');
    await probe.claim({ queue: 'polls' });
    await probe.update('job:lost', 'lost');
    assert.equal(await probe.session.prune(0, 10), 2);
    for (const key of ['job:done', 'job:discarded']) await probe.assertRow(key, { body: null });
  },

  async 'prune leaves rows that ended too recently'(probe) {
    await probe.seed('job:a', 'done');
    await probe.assertUnchanged('job:a', async () => assert.equal(await probe.session.prune(MINUTE, 10), 0));
  },

  async 'prune keeps to its limit, and takes each row once'(probe) {
    for (const key of numbered(3)) await probe.seed(key, 'done');
    await probe.seed('job:dead', 'dead', { followUps: { onDead: 'ondead:job:dead' } });
    await probe.submit('submit:a');
    await probe.session.move(['submit:a', 'ondead:job:dead'], ['pending'], 'discarded');
    const prune = () => probe.session.prune(0, 3);
    assert.deepEqual([await prune(), await prune(), await prune()], [3, 2, 0]);
  },

  async 'a pruned event is still a duplicate'(probe) {
    await probe.seed('job:a', 'done');
    await probe.session.prune(0, 10);
    assert.deepEqual(await probe.insert('job:a'), [{ stored: false, state: 'done' }]);
  },

  async "prune leaves a submission's step records only if it has a job"(probe) {
    assert.deepEqual(await submissionsKeepSteps(probe, () => probe.session.prune(0, 10)), [true, false]);
  },

  async "pruning an onDead row leaves its event's step records"(probe) {
    await probe.insert(leased('job:a'));
    await probe.session.writeSteps([newStep('job:a', 'refund')]);
    await probe.update('job:a', 'dead', { followUps: { onDead: 'ondead:job:a' } });
    await probe.session.move(['ondead:job:a'], ['pending'], 'done');
    assert.equal(await probe.session.prune(0, 10), 1);
    assert.deepEqual(await probe.stepNames('job:a'), ['refund']);
  },

  async 'erase clears the details and the step records of a row that ended, and keeps the rest'(probe) {
    for (const state of ['done', 'discarded'] as const) {
      const before = await seedFull(probe, `job:${state}`, state);
      await tick();
      assert.equal(await probe.session.erase(before.key), true);
      await probe.assertRow(before.key, { ...before, ...CLEARED, isErased: true });
    }
  },

  async 'erase discards a row that is neither done nor discarded'(probe) {
    for (const state of ['pending', 'dead', 'unhandled'] as const) {
      const { endedAt: _, ...before } = await seedFull(probe, `job:${state}`, state);
      await tick();
      await probe.assertSetsNow(before.key, 'endedAt', () => probe.session.erase(before.key));
      await probe.assertRow(before.key, {
        ...before,
        ...CLEARED,
        isErased: true,
        state: 'discarded',
        dueAt: null,
      });
    }
    await probe.assertCounts({ discarded: 3 });
  },

  async 'erase refuses a running row'(probe) {
    await seedFull(probe, 'job:a', 'running');
    await probe.assertUnchanged('job:a', async () => assert.equal(await probe.session.erase('job:a'), false));
    assert.equal(await probe.update('job:a', 'done'), true);
  },

  async 'erase voids the token'(probe) {
    await probe.seed('job:a', 'done');
    await probe.session.erase('job:a');
    assert.equal(await probe.update('job:a', 'done'), false);
  },

  async 'erase gives a key with no row a discarded one'(probe) {
    await probe.assertSetsNow('job:a', 'endedAt', async () => assert.ok(await probe.session.erase('job:a')));
    await probe.assertRow('job:a', { ...CLEARED, kind: 'event', isErased: true, type: null, dueAt: null });
    await probe.assertCounts({ discarded: 1 });
  },

  async 'an event that comes for an erased key is a duplicate, also after pruning'(probe) {
    await probe.expect('job:0');
    for (const key of numbered(2)) await probe.session.erase(key);
    const duplicates = numbered(2).map(() => ({ stored: false, state: 'discarded' }));
    assert.deepEqual(await probe.insert(...numbered(2)), duplicates);
    assert.equal(await probe.session.prune(0, 10), 2);
    assert.deepEqual(await probe.insert(...numbered(2)), duplicates);
  },

  async 'a pruned row that is erased is not pruned again'(probe) {
    await probe.seed('job:a', 'done');
    await probe.session.prune(0, 10);
    await probe.session.erase('job:a');
    await probe.assertRow('job:a', { isErased: true });
    assert.equal(await probe.session.prune(0, 10), 0);
  },

  async "erase leaves a submission's step records only if it has a job"(probe) {
    assert.deepEqual(await submissionsKeepSteps(probe, (key) => probe.session.erase(key)), [true, false]);
  },
};
