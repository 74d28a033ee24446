// The thread that talks to SQLite, so that neither a sync to disk nor a lock ever stalls the app.
import { setImmediate } from 'node:timers/promises';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { SumeError } from '@org/sume-core';
import { isLocked, lockPause, sqliteCode, type Target } from '../database.js';
import { type Connection, Connector } from './connection.js';
import { notFound, type Session, schemaVersion } from './open.js';
import type { Scope } from './rows.js';
import { type Write, WriteQueue } from './write-queue.js';

type Reads = Connection['reads'];
type Writes = Connection['writes'];
type All = Reads & Writes & typeof compound;

/** What can be called, with the arguments that the caller gives. */
export type Operations = {
  [K in keyof All]: All[K] extends (first: never, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
};

export interface Call {
  id: number;
  operation: keyof Operations;
  args: unknown[];
  session: Session;
  /** How long it may wait for a lock. */
  waitMs: number;
}

export interface Reply {
  id: number;
  value?: unknown;
  /** `code` is set for a `SumeError`. */
  error?: { message: string; code: SumeError['code'] | undefined };
}

const target: Target = workerData;
const connector = new Connector(target);
const queue = new WriteQueue(connector);

const write = ({ session, waitMs }: Call, run: Write['run']) =>
  queue.add({ session, deadline: performance.now() + waitMs, run });

/** Reads do not wait for writes. They meet a lock only while the file is being set up or recovered. */
async function read<T>({ session, waitMs }: Call, run: (connection: Connection, scope: Scope) => T) {
  const deadline = performance.now() + waitMs;
  for (let tries = 0; ; tries++) {
    try {
      const connection = connector.get(session);
      return connection.transaction(() => run(connection, { name: session.name, now: Date.now() })) as T;
    } catch (error) {
      if (!isLocked(error) || performance.now() >= deadline) throw error;
      await lockPause(tries);
    }
  }
}

/** The operations that are more than one read or one write. */
const compound = {
  openFile: (call: Call) => read(call, ({ files }) => files.path),

  async open(call: Call): Promise<string> {
    const { createdAt } = await read(call, ({ reads }, scope) => reads.summary(scope));
    if (createdAt === null) {
      if (!call.session.create) throw notFound(target.file, call.session.name);
      await write(call, ({ writes }, scope) => writes.addName(scope));
    }
    return compound.openFile(call);
  },

  async search(call: Call, text: string, limit: number): Promise<string[]> {
    let keys: string[] = [];
    let upTo: number | null = null;
    while (upTo !== 0 && keys.length < limit) {
      const slice: ReturnType<Reads['searchSlice']> = await read(call, ({ reads }, scope) =>
        reads.searchSlice(scope, text, upTo),
      );
      keys = keys.concat(slice.keys.reverse());
      upTo = slice.next;
      // Writes run between the slices.
      await setImmediate();
    }
    return keys.slice(0, limit);
  },

  async check(call: Call): Promise<{ unsafe: string | null }> {
    await write(call, ({ db, writes }, scope) => {
      schemaVersion(db);
      if (call.session.create) writes.addName(scope);
      writes.probe(scope);
    });
    return { unsafe: connector.warning };
  },

  async close(_call: Call): Promise<void> {
    await queue.finish();
    connector.close();
  },
};

const READS = new Set<string>([
  'readSteps',
  'get',
  'peek',
  'list',
  'endedSince',
  'summary',
  'activity',
] satisfies (keyof Reads)[]);

function run(call: Call): unknown {
  const invoke = (operations: object, first: unknown) =>
    Reflect.get(operations, call.operation)(first, ...call.args);
  if (call.operation in compound) return invoke(compound, call);
  if (READS.has(call.operation)) return read(call, ({ reads }, scope) => invoke(reads, scope));
  return write(call, ({ writes }, scope) => invoke(writes, scope));
}

const FIXES: [code: RegExp, fix: string][] = [
  [/^SQLITE_BUSY/, 'Another connection holds its write lock. End that transaction.'],
  [/^(SQLITE_FULL|ENOSPC)/, 'Free some space on its disk.'],
  [/^SQLITE_READONLY/, 'Make the file and its folder writable.'],
  [/^SQLITE_IOERR/, 'Check that its disk is mounted, writable, and within its space and quota.'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'Stop the app, and restore a backup or run `.recover` in sqlite3.'],
];

function describe(error: Error): NonNullable<Reply['error']> {
  if (error instanceof SumeError) return { message: error.message, code: error.code };
  const code = sqliteCode(error);
  const fix = FIXES.find(([pattern]) => pattern.test(code))?.[1];
  return {
    message: `SQLite ${JSON.stringify(target.file)}: ${error.message}${fix ? `. ${fix}` : ''}`,
    code: /^SQLITE_(CONSTRAINT|TOOBIG|MISMATCH)/.test(code) ? 'row_rejected' : undefined,
  };
}

const port = parentPort as MessagePort;
port.on('message', async (call: Call) => {
  try {
    port.postMessage({ id: call.id, value: await run(call) } satisfies Reply);
  } catch (error) {
    port.postMessage({ id: call.id, error: describe(error as Error) } satisfies Reply);
  }
});
