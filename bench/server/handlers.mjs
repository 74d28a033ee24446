import assert from 'node:assert/strict';
import { INSERT } from './job.mjs';

/** Our handler for each kind of `work`. Each adds to the tally when an event's work is complete. */
export const handlers = {
  empty: (_config, tally) => tally.add,

  async write(config, tally) {
    const itemOf = (event, ctx) => (config.isWholeJob ? ctx.meta.order : event.id);
    if (config.orm) {
      const { transaction, write } = await (await import('./orms.mjs')).orms[config.orm](config);
      return async (event, ctx) => {
        await transaction((tx) =>
          ctx.step('write', async () => void (await write(tx, itemOf(event, ctx))), { tx }),
        );
        tally.add();
      };
    }
    const write =
      config.store === 'sqlite'
        ? (db, item) => db.prepare(INSERT.replace('$1', '?')).run(item)
        : (client, item) => client.query(INSERT, [item]);
    return async (event, ctx) => {
      await ctx.transaction((db) => write(db, itemOf(event, ctx)));
      tally.add();
    };
  },

  steps: (_config, tally) => async (_event, ctx) => {
    let total = 0;
    for (const number of [1, 2, 3, 4, 5]) total += await ctx.step(`step ${number}`, () => number);
    assert.equal(total, 15);
    tally.add();
  },

  several(_config, tally) {
    const calls = { first: 0, second: 0, third: 0 };
    const handler = (name) => async () => {
      calls[name] += 1;
      tally.count = Math.min(calls.first, calls.second, calls.third);
    };
    return Object.fromEntries(Object.keys(calls).map((name) => [name, handler(name)]));
  },
};
