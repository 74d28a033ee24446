// An app with one handler, which behaves as each event's id says.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { PermanentError } from '@org/sume-core';
import { digest, note, told } from '../notes.mjs';
import { WRITES } from './database.mjs';

const gate = told('open');

/** What a handler does before its effect. An event's id, `job_<behaviour>_<n>`, picks one. */
const BEHAVIOURS = {
  plain: (_ctx, n) => sleep(n % 30),
  flaky(ctx) {
    if (ctx.attempt === 1) throw new Error('The first attempt fails.');
  },
  slowTwice: (ctx) => sleep(ctx.attempt <= 2 ? 3_000 : 0),
  slow: () => sleep(500),
  gated: () => gate,
  gatedInTransaction() {},
  async gatedFromThird(ctx) {
    if (ctx.attempt < 3) throw new Error('The first two attempts fail.');
    await gate;
  },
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
  refusesGated: () => BEHAVIOURS.refuses(),
  killsProcess() {
    note('suicide');
    process.kill(process.pid, 'SIGKILL');
  },
};

const handlerFor = (kind, name) => async (event, ctx) => {
  const [, behaviour, n] = event.id.split('_');
  const fields = { key: event.key, attempt: ctx.attempt };
  note('started', fields);
  try {
    await BEHAVIOURS[behaviour](ctx, Number(n));
    // Only PostgreSQL's transactions can wait.
    const waitsInside = behaviour === 'gatedInTransaction' && kind === 'postgres';
    if (behaviour === 'gatedInTransaction' && !waitsInside) await gate;
    // A body too deep to serialise is identified by its id.
    note('effect', { ...fields, digest: digest(event.body.deep ? event.id : JSON.stringify(event.body)) });
    const write = WRITES[kind]?.([name, event.key, ctx.attempt]);
    if (write) await ctx.transaction(waitsInside ? (client) => write(client).then(() => gate) : write);
  } finally {
    note('ended', fields);
  }
};

async function onDead(key) {
  note('dying', { key });
  await (key.includes('refusesGated') ? gate : sleep(20));
  note('dead', { key });
}

export default ({ store, options, handles, hooksThrow }) => ({
  handlers: Object.fromEntries(handles.map((key) => [key, handlerFor(store.kind, options.name)])),
  onDead({ key }, ctx) {
    if (hooksThrow && ctx.attempt === 1) throw new Error('The hook throws.');
    return hooksThrow && ctx.attempt === 2 ? Promise.reject(new Error('The hook rejects.')) : onDead(key);
  },
});
