import { SumeError } from '@org/sume-core';
import { leaseLost, type StepId, stepBusy } from '@org/sume-core/store';
import pg from 'pg';
import { query } from './database.js';
import { LOCK_TIMEOUT, sqlState } from './errors.js';
import type { Inbox } from './inbox.js';
import { LentClient } from './lent-client.js';
import { slotsOf, unlessAborted } from './slots.js';
import { LEASE_LOST, TRANSACTION_ENDED } from './sql/steps.js';

type Work = (client: pg.PoolClient) => unknown;
type Outcome = { value: unknown } | 'exists';

function endedByFunction(cause?: unknown): SumeError {
  const failure = cause instanceof Error ? ` It did, and threw: ${cause.message}` : '';
  return new SumeError(
    'transaction_invalid',
    `The function given to \`ctx.transaction\` must not commit or roll back. With an ORM, use \`ctx.step\` with \`tx\`.${failure}`,
    { cause },
  );
}

/**
 * Two round trips beside the function's own: BEGIN goes with the record, and COMMIT with the token check.
 * The record comes first, so it is in the commit even if an ORM inside the function makes that commit.
 */
async function transact(
  { name, names: { f } }: Inbox,
  client: pg.PoolClient,
  fn: Work,
  step: StepId,
  signal: AbortSignal,
): Promise<Outcome> {
  const literals = (...texts: string[]) => texts.map((text) => pg.escapeLiteral(text)).join();
  const claim = `${literals(name, step.claim.key)}, ${step.claim.token}`;
  // A stricter level would not see that the lease was lost meanwhile.
  const begin = `BEGIN ISOLATION LEVEL READ COMMITTED; SELECT ${f('begin_transaction')}(${claim}, ${literals(step.owner, step.name)})`;
  const [[begun] = []] = await query(client, begin).catch((error) => {
    if (sqlState(error) === LOCK_TIMEOUT) throw stepBusy();
    throw sqlState(error) === LEASE_LOST ? leaseLost() : error;
  });
  if (!begun) return query(client, 'ROLLBACK').then(() => 'exists');

  const [id, idleLimit] = begun.split(' ');
  const lent = new LentClient(client, idleLimit !== undefined);
  let value: unknown;
  try {
    value = await unlessAborted(signal, () => fn(lent.client));
  } catch (error) {
    throw lent.ending ? endedByFunction(error) : error;
  } finally {
    lent.takeBack();
  }
  await query(client, `SELECT ${f('end_transaction')}(${claim}, '${id}'); COMMIT`).catch((error) => {
    if (sqlState(error) === TRANSACTION_ENDED) throw endedByFunction();
    throw sqlState(error) === LEASE_LOST ? leaseLost() : error;
  });
  return { value };
}

/** The contract's `transaction`. */
export async function runTransaction(
  inbox: Inbox,
  fn: Work,
  step: StepId,
  signal: AbortSignal,
): Promise<Outcome> {
  const { database } = inbox;
  const slots = slotsOf(database.pool);
  await slots.take(signal);
  let client: pg.PoolClient | undefined;
  let isReusable = true;
  try {
    signal.throwIfAborted();
    client = await database.connect();
    return await transact(inbox, client, fn, step, signal);
  } catch (error) {
    // After an abort, a ROLLBACK could wait behind a slow query, so the connection is closed instead.
    if (client) isReusable = !signal.aborted && (await rollsBack(client));
    throw error;
  } finally {
    if (client) database.release(client, isReusable);
    slots.give();
  }
}

const rollsBack = (client: pg.PoolClient): Promise<boolean> =>
  query(client, 'ROLLBACK', [], 2_000).then(
    () => true,
    () => false,
  );
