import { types } from 'node:util';
import { SumeError } from '@org/sume-core';
import { type ClaimId, leaseLost } from '@org/sume-core/store';
import { Counters } from './counters.js';
import { connect, type Database, DURABLE, type Target, whenUnlocked } from './database.js';

const invalid = (problem: string) =>
  new SumeError('transaction_invalid', `On SQLite, the function given to \`ctx.transaction\` ${problem}`);
const notSynchronous = () => invalid('must be synchronous. Await other work before the transaction.');

/** The connection that `ctx.transaction` hands out. It is on the app's thread, because the app's function is. */
export class AppConnection {
  readonly #target: Target;
  #opened: ReturnType<typeof open> | undefined;

  constructor(target: Target) {
    this.#target = target;
  }

  async run(
    fn: (db: Database) => unknown,
    claim: ClaimId,
    signal: AbortSignal,
    askedAt: number,
  ): Promise<unknown> {
    // Refused before it is called: the part after its first `await` would write outside the transaction.
    if (types.isAsyncFunction(fn)) throw notSynchronous();
    const { db, complete } = await whenUnlocked(() => {
      signal.throwIfAborted();
      this.#opened ??= open(this.#target);
      this.#opened.db.exec('BEGIN IMMEDIATE');
      return this.#opened;
    }, askedAt);
    try {
      if (!complete(claim)) throw leaseLost();
      const value = fn(db);
      if (types.isPromise(value)) {
        // Closing rolls back, and makes whatever the promise does later fail rather than commit.
        value.catch(() => {});
        this.close();
        throw notSynchronous();
      }
      if (!db.inTransaction) throw invalid('must not commit or roll back.');
      db.exec('COMMIT');
      return value;
    } finally {
      if (db.open && db.inTransaction) db.exec('ROLLBACK');
    }
  }

  close(): void {
    this.#opened?.db.close();
    this.#opened = undefined;
  }
}

function open(target: Target) {
  const db = connect(target);
  try {
    db.exec(DURABLE);
    const counters = new Counters(db, target.name);
    const markDone = db.prepare(`
      UPDATE sume_events SET state = 'done', due_at = ?, suspicion = 0
      WHERE name = ? AND key = ? AND token = ? AND state = 'running'`);
    const complete = ({ key, token }: ClaimId, now = Date.now()): boolean =>
      counters.during(now, () => {
        const isHeld = markDone.run(now, target.name, key, token).changes > 0;
        if (isHeld) counters.moved('running', 'done');
        return isHeld;
      });
    // Checkpoints are slow, so they are left to the thread unless it has fallen far behind.
    db.pragma('wal_autocheckpoint = 16000');
    return { db, complete };
  } catch (error) {
    db.close();
    throw error;
  }
}
