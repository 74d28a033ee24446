import { answeredWithin, type OpenOptions, STORE_TIMEOUT_MS, type StoreSession } from '@org/sume-core/store';
import { LOCK_WAIT_MS, type Target } from './database.js';
import { Notifications } from './notifications.js';
import type { Operations } from './thread/main.js';
import { ThreadClient } from './thread-client.js';
import { Transactions } from './transaction.js';
import { type Packed, pack } from './wire.js';
import { WriteOrder } from './write-order.js';

/** A readiness probe needs its answer sooner than a delivery does. */
const CHECK_WAIT_MS = 3_000;

/** What the sessions of one store object share. */
class Shared {
  readonly order = new WriteOrder();
  readonly thread: ThreadClient;
  readonly transactions: Transactions;
  notifications: Notifications | undefined;
  sessions = 0;

  constructor(target: Target) {
    this.thread = new ThreadClient(target);
    this.transactions = new Transactions(target, this.order);
  }
}

type Operation = keyof Operations;
type Args<K extends Operation> = Parameters<Operations[K]>;
type Result<K extends Operation> = Promise<Awaited<ReturnType<Operations[K]>>>;

export function sessionOpener(target: Target): (options: OpenOptions) => Promise<StoreSession> {
  let current: Shared | undefined;
  return (options) => {
    current ??= new Shared(target);
    const shared = current;
    shared.sessions += 1;
    return openSession(shared, options, async () => {
      shared.sessions -= 1;
      if (shared.sessions > 0) return;
      current = undefined;
      await shared.transactions.close();
      const close = shared.thread.call({ operation: 'close', args: [], session: options, waitMs: 0 });
      await close.finally(() => shared.thread.terminate());
    });
  };
}

async function openSession(
  shared: Shared,
  { name, create, upgrade }: OpenOptions,
  release: () => Promise<void>,
): Promise<StoreSession> {
  const { thread, order, transactions } = shared;
  const session = { name, create, upgrade };
  let closed: Promise<void> | undefined;

  /** Fixes the time up to which the thread may wait for a lock, and returns the function that calls it. */
  function prepare<K extends Operation>(operation: K, args: Args<K>, waitMs = LOCK_WAIT_MS) {
    if (closed) throw new Error('The SQLite store is closed.');
    const deadline = performance.now() + waitMs;
    const bytes = (args[0] as Partial<Packed<unknown>> | undefined)?.bytes;
    const transfer = bytes && [bytes.buffer as ArrayBuffer];
    return () =>
      thread.call({ operation, args, session, waitMs: deadline - performance.now() }, transfer) as Result<K>;
  }
  const read = async <K extends Operation>(operation: K, ...args: Args<K>): Result<K> =>
    answeredWithin(STORE_TIMEOUT_MS, prepare(operation, args)());
  const write = async <K extends Operation>(operation: K, ...args: Args<K>): Result<K> =>
    answeredWithin(STORE_TIMEOUT_MS, order.onStoreThread(prepare(operation, args)));

  // With no time limit, because it may migrate.
  const path = await prepare('open', [])().catch(async (error) => {
    await release();
    throw error;
  });
  shared.notifications ??= new Notifications(path);
  const notifications = shared.notifications.forSession(name);

  return {
    insert: async (events) => write('insert', pack(events)),
    expect: async (expectations) => write('expect', pack(expectations)),
    submit: async (submissions) => write('submit', pack(submissions)),
    commit: async (updates, requests) => write('commit', pack(updates), requests),
    readSteps: (steps) => read('readSteps', steps),
    writeSteps: (steps) => write('writeSteps', steps),

    get: (keys) => read('get', keys),
    peek: (keys) => read('peek', keys),
    list: (query) => read('list', query),
    search: (text, limit) => read('search', text, limit),
    endedSince: (since, limit) => read('endedSince', since, limit),
    summary: () => read('summary'),
    activity: (hours) => read('activity', hours),

    move: (keys, from, to, link) => write('move', keys, from, to, link),
    erase: (key) => write('erase', key),
    prune: (olderThanMs, limit) => write('prune', olderThanMs, limit),
    swapNote: (note, from, to) => write('swapNote', note, from, to),

    async check() {
      // Not through `order`, where it would wait for writes that are themselves waiting for the lock.
      const result = await answeredWithin(STORE_TIMEOUT_MS, prepare('check', [], CHECK_WAIT_MS)());
      shared.notifications?.resume();
      return result;
    },
    notify: notifications.notify,
    watch: notifications.watch,

    transaction: async (fn, step, signal) =>
      transactions.run({ name, fn, step, signal, openFile: prepare('openFile', []) }),

    close() {
      notifications.close();
      closed ??= release();
      return closed;
    },
  };
}
