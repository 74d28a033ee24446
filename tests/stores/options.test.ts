import { postgresStore } from '@org/sume-postgres';
import { redisStore } from '@org/sume-redis';
import { sqliteStore } from '@org/sume-sqlite';
import { expect, test } from 'vitest';

test.each([
  [() => sqliteStore(':memory:'), 'memoryStore()'],
  [() => sqliteStore(undefined), 'takes the path'],
  [() => postgresStore(undefined), 'postgres://'],
  [() => postgresStore('postgres://db', { schema: 'a"; DROP' }), '`schema`'],
  [() => redisStore('postgres://user:hunter2@db'), /^(?!.*hunter2).*redis:\/\//],
  [() => redisStore('redis://cache', { durability: 'none' }), '`durability`'],
  [() => redisStore('redis://cache', { prefix: '{}' }), '`prefix`'],
])('a store refuses a bad argument: %s', (create, named) => {
  expect(create).toThrow(named);
});
