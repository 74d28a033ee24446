import { DataSource, type EntityManager, EntitySchema } from 'typeorm';
import type { Orm } from '../orm.js';

export const Refund = new EntitySchema<{ id: number; jobId: string }>({
  name: 'refunds',
  columns: { id: { type: Number, primary: true, generated: true }, jobId: { type: String, name: 'job_id' } },
});

export const dataSource = await new DataSource({
  type: 'postgres',
  url: process.env.DATABASE_URL,
  entities: [Refund],
}).initialize();

const LEVELS = {
  'read committed': 'READ COMMITTED',
  'repeatable read': 'REPEATABLE READ',
  serializable: 'SERIALIZABLE',
} as const;

export const orm: Orm<EntityManager> = {
  roots: [dataSource, dataSource.manager, dataSource.getRepository(Refund), dataSource.createQueryRunner()],
  transaction: (fn, level = 'read committed') => dataSource.transaction(LEVELS[level], fn),
  nested: (tx, fn) => tx.transaction(fn),
  run: (tx, text) => tx.query(text),
  close: () => dataSource.destroy(),
};
