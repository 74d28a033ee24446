// One contender, in a process of its own. It answers its parent's commands.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromCallers, machineMs } from '../harness/load.mjs';
import { serve } from '../harness/processes.mjs';
import { frameworks } from './frameworks.mjs';
import { startProfiles } from './profile.mjs';

const STALL_MS = 20_000;

const config = { framework: 'fastify', poolSize: 25, ...JSON.parse(process.argv[2]) };
const handledAt = [];
const tally = {
  count: 0,
  async add() {
    tally.count += 1;
    if (config.isTimed) handledAt.push(machineMs());
  },
};

/**
 * A contender has `options` for our adapters or `enqueue` for a plain route, and `finished`, which counts the
 * events that its store records as finished. It may have `work`, `wake`, `submit` and commands of its own.
 */
const file = config.peer ? `./peers/${config.peer}.mjs` : './ours.mjs';
const contender = await (await import(file)).default(config, tally);
await frameworks[config.framework](contender, config.port);
if (!config.isPaused) await contender.work?.();

/** Resolves to what `read` gives once that reaches `count`, or has stopped growing. */
async function reach(count, read, everyMs) {
  for (let last, grewAt; ; await sleep(everyMs)) {
    const value = await read();
    if (value !== last) [last, grewAt] = [value, performance.now()];
    if (value >= count || performance.now() - grewAt > STALL_MS) return value;
  }
}

serve(config.port, {
  ...contender,
  saveProfiles: config.profile && (await startProfiles(config.profile)),
  async handled(count) {
    // Or a peer that polls would be timed waiting for its next poll, which a long run would hardly show.
    const waker = contender.wake && setInterval(contender.wake, 20);
    return reach(count, () => tally.count, 2).finally(() => clearInterval(waker));
  },
  finished: (count) => reach(count, contender.finished, 50),
  submit: (count) => fromCallers(count, () => contender.submit(randomUUID())),
  handledAt: () => handledAt,
  memoryMb: () => process.memoryUsage.rss() / 1e6,
});
