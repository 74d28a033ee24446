// What must hold for apps/steps.mjs. Its transactional writes are counted by the ledger.
import type { StepRecord } from '@org/sume-core/store';
import type { Entry } from './ledger.ts';

export function* judgeSteps({ ran, finished }: Entry, records: StepRecord[]) {
  for (const { name, at } of finished)
    if (ran.some((run) => run.name === name && run.at > at)) yield 'finished step ran again';

  // Only the attempt that holds the lease can record a handler, so no later attempt may have run it.
  for (const handler of ['billing', 'notify']) {
    const record = records.find(({ name }) => name.includes(handler));
    const runs = ran.filter(({ name }) => name === handler);
    const last = Math.max(...runs.map(({ attempt }) => attempt));
    if (record && !runs.some(({ attempt, at }) => attempt === last && at <= record.finishedAt + 1))
      yield 'finished handler ran again';
  }
}
