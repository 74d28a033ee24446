import { setTimeout as sleep } from 'node:timers/promises';
import { atPort, startLink } from '../harness/link.mjs';
import { median } from '../harness/report.mjs';
import { INSERT } from './job.mjs';
import { orms } from './orms.mjs';

const DELAY_MS = 20;

/** Counts the round trips that each call waits for, one event at a time, on a link in this process. */
export async function countTrips(config, tally) {
  const link = await startLink({ url: config.location, delayMs: DELAY_MS });
  const location = atPort(config.location, link.port);
  const orm = config.store === 'postgres' && orms.pg({ ...config, location });
  const samples = {};
  let onHandled;

  async function count(name, call) {
    // A reply to an earlier call may still be on its way.
    await sleep(2 * DELAY_MS);
    const before = link.trips;
    await call();
    samples[name] = [...(samples[name] ?? []), link.trips - before];
  }

  return {
    location,
    async handler(event, ctx) {
      await count('step', () => ctx.step('plain', () => 1));
      if (orm) {
        const write = async (tx) => void (await tx.query(INSERT, [event.id]));
        await count('stepTx', () => orm.transaction((tx) => ctx.step('joined', () => write(tx), { tx })));
        await count('transaction', () => ctx.transaction(write));
      }
      tally.add();
      onHandled();
    },
    async measure(deliver) {
      for (let sent = 0; sent < config.events; sent += 1) {
        const handled = new Promise((resolve) => {
          onHandled = resolve;
        });
        await count('acknowledgement', deliver);
        await Promise.race([handled, sleep(10_000)]);
        await sleep(2 * DELAY_MS);
      }
      return Object.fromEntries(Object.entries(samples).map(([name, trips]) => [name, median(trips)]));
    },
  };
}
