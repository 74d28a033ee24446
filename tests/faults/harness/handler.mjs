import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { PermanentError } from '@org/sume-core';
import { digest, note, told } from './notes.mjs';

const gate = told('open');

/** What a handler does before its effect. An event's id, `job_<behaviour>_<n>`, picks one. */
const BEHAVIOURS = {
  plain: (_ctx, n) => sleep(n % 30),
  flaky(ctx) {
    if (ctx.attempt === 1) throw new Error('The first attempt fails.');
  },
  slowTwice: (ctx) => sleep(ctx.attempt <= 2 ? 3_000 : 0),
  gated: () => gate,
  async gatedThenRefuses(ctx) {
    await gate;
    if (ctx.attempt === 1) throw new PermanentError('The first attempt gives up.');
  },
  untilStopped: (ctx) => Promise.race([gate, BEHAVIOURS.hangs(ctx)]),
  async hangs({ signal }) {
    if (!signal.aborted) await once(signal, 'abort');
    throw signal.reason;
  },
  ignoresSignal: () => new Promise(() => {}),
  refuses() {
    throw new PermanentError('This event can never be handled.');
  },
  killsProcess() {
    note('suicide');
    process.kill(process.pid, 'SIGKILL');
  },
};

/** The table has no unique key, so that a repeated effect shows as a second row. */
const WRITES = {
  sqlite: (row) => (db) => db.prepare('INSERT INTO effects VALUES (?, ?, ?)').run(row),
  postgres: (row) => (client) => client.query('INSERT INTO effects VALUES ($1, $2, $3)', row),
};

export const handlerFor = (kind, name) => async (event, ctx) => {
  const [, behaviour, n] = event.id.split('_');
  const fields = { key: event.key, attempt: ctx.attempt };
  note('started', fields);
  try {
    await BEHAVIOURS[behaviour](ctx, Number(n));
    // A body too deep to serialise is identified by its id.
    note('effect', { ...fields, digest: digest(event.body.deep ? event.id : JSON.stringify(event.body)) });
    if (WRITES[kind]) await ctx.transaction(WRITES[kind]([name, event.key, ctx.attempt]));
  } finally {
    note('ended', fields);
  }
};
