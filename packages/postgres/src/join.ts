import { randomUUID } from 'node:crypto';
import { SumeError } from '@org/sume-core';
import { type JoinedTransaction, stepBusy } from '@org/sume-core/store';
import { decodeStatus, encodeRows, submissionFields } from './encode.js';
import { LOCK_TIMEOUT, SCHEMA_MISSING, sqlState } from './errors.js';
import type { Inbox } from './inbox.js';
import { STEP_UNFINISHED } from './migrations.js';
import { payloadOf } from './notifications.js';
import { askerOf, saysFinished } from './orms.js';

const notOpen = (): SumeError =>
  new SumeError(
    'transaction_invalid',
    "`tx` is not an open transaction. Pass the object that Prisma, Drizzle, TypeORM, Kysely or Knex hands to a transaction's callback, or a `pg` client after BEGIN, and await the call before the transaction ends.",
  );

const otherDatabase = ({ schema }: Inbox): SumeError =>
  new SumeError(
    'transaction_invalid',
    `\`tx\` is not on the database that has the store's schema "${schema}". Give the store and the ORM the same database.`,
  );

const unfinished = (): SumeError =>
  new SumeError(
    'step_invalid',
    'Another step in this `tx` has failed or is still running. Await each step, and let its error end the transaction.',
  );

/** No write of the step can have lasted, so a retry is safe. A neighbour's error may have caused it. */
const endedEarly = (): SumeError =>
  new SumeError(
    'step_invalid',
    'The transaction ended while a step was running in it, so it did not commit. Await the step inside the transaction.',
  );

/** The contract's `join`. A step and a submission each take two round trips. */
export function join(inbox: Inbox, tx: unknown): JoinedTransaction {
  const { name, names } = inbox;

  /** Every argument goes as text, which each driver leaves alone. A number is cast on the server. */
  async function call(
    operation: string,
    args: (string | number | null)[],
    whenRefused = notOpen,
  ): Promise<string> {
    const ask = askerOf(tx);
    if (!ask) throw whenRefused();
    const casts = args.map((arg, index) => `$${index + 1}::text${typeof arg === 'number' ? '::bigint' : ''}`);
    const values = args.map((arg) => (arg === null ? null : String(arg)));
    const answer = await ask(`SELECT ${names.f(operation)}(${casts.join()}) AS answer`, values).catch(
      (error) => {
        if (saysFinished(error)) throw whenRefused();
        if (sqlState(error) === STEP_UNFINISHED) throw notOpen();
        throw SCHEMA_MISSING.test(sqlState(error)) ? otherDatabase(inbox) : error;
      },
    );
    if (answer === 'ended') throw notOpen();
    if (answer === 'unfinished') throw unfinished();
    return answer;
  }

  async function begin(operation: string, args: (string | number)[]): Promise<string> {
    let answer = await call(operation, [inbox.databaseId, ...args]);
    if (answer === 'other_database') {
      // The store's own server may have restarted or failed over.
      await inbox.readDatabaseId();
      answer = await call(operation, [inbox.databaseId, ...args]);
    }
    if (answer === 'other_database') throw otherDatabase(inbox);
    return answer;
  }

  return {
    async step({ claim, owner, name: step }, run) {
      const mark = randomUUID();
      const status = await begin('begin_step', [mark, name, claim.key, claim.token, owner, step]).catch(
        (error) => {
          throw sqlState(error) === LOCK_TIMEOUT ? stepBusy() : error;
        },
      );
      // If `run` throws, the step never ends, and the server refuses the transaction's COMMIT.
      const result = status === 'new' ? await run() : null;
      await call('end_step', [mark, name, owner, step, result], endedEarly);
      return decodeStatus(status);
    },
    async submit(submission) {
      await begin('join', []);
      const [rows, body] = encodeRows([submission], submissionFields);
      const answer = await call('submit_joined', [
        name,
        rows,
        body.toString('base64'),
        payloadOf(inbox, 'work'),
      ]);
      return JSON.parse(answer.slice('digests:'.length))[submission.key] ?? submission.digest;
    },
  };
}
