// The two arguments of a handler, for a test that calls it directly.
import {
  type EventType,
  type HandlerContext,
  type HandlerLog,
  type MetaOption,
  parseEvent,
  type RegisteredStore,
  type Store,
  type SumeEvent,
} from '@org/sume-core';
import { createContext } from '@org/sume-core/adapter';
import { knownOptions } from '@org/sume-core/store';

/** The event that a webhook's body becomes. Its type follows the builder's. */
export function testEvent<Body extends object>(
  body: Body,
): Body extends { event: infer Type extends EventType } ? SumeEvent<Type> : SumeEvent;
export function testEvent(body: object): SumeEvent {
  return parseEvent(JSON.stringify(body));
}

export type TestContextOptions = Partial<MetaOption> & {
  attempt?: number;
  signal?: AbortSignal;
  /** What `ctx.transaction` passes to its function: an in-memory database, or a mock. */
  client?: unknown;
  /** The context of an earlier attempt. The steps that it finished are not run again. */
  after?: object;
  /** Nothing is logged by default. */
  log?: HandlerLog;
};

const SILENT = { info() {}, warn() {}, error() {} };

const recordsOf = new WeakMap<object, Map<string, { result: string | null }>>();

/** A `ctx` with the real rules for steps, kept in memory. A step takes any `tx`, and does not use it. */
export function testContext<S extends Store = RegisteredStore>(
  options: TestContextOptions = {},
): HandlerContext<S> {
  knownOptions('testContext', options, ['meta', 'attempt', 'signal', 'client', 'after', 'log']);
  const { meta, client, after = {}, signal = new AbortController().signal, log = SILENT } = options;
  const stored = new Map(recordsOf.get(after));
  const write = async (name: string, result: string | null) => void stored.set(name, { result });
  const ctx = createContext({
    attempt: options.attempt ?? ((after as Partial<HandlerContext>).attempt ?? 0) + 1,
    signal: () => signal,
    meta: () => (meta === undefined ? meta : JSON.parse(JSON.stringify(meta))),
    log: () => log,
    records: {
      read: async (name) => stored.get(name),
      write,
      writeIn: async (_tx, name, run) => stored.get(name) ?? write(name, await run()),
      async transaction(name, fn) {
        if (stored.has(name)) return 'exists';
        const value = await fn(client as never);
        await write(name, null);
        return { value };
      },
    },
  });
  recordsOf.set(ctx, stored);
  return ctx as HandlerContext<S>;
}
