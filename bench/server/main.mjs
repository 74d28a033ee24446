// One contender, in a process of its own. It answers its parent's commands.
import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapSpaceStatistics } from 'node:v8';
import { frameworks } from './frameworks.mjs';

const config = JSON.parse(process.argv[2]);
let handled = 0;
const handle = async () => {
  handled += 1;
};

const file = config.peer ? `./peers/${config.peer}.mjs` : config.store ? './ours.mjs' : './discard.mjs';
/** `{ options }` for our adapters or `{ enqueue }` for a plain route, and any commands of its own. */
const contender = await (await import(file)).default(config, handle);
const port = await frameworks[config.framework](contender);
if (!config.isPaused) await contender.work?.();

const commands = {
  ...contender,
  async handled(count, timeoutMs = 120_000) {
    const endsAt = performance.now() + timeoutMs;
    while (handled < count && performance.now() < endsAt) await sleep(2);
    return handled;
  },
  memory: () => ({
    rss: process.memoryUsage.rss() / 1e6,
    young:
      getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').physical_space_size / 1e6,
  }),
};
process.on('message', async ([command, ...args]) =>
  process.send({ value: await commands[command](...args) }),
);
process.on('disconnect', () => process.exit());
process.send({ value: port });
