import { randomUUID } from 'node:crypto';
import { KINDS, STATES, type Store } from '@org/sume-core/store';
import { memoryStore } from '@org/sume-testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPEN } from '../faults/harness/holdings.ts';
import { report, SCENARIO, SEED, scale } from '../faults/harness/plan.ts';
import { wrap } from '../faults/harness/wrappers.mjs';
import { freshStore, STORES } from '../support/stores.ts';
import { calls } from './calls.ts';
import { Pair } from './pair.ts';

const numRuns = scale(40, 400);
const RULES = ['applied', 'refused', 'lapsed', 'pruned', 'erased', 'sent', 'step', 'finished'];

async function compareWithModel(store: Store, options: object = {}) {
  const seen = new Set<string>();
  let taken = 0;
  const property = fc.asyncProperty(calls, async (sequence) => {
    const session = await store.open({ ...OPEN, name: `model-${randomUUID()}` });
    taken += sequence.length;
    await new Pair(session, seen).run(sequence).finally(() => session.close());
  });
  await fc.assert(property, { seed: SEED, numRuns, includeErrorInReport: true, ...options });
  return { seen: [...seen], taken };
}

test.concurrent.each(STORES)('%s does what the model does, whatever the calls', SCENARIO, async (kind) => {
  const { seen, taken } = await compareWithModel(freshStore(kind).store);
  expect(seen).toEqual(expect.arrayContaining([...STATES, ...KINDS, ...RULES]));
  report(`${kind} | model`, { sequences: numRuns, calls: taken });
});

test('the comparison passes the memory store', SCENARIO, async () => {
  expect((await compareWithModel(memoryStore())).seen).toEqual(expect.arrayContaining(RULES));
});

test('the comparison catches a store that ignores tokens', SCENARIO, async () => {
  const sabotaged = wrap(memoryStore(), { type: 'ignoreTokens' });
  await expect(compareWithModel(sabotaged, { endOnFailure: true })).rejects.toThrow(/to deeply equal/);
});
