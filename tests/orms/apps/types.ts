import type { HandlerContext } from '@org/sume-core';
import type { PostgresStore } from '@org/sume-postgres';
import type pg from 'pg';

export function mistakes(ctx: HandlerContext<PostgresStore>, pool: pg.Pool) {
  // @ts-expect-error: a string is no transaction
  ctx.step('refund', () => {}, { tx: 'BEGIN' });
  // @ts-expect-error: the client was not awaited
  ctx.step('refund', () => {}, { tx: pool.connect() });
  // @ts-expect-error: nor is any object
  ctx.step('refund', () => {}, { tx: {} });
}
