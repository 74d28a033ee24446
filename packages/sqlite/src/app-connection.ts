import { SumeError } from '@org/sume-core';
import { leaseLost, type StepId } from '@org/sume-core/store';
import { connect, type Database, DURABLE, OpenFiles, sqliteCode, type Target } from './database.js';
import { prepareSteps } from './steps.js';

export interface Work {
  name: string;
  fn: (db: never) => unknown;
  step: StepId;
  signal: AbortSignal;
}

export type Result = { value: unknown } | 'exists';

const invalid = (problem: string, cause?: unknown) =>
  new SumeError('transaction_invalid', `On SQLite, the function given to \`ctx.transaction\` ${problem}`, {
    cause,
  });
export const notSynchronous = () =>
  invalid(
    'must be synchronous. Await other work before the transaction, and end a Drizzle query with .run().',
  );
const endedItself = (cause?: unknown) => invalid('must not commit or roll back.', cause);

const COMMIT = /^\s*(COMMIT|END)\b/i;
const ROLLBACK = /^\s*ROLLBACK\b(?!.*\bTO\b)/is;

/**
 * The connection that `ctx.transaction` hands out. It is on the app's thread, because the app's function
 * is. Each function runs in a savepoint of its own, so that several can share a commit.
 */
export class AppConnection {
  readonly files: OpenFiles;
  readonly #db: Database;
  readonly #steps: ReturnType<typeof prepareSteps>;
  readonly #sql;
  /** `open` from `begin` until the transaction ends, by whatever means. */
  #state: 'open' | 'committed' | 'rolledBack' = 'committed';
  #isInUse = true;
  /** Set while the app's function runs. */
  #call: { lastSql: string; askedToRollBack: boolean } | undefined;

  constructor(target: Target) {
    // The driver calls `verbose` before each statement, and does not run the statement if it throws.
    const db = connect(target, { fileMustExist: true, verbose: (sql) => this.#guard(sql as string) });
    try {
      // Checkpoints are slow, so they are left to the store's thread unless it has fallen far behind.
      db.exec(`${DURABLE}; PRAGMA wal_autocheckpoint = 16000`);
      this.#steps = prepareSteps(db);
      this.#sql = {
        begin: db.prepare('BEGIN IMMEDIATE'),
        commit: db.prepare('COMMIT'),
        savepoint: db.prepare('SAVEPOINT sume_step'),
        release: db.prepare('RELEASE sume_step'),
      };
      this.files = new OpenFiles(db);
    } catch (error) {
      db.close();
      throw error;
    }
    this.#db = db;
  }

  /** Whether another function can join the transaction. */
  get isOpen(): boolean {
    return this.#state === 'open';
  }

  begin(): void {
    this.#isInUse = true;
    try {
      this.#sql.begin.run();
      this.#state = 'open';
    } finally {
      this.#isInUse = this.isOpen;
    }
  }

  /** The result holds only once `commit` has returned. The claim cannot change meanwhile, as this has the lock. */
  run({ name, fn, step, signal }: Work): Result {
    signal.throwIfAborted();
    this.#sql.savepoint.run();
    try {
      const status = this.#steps.write(name, Date.now(), { ...step, result: null });
      if (status === 'lease_lost') throw leaseLost();
      const result = status === 'new' ? { value: this.#callApp(fn) } : 'exists';
      // If the function committed, the savepoint has gone with the transaction.
      if (this.isOpen) {
        signal.throwIfAborted();
        this.#sql.release.run();
      }
      return result;
    } catch (error) {
      this.#undo();
      throw error;
    }
  }

  commit(): void {
    if (this.#state === 'rolledBack') throw new Error('An error rolled the whole transaction back.');
    if (this.#db.inTransaction) this.#sql.commit.run();
    this.files.assertInPlace();
    this.#isInUse = false;
  }

  close(): void {
    this.#isInUse = true;
    try {
      // Unsafe mode lets it give up the lock even if the function left an iterator open.
      if (this.#db.inTransaction) this.#db.unsafeMode().exec('ROLLBACK');
      this.#db.close();
    } catch {
      // With an open iterator it cannot be closed until it is garbage collected.
    }
    this.#isInUse = false;
  }

  #undo(): void {
    const wasOpen = this.isOpen;
    // It stays so unless the savepoint can be restored, so that half of a function's writes never commit.
    if (wasOpen) this.#state = 'rolledBack';
    if (!this.#db.inTransaction) return;
    this.#db.exec(wasOpen ? 'ROLLBACK TO sume_step; RELEASE sume_step' : 'ROLLBACK');
    if (wasOpen) this.#state = 'open';
  }

  #callApp(fn: Work['fn']): unknown {
    const call = { lastSql: '', askedToRollBack: false };
    this.#call = call;
    try {
      const value = fn(this.#db as never);
      if (typeof (value as PromiseLike<unknown> | null)?.then === 'function') {
        if (value instanceof Promise) value.catch(() => {});
        throw notSynchronous();
      }
      this.#noteEnd(call.lastSql);
      if (call.askedToRollBack || this.#state === 'rolledBack') throw endedItself();
      return value;
    } catch (error) {
      this.#noteEnd(call.lastSql);
      // SQLite itself rolls back after some errors, such as a full disk. That is worth another attempt.
      const isSqlites = this.#state === 'rolledBack' && sqliteCode(error).startsWith('SQLITE_');
      const hasEnded = call.askedToRollBack || !this.isOpen;
      throw hasEnded && !isSqlites && sqliteCode(error) !== 'transaction_invalid'
        ? endedItself(error)
        : error;
    } finally {
      this.#call = undefined;
    }
  }

  #noteEnd(lastSql: string): void {
    if (this.isOpen && !this.#db.inTransaction)
      this.#state = COMMIT.test(lastSql) ? 'committed' : 'rolledBack';
  }

  /** Refuses any statement that could commit without the step record, and so run again after a crash. */
  #guard(sql: string): void {
    if (!this.#isInUse) throw invalid('must not use the database after it has returned.');
    const call = this.#call;
    if (!call) return;
    this.#noteEnd(call.lastSql);
    // A ROLLBACK is not run, because it would undo the other functions in this transaction too.
    call.askedToRollBack ||= this.isOpen && ROLLBACK.test(sql);
    if (call.askedToRollBack || this.#state === 'rolledBack') throw endedItself();
    call.lastSql = sql;
  }
}
