import assert from 'node:assert/strict';
import { AsyncLocalStorage } from 'node:async_hooks';
import { type Cases, newStep, type Probe } from './probe.js';
import { leased, numbered, ODD_JSON, tick } from './values.js';

const step = newStep('job:a', 'save', { result: '1' });
const stale = { ...step, claim: { key: 'job:a', token: 2 } };

type Transact = (fn: () => unknown, id?: typeof step, signal?: AbortSignal) => Promise<unknown>;

/** A case that passes on a store that has no `transaction`. */
const withTransaction =
  (run: (transact: Transact, probe: Probe) => Promise<void>) => async (probe: Probe) => {
    const transaction = probe.session.transaction?.bind(probe.session);
    if (!transaction) return;
    await probe.insert(leased('job:a'));
    await run(
      async (fn, id = step, signal = new AbortController().signal) => transaction(fn, id, signal),
      probe,
    );
  };

export const steps: Cases = {
  async 'reading writes nothing'(probe) {
    await probe.insert(leased('job:a'));
    assert.deepEqual(await probe.session.readSteps([step]), ['new']);
    assert.deepEqual(await probe.session.writeSteps([step]), ['new']);
  },

  async 'a record keeps its first result'(probe) {
    await probe.insert(leased('job:a'));
    await probe.session.writeSteps([step]);
    assert.deepEqual(await probe.session.writeSteps([{ ...step, result: '2' }]), [{ result: '1' }]);
    assert.deepEqual(await probe.session.readSteps([step]), [{ result: '1' }]);
  },

  async 'odd names and results come back as they are'(probe) {
    const results = [null, 'null', ODD_JSON, `"${'é'.repeat(32_000)}"`, '"new"', '0'];
    const names = ['a', 'A', `'"\\{},%_*/|: `, '😀'.repeat(125), '__proto__', '1'];
    const records = names.map((name, index) => newStep('job:a', name, { result: results[index] ?? null }));
    await probe.insert(leased('job:a'));
    await probe.session.writeSteps(records);
    assert.deepEqual(
      await probe.session.readSteps(records),
      results.map((result) => ({ result })),
    );
    assert.deepEqual((await probe.stepNames('job:a')).sort(), names.sort());
  },

  async 'a name is unique only together with its owner'(probe) {
    await probe.insert(leased('job:a'), leased('job:a:b'));
    const records = [newStep('job:a', 'b:c'), newStep('job:a:b', 'c'), newStep('job:a', 'c')];
    assert.deepEqual(await probe.session.writeSteps(records), ['new', 'new', 'new']);
  },

  async 'another token writes nothing, and reads nothing'(probe) {
    await probe.insert(leased('job:a'));
    assert.deepEqual(await probe.session.writeSteps([stale]), ['lease_lost']);
    assert.deepEqual(await probe.session.writeSteps([step]), ['new']);
    assert.deepEqual(await probe.session.readSteps([stale]), ['lease_lost']);
  },

  async 'a claim holds only while its row is running'(probe) {
    for (const state of ['pending', 'done', 'running'] as const)
      await probe.seed(`job:${state}`, state, state === 'running' ? { dueInMs: -1 } : {});
    await probe.expect('job:expected');
    await probe.claim({ queue: 'polls' });
    const records = ['pending', 'running', 'done', 'expected', 'none'].map((id) =>
      newStep(`job:${id}`, 'save'),
    );
    const statuses = ['lease_lost', 'new', 'lease_lost', 'lease_lost', 'lease_lost'];
    assert.deepEqual(await probe.session.readSteps(records), statuses);
    assert.deepEqual(await probe.session.writeSteps(records), statuses);
  },

  async 'get lists the records, oldest first'(probe) {
    await probe.insert(leased('job:a'));
    const from = await probe.now();
    for (const name of ['b', 'c', 'a']) {
      await probe.session.writeSteps([newStep('job:a', name, { result: `"${name}"` })]);
      await tick();
    }
    const [{ steps: records }, until] = [await probe.row('job:a'), await probe.now()];
    assert.deepEqual(
      records.map(({ name, result, finishedAt }) => [
        name,
        result,
        finishedAt >= from && finishedAt <= until,
      ]),
      ['b', 'c', 'a'].map((name) => [name, `"${name}"`, true]),
    );
  },

  async 'the next claim names the finished steps, also after a lapse or a move'(probe) {
    await probe.seed('job:a', 'running', { dueInMs: -1 });
    await probe.session.writeSteps([step, newStep('job:a', 'mail')]);
    assert.deepEqual((await probe.claim())[0]?.finished.sort(), ['mail', 'save']);
    await probe.update('job:a', 'done');
    await probe.session.move(['job:a'], ['done'], 'pending');
    assert.deepEqual((await probe.claim())[0]?.finished.sort(), ['mail', 'save']);
  },

  async "a record that an onDead row writes is among its event's"(probe) {
    await probe.seed('job:a', 'dead', { followUps: { onDead: 'ondead:job:a' } });
    await probe.claim({ queue: 'onDead' });
    await probe.session.writeSteps([newStep('ondead:job:a', 'refund', { owner: 'job:a' })]);
    await probe.session.move(['job:a'], ['dead'], 'pending');
    assert.deepEqual((await probe.claim())[0]?.finished, ['refund']);
  },

  async "a job has its submission's records, which only the events queue names"(probe) {
    await probe.startSubmission('submit:a');
    await probe.session.writeSteps([newStep('submit:a', 'refund')]);
    await probe.update('submit:a', 'pending', { dueInMs: 0 });
    assert.deepEqual((await probe.claim({ queue: 'submissions' }))[0]?.finished, []);
    await probe.expect('job:a', { link: 'submit:a' });
    assert.deepEqual((await probe.claim({ queue: 'polls' }))[0]?.finished, []);
    await probe.insert('job:a');
    assert.deepEqual((await probe.claim())[0]?.finished, ['refund']);
    assert.deepEqual(await probe.stepNames('job:a'), ['refund']);
  },

  async "of two claims that race for 500 records, one adds each, and the other gets that one's result"(
    probe,
  ) {
    const peer = await probe.peer();
    await probe.insert(leased('job:a'), leased('job:b'));
    const records = (key: string) =>
      numbered(500).map((name) => newStep(key, name, { owner: 'submit:a', result: `"${key}"` }));
    const [first, second] = await Promise.all([
      probe.session.writeSteps(records('job:a')),
      peer.session.writeSteps(records('job:b').reverse()),
    ]);
    assert.deepEqual(
      second.reverse(),
      first.map((status) => (status === 'new' ? { result: '"job:a"' } : 'new')),
    );
  },

  'a transaction adds a record with no result, and leaves the row running': withTransaction(
    async (transact, probe) => {
      assert.deepEqual(await transact(() => 'value'), { value: 'value' });
      assert.deepEqual(await probe.session.readSteps([step]), [{ result: null }]);
      await probe.update('job:a', 'pending', { dueInMs: 0 });
      assert.deepEqual((await probe.claim())[0]?.finished, ['save']);
    },
  ),

  'a transaction does not run if its record exists': withTransaction(async (transact, probe) => {
    await probe.session.writeSteps([step]);
    assert.equal(await transact(() => assert.fail('It ran.')), 'exists');
  }),

  'a transaction does not run under another token': withTransaction(async (transact) => {
    await assert.rejects(
      transact(() => assert.fail('It ran.'), stale),
      { code: 'lease_lost' },
    );
  }),

  'a transaction that throws leaves no record': withTransaction(async (transact) => {
    await assert.rejects(
      transact(() => assert.fail('boom')),
      /boom/,
    );
    assert.deepEqual(await transact(() => 1), { value: 1 });
  }),

  'a transaction whose signal aborts leaves no record': withTransaction(async (transact) => {
    const controller = new AbortController();
    await assert.rejects(transact(() => controller.abort(), step, controller.signal));
    assert.deepEqual(await transact(() => 1), { value: 1 });
  }),

  "a transaction runs in its caller's async context": withTransaction(async (transact) => {
    const context = new AsyncLocalStorage<string>();
    const names = numbered(20);
    const run = (name: string) => transact(() => context.getStore(), newStep('job:a', name));
    assert.deepEqual(
      await Promise.all(names.map((name) => context.run(name, run, name))),
      names.map((value) => ({ value })),
    );
  }),

  async 'join refuses what is no transaction'({ session }) {
    if (!session.join) return;
    for (const tx of [{}, null, 'tx'])
      await assert.rejects(async () => session.join?.(tx).step(step, () => assert.fail('It ran.')), {
        code: 'transaction_invalid',
      });
  },
};
