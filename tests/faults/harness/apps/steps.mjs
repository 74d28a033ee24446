// An app with two handlers for each event, which work in steps. An event's id is `job_<behaviour>_<n>`.
import { setTimeout as sleep } from 'node:timers/promises';
import { PermanentError } from '@org/sume-core';
import { digest, note, told } from '../notes.mjs';
import { inTransaction, poolFor, WRITES } from './database.mjs';

const gate = told('open');

/** Notes when the step was asked for, if it then runs. */
function step(ctx, key, name, fn, options) {
  const askedAt = Date.now();
  const noted = async () => {
    note('ran', { key, name, attempt: ctx.attempt, at: askedAt });
    await fn();
  };
  return ctx.step(name, noted, options);
}

const finished = (key, name) => note('finished', { key, name, at: Date.now() });

export default function steps({ store, options }) {
  const pool = poolFor(store);

  async function refund(key, ctx, beforeCommit = () => {}) {
    if (!pool) await step(ctx, key, 'refund', () => sleep(20));
    else
      await inTransaction(pool, async (tx) => {
        await step(ctx, key, 'refund', () => WRITES.postgres([options.name, key, ctx.attempt])(tx), { tx });
        await sleep(20);
        await beforeCommit();
      });
    finished(key, 'refund');
  }

  async function billing({ id, key, body }, ctx) {
    const [, behaviour] = id.split('_');
    const fails = (when) =>
      behaviour === when && ctx.attempt === 1 && Promise.reject(new Error(`It ${when}.`));
    note('ran', { key, name: 'billing', attempt: ctx.attempt, at: Date.now() });
    await refund(key, ctx, () => (behaviour === 'gated' ? gate : fails('rollsBack')));
    await sleep(20);
    await fails('flaky');
    if (behaviour === 'refunded') throw new PermanentError('`onDead` will ask for the same refund.');
    note('effect', { key, digest: digest(JSON.stringify(body)) });
    if (store.kind === 'sqlite') await ctx.transaction(WRITES.sqlite([options.name, key, ctx.attempt]));
  }

  async function notify({ id, key }, ctx) {
    note('ran', { key, name: 'notify', attempt: ctx.attempt, at: Date.now() });
    await step(ctx, key, 'email', () => sleep(10));
    finished(key, 'email');
    if (id.includes('bounces') && ctx.attempt === 1) throw new Error('The first attempt fails.');
  }

  return {
    location: pool,
    handlers: { job: { billing, notify } },
    async onDead({ key }, ctx) {
      await refund(key, ctx);
      if (store.kind === 'sqlite') await ctx.transaction(WRITES.sqlite([options.name, key, ctx.attempt]));
      note('dead', { key });
    },
  };
}
