// The write, with a delay on each round trip to PostgreSQL. Every contender has ten transactions at once.
import { byColumn } from '../harness/report.mjs';
import { deliveryRate, interleave, LIMIT } from '../harness/trial.mjs';

const WAYS = { transaction: {}, step: { orm: 'pg' }, inline: LIMIT };

export default async function distance() {
  const contenders = [2, 20].flatMap((delayMs) =>
    Object.entries(WAYS).map(([way, options]) => {
      const name = `${way} at ${delayMs} ms`;
      return { ...options, name, way, delayMs, store: 'postgres', work: 'write', poolSize: 10 };
    }),
  );
  const byDelay = {};
  for (const { delayMs, way, perSecond } of Object.values(await interleave(contenders, deliveryRate)))
    byDelay[delayMs] = { ...byDelay[delayMs], name: `${delayMs} ms`, [way]: perSecond };
  return byColumn('Writes/s', byDelay, {
    transaction: '`ctx.transaction`',
    step: '`ctx.step`, `tx`',
    inline: 'Inline',
  });
}
