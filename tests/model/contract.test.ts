import { randomUUID } from 'node:crypto';
import { STATES, type Store } from '@org/sume-core/store';
import { memoryStore } from '@org/sume-testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { report, SCENARIO, SEED, scale } from '../faults/harness/plan.ts';
import { wrap } from '../faults/harness/wrappers.mjs';
import { freshStore, STORES } from '../support/stores.ts';
import { Pair } from './pair.ts';
import { steps } from './steps.ts';

const numRuns = scale(40, 500);

async function compareWithModel(store: Store, options: object = {}) {
  const seen = new Set<string>();
  let taken = 0;
  const property = fc.asyncProperty(steps, async (sequence) => {
    const session = await store.open({ name: `model-${randomUUID()}`, create: true });
    taken += sequence.length;
    await new Pair(session, seen).run(sequence).finally(() => session.close());
  });
  await fc.assert(property, { seed: SEED, numRuns, includeErrorInReport: true, ...options });
  return { seen: [...seen], taken };
}

test.concurrent.each(STORES)('%s does what the model does, whatever the calls', SCENARIO, async (kind) => {
  const { seen, taken } = await compareWithModel(freshStore(kind).store);
  expect(seen).toEqual(expect.arrayContaining([...STATES, 'applied', 'refused', 'lapsed', 'pruned']));
  report(`${kind} | model`, { sequences: numRuns, steps: taken });
});

test('the comparison catches a store that ignores tokens', SCENARIO, async () => {
  const sabotaged = wrap(memoryStore(), { type: 'ignoreTokens' });
  await expect(compareWithModel(sabotaged, { endOnFailure: true })).rejects.toThrow(/to deeply equal/);
});
