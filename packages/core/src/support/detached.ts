import { AsyncResource } from 'node:async_hooks';
import { context, ROOT_CONTEXT } from '@opentelemetry/api';

// A resource copies the AsyncLocalStorage values around it, and this module may be loaded inside a
// request. Node has no call that gives an empty context, so the copies are removed by their names.
const empty = new AsyncResource('sume');
for (const symbol of Object.getOwnPropertySymbols(empty)) {
  if (/^(kResourceStore|context_frame)$/.test(symbol.description ?? ''))
    Reflect.set(empty, symbol, undefined);
}

/** Runs `work` outside every request's AsyncLocalStorage context and trace. */
export const detached = <T>(work: () => T): T =>
  // A resource for each call, because `enterWith` writes to the current one.
  empty.runInAsyncScope(() =>
    new AsyncResource('sume').runInAsyncScope(() => context.with(ROOT_CONTEXT, work)),
  );
