// Each gives its own `transaction`, the app's `write`, and `isNew`, which adds a dedupe row.
import pg from 'pg';
import { INSERT } from './job.mjs';

const REMEMBER = 'INSERT INTO seen VALUES ($1) ON CONFLICT DO NOTHING';
const newPool = ({ location, poolSize }) => new pg.Pool({ connectionString: location, max: poolSize });

export const orms = {
  pg(config) {
    const pool = newPool(config);
    return {
      async transaction(work) {
        const client = await pool.connect();
        try {
          await client.query('BEGIN');
          await work(client);
          await client.query('COMMIT');
          client.release();
        } catch (error) {
          client.release(error);
          throw error;
        }
      },
      write: (tx, item) => tx.query(INSERT, [item]),
      isNew: async (tx, id) => (await tx.query(REMEMBER, [id])).rowCount > 0,
    };
  },

  async Prisma({ location, poolSize }) {
    const { PrismaClient } = (await import('@prisma/client')).default;
    const { PrismaPg } = await import('@prisma/adapter-pg');
    const db = new PrismaClient({ adapter: new PrismaPg({ connectionString: location, max: poolSize }) });
    return {
      transaction: (work) => db.$transaction(work, { maxWait: 20_000, timeout: 20_000 }),
      write: (tx, item) => tx.ledger.createMany({ data: { item } }),
      isNew: async (tx, id) => (await tx.seen.createMany({ data: { id }, skipDuplicates: true })).count > 0,
    };
  },

  async Drizzle(config) {
    const { pgTable, text } = await import('drizzle-orm/pg-core');
    const db = (await import('drizzle-orm/node-postgres')).drizzle(newPool(config));
    const [ledger, seen] = [pgTable('ledger', { item: text() }), pgTable('seen', { id: text() })];
    return {
      transaction: (work) => db.transaction(work),
      write: (tx, item) => tx.insert(ledger).values({ item }),
      isNew: async (tx, id) => (await tx.insert(seen).values({ id }).onConflictDoNothing()).rowCount > 0,
    };
  },

  async TypeORM({ location, poolSize }) {
    const { DataSource } = await import('typeorm');
    const db = await new DataSource({ type: 'postgres', url: location, poolSize }).initialize();
    const insert = (tx, table, row) =>
      tx.createQueryBuilder().insert().into(table, Object.keys(row)).values(row);
    return {
      transaction: (work) => db.transaction(work),
      write: (tx, item) => insert(tx, 'ledger', { item }).execute(),
      isNew: async (tx, id) =>
        (await insert(tx, 'seen', { id }).orIgnore().returning('id').execute()).raw.length > 0,
    };
  },

  async Kysely(config) {
    const { Kysely, PostgresDialect } = await import('kysely');
    const db = new Kysely({ dialect: new PostgresDialect({ pool: newPool(config) }) });
    return {
      transaction: (work) => db.transaction().execute(work),
      write: (tx, item) => tx.insertInto('ledger').values({ item }).execute(),
      async isNew(tx, id) {
        const insert = tx
          .insertInto('seen')
          .values({ id })
          .onConflict((conflict) => conflict.doNothing());
        return (await insert.executeTakeFirst()).numInsertedOrUpdatedRows > 0;
      },
    };
  },

  async Knex({ location, poolSize }) {
    const db = (await import('knex')).default({
      client: 'pg',
      connection: location,
      pool: { max: poolSize },
    });
    return {
      transaction: (work) => db.transaction(work),
      write: (tx, item) => tx('ledger').insert({ item }),
      isNew: async (tx, id) => (await tx('seen').insert({ id }).onConflict().ignore()).rowCount > 0,
    };
  },
};
