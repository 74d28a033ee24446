// Runs a query in the transaction object of each ORM, known by its shape, so that none is a dependency.
import { sqlState, withoutData } from './errors.js';

// biome-ignore lint/suspicious/noExplicitAny: each ORM has its own overloads, and only the name is checked.
type Method = (...args: any[]) => any;

interface PrismaTx {
  $queryRawUnsafe: Method;
}
interface DrizzleTx {
  execute: Method;
  selectDistinctOn: Method;
}
interface KyselyTx {
  executeQuery: Method;
  readonly isTransaction: boolean;
}
interface KnexTx {
  raw: Method;
  queryBuilder: Method;
}
/** A `pg` client, or TypeORM's `EntityManager` or `QueryRunner`. */
interface QueryTx {
  query: Method;
}

/** What Prisma, Drizzle, TypeORM, Kysely or Knex hands to a transaction's callback, or a `pg` client after `BEGIN`. */
export type PostgresTx = PrismaTx | DrizzleTx | KyselyTx | KnexTx | QueryTx;

type Values = (string | null)[];
type Rows = { answer: string }[];
type Run = (sql: string, values: Values) => PromiseLike<Rows | { rows: Rows }>;

/** The fields by which an ORM shows that this is its root object, or a transaction that has ended. */
interface Signs {
  totalCount?: unknown;
  isTransaction?: boolean;
  isCommitted?: boolean;
  isRolledBack?: boolean;
  isCompleted?(): boolean;
  isTransactionActive?: boolean;
  queryRunner?: Signs;
}

/** The server has the last word. This spares a query that the ORM would refuse in words of its own. */
const isClosed = (tx: Signs): boolean =>
  typeof tx.totalCount === 'number' ||
  tx.isTransaction === false ||
  tx.isCommitted === true ||
  tx.isRolledBack === true ||
  tx.isCompleted?.() === true ||
  (tx.queryRunner ?? tx).isTransactionActive === false;

function runnerOf(tx: Partial<PrismaTx & DrizzleTx & KyselyTx & KnexTx & QueryTx>): Run | undefined {
  const has = (...methods: (keyof typeof tx)[]) =>
    methods.every((method) => typeof tx[method] === 'function');
  if (has('$queryRawUnsafe')) return (sql, values) => tx.$queryRawUnsafe?.(sql, ...values);
  if (isClosed(tx as Signs)) return undefined;
  if (has('execute', 'selectDistinctOn')) {
    return (sql, params) => tx.execute?.({ getSQL: () => ({ toQuery: () => ({ sql, params }) }) });
  }
  if (has('executeQuery')) {
    return (sql, parameters) =>
      tx.executeQuery?.({
        sql,
        parameters,
        query: { kind: 'RawNode', sqlFragments: [sql], parameters: [] },
        queryId: { queryId: 'sume' },
      });
  }
  if (has('raw', 'queryBuilder')) return (sql, values) => tx.raw?.(sql.replace(/\$\d+/g, '?'), values);
  return has('query') ? (sql, values) => tx.query?.(sql, values) : undefined;
}

interface OrmError {
  message: string;
  code?: unknown;
  cause?: OrmError;
  originalCode?: string;
  meta?: { driverAdapterError?: OrmError; code?: string };
}

/** The driver's error inside the ORM's, which may quote the query's parameters. */
function driverError(error: OrmError): Error {
  const inner = error.meta?.driverAdapterError ?? error.cause;
  if (typeof inner?.message === 'string') return driverError(inner);
  return withoutData({ message: error.message, code: error.originalCode ?? error.meta?.code ?? error.code });
}

/**
 * Whether the ORM refused a query because the app had ended the transaction: Prisma, postgres.js, then
 * Kysely and `pg`, which give no code. Prisma's transaction that ran out of time is not the app's mistake.
 */
export const saysFinished = (error: Error): boolean =>
  /^P2028 (?!.*expired)|^(UNSAFE_TRANSACTION|TRANSACTION_ROLLED_BACK) |Transaction is already|Client was closed/s.test(
    `${sqlState(error)} ${error.message}`,
  );

/**
 * Returns a function that runs a query with one column, `answer`, in `tx`.
 * Returns undefined if `tx` is plainly not an open transaction.
 */
export function askerOf(tx: unknown): ((sql: string, values: Values) => Promise<string>) | undefined {
  const run = Object(tx) === tx ? runnerOf(tx as object) : undefined;
  if (!run) return undefined;
  return async (sql, values) => {
    try {
      const result = await run(sql, values);
      return ('rows' in result ? result.rows : result)[0]?.answer ?? '';
    } catch (error) {
      throw driverError(error as OrmError);
    }
  };
}
