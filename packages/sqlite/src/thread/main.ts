// The thread that talks to SQLite, so that neither a sync to disk nor a lock ever stalls the app.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { SumeError } from '@org/sume-core';
import { Counters } from '../counters.js';
import { sqliteCode, type Target, whenUnlocked } from '../database.js';
import { openDatabase } from './open.js';
import { prepareReads } from './reads.js';
import { prepareWrites } from './writes.js';

export type Reads = ReturnType<typeof prepareReads>;
export type Writes = ReturnType<typeof prepareWrites>;

export interface Call {
  id: number;
  operation: keyof Reads | keyof Writes | 'close';
  args: unknown[];
}

export interface Outcome {
  id: number;
  value?: unknown;
  /** `code` is set for a `SumeError`. */
  error?: { message: string; code: SumeError['code'] | undefined };
}

type Operations = Record<string, ((...args: unknown[]) => unknown) | undefined>;

async function start(target: Target) {
  const db = await openDatabase(target);
  const counters = new Counters(db, target.name);
  const reads = prepareReads(db, target.name) as Operations;
  const writes = prepareWrites(db, target.name, counters) as Operations;
  const transaction = db.transaction((work: (now: number) => unknown) => {
    const now = Date.now();
    return counters.during(now, () => work(now));
  });
  let lastWrite: Promise<unknown> = Promise.resolve();

  return ({ operation, args }: Call): Promise<unknown> => {
    const read = reads[operation];
    if (read) return whenUnlocked(() => transaction(() => read(...args)));
    const askedAt = performance.now();
    const write = () =>
      operation === 'close'
        ? void db.close()
        : transaction.immediate((now) => writes[operation]?.(now, ...args));
    // Writes wait for the lock in order; reads pass them.
    const result = lastWrite.then(() => whenUnlocked(write, askedAt));
    lastWrite = result.catch(() => {});
    return result;
  };
}

function describe(error: Error): NonNullable<Outcome['error']> {
  if (error instanceof SumeError) return { message: error.message, code: error.code };
  const isRowToBlame = /^SQLITE_(CONSTRAINT|TOOBIG|MISMATCH)/.test(sqliteCode(error));
  return { message: `SQLite: ${error.message}`, code: isRowToBlame ? 'row_rejected' : undefined };
}

const port = parentPort as MessagePort;
let started: ReturnType<typeof start> | undefined;

port.on('message', async (call: Call) => {
  try {
    started ??= start(workerData).catch((error) => {
      started = undefined;
      throw error;
    });
    port.postMessage({ id: call.id, value: await (await started)(call) } satisfies Outcome);
  } catch (error) {
    port.postMessage({ id: call.id, error: describe(error as Error) } satisfies Outcome);
  }
});
