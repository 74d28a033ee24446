import type { PostgresTx } from '@org/sume-postgres';
import pg from 'pg';

/** A pool that lets the process live through a lost connection. */
export const newPool = () =>
  new pg.Pool({ connectionString: process.env.DATABASE_URL })
    .on('error', () => {})
    .on('connect', (client) => client.on('error', () => {}));

export type Level = 'read committed' | 'repeatable read' | 'serializable';

/** The same few calls on each ORM. That `Tx` compiles shows that the `tx` option takes it. */
export interface Orm<Tx extends PostgresTx> {
  /** What an app might pass by mistake. */
  roots: unknown[];
  transaction(fn: (tx: Tx) => Promise<unknown>, level?: Level): Promise<unknown>;
  nested(tx: Tx, fn: (tx: Tx) => Promise<unknown>): Promise<unknown>;
  /** Returns the rows. */
  run(tx: Tx, text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** For those that have no nested transaction of their own. */
export async function inSavepoint<Tx extends PostgresTx>(
  orm: Orm<Tx>,
  tx: Tx,
  fn: (tx: Tx) => Promise<unknown>,
) {
  await orm.run(tx, 'SAVEPOINT nested');
  try {
    return await fn(tx);
  } catch (error) {
    await orm.run(tx, 'ROLLBACK TO nested');
    throw error;
  }
}
