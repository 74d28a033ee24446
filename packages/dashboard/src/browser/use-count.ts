import type { BulkAction, BulkStep, State } from '@org/sume-core';
import { useEffect, useState } from 'preact/hooks';
import { countSteps, type Target } from './client.js';

export interface Count extends Omit<BulkStep, 'cursor'> {
  isWhole: boolean;
  error?: string;
}

const NOTHING: Count = { counts: {}, effects: [], asOf: 0, isWhole: false };

/** Counts by state what an action would take. It counts once, so the figures stay as they were read. */
export function useCount(action: BulkAction, target: Target): Count {
  const [count, setCount] = useState(NOTHING);
  useEffect(() => {
    const stopper = new AbortController();
    async function run() {
      let total = NOTHING;
      for await (const step of countSteps(action, target, stopper.signal)) {
        const counts = { ...total.counts };
        for (const [state, amount] of Object.entries(step.counts) as [State, number][])
          counts[state] = (counts[state] ?? 0) + amount;
        const effects = [...new Set([...total.effects, ...step.effects])];
        total = { counts, effects, asOf: step.asOf, isWhole: step.isLast };
        setCount(total);
      }
    }
    run().catch((error) => setCount({ ...NOTHING, error: error.message }));
    return () => stopper.abort();
  }, []);
  return count;
}
