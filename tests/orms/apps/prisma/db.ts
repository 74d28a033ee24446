import { PrismaPg } from '@prisma/adapter-pg';
import type { Orm } from '../orm.js';
import { type Prisma, PrismaClient } from './client/client.js';

export const prisma = new PrismaClient({
  adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }),
  transactionOptions: { maxWait: 20_000, timeout: 20_000 },
});

const LEVELS = {
  'read committed': 'ReadCommitted',
  'repeatable read': 'RepeatableRead',
  serializable: 'Serializable',
} as const;

export const orm: Orm<Prisma.TransactionClient> = {
  roots: [prisma],
  transaction: (fn, level = 'read committed') => prisma.$transaction(fn, { isolationLevel: LEVELS[level] }),
  nested: (tx, fn) => tx.$transaction(fn),
  run: (tx, text) => tx.$queryRawUnsafe(text),
  close: () => prisma.$disconnect(),
};
