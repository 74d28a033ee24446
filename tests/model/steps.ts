import { HOUR_MS, STATES } from '@org/sume-core/store';
import fc from 'fast-check';

/** Few, so that steps collide. They hold what SQL, arrays, JSON and Lua treat specially. */
export const KEYS = ['job:a', 'job:A', 'job:a b', 'run:{"\\,\'%', 'run:é😀', 'job:1e3'];
const TYPES = ['job.completed', 'job.failed', 'run.completed'];

const key = fc.constantFrom(...KEYS);
/** Now, or later than the test lasts, so that what is due never depends on the machine's speed. */
const wait = fc.constantFrom(0, 0, HOUR_MS);
const text = fc.option(
  fc.oneof(fc.string({ unit: 'grapheme', maxLength: 8 }), fc.constantFrom('', 'null', 'false', '\\u0000\n"')),
  { freq: 2 },
);
const body = fc.uint8Array({ minLength: 1, maxLength: 12 });
const record = <T>(fields: { [K in keyof T]: fc.Arbitrary<T[K]> }) =>
  fc.record<T>(fields, { noNullPrototype: true });
const byKey = <T extends { key: string }>(row: fc.Arbitrary<T>) =>
  fc.uniqueArray(row, { selector: ({ key }) => key, maxLength: 3 });
const step = <T>(op: string, weight: number, fields: { [K in keyof T]: fc.Arbitrary<T[K]> }) => ({
  weight,
  arbitrary: record(fields).map((drawn) => ({ op, ...drawn })),
});

const insert = record({
  key,
  type: fc.constantFrom(...TYPES),
  source: fc.constantFrom('webhook', 'poll'),
  body,
  trace: fc.constantFrom(null, '00-trace'),
});

/** `claim` counts back through the claims made so far, so it may be a stale one. */
const update = record({
  claim: fc.nat(5),
  outcome: fc.nat(9),
  wait,
  attempts: fc.nat(20),
  suspicion: fc.nat(2),
  error: text,
});

const adopt = record({ types: fc.subarray(TYPES), withinMs: fc.constant(HOUR_MS) });

/** The moves that the inbox makes. */
const move = fc.constantFrom(
  { from: ['dead', 'unhandled', 'pending'], to: 'pending' },
  { from: ['lost', 'expected'], to: 'expected' },
  { from: ['pending', 'dead', 'unhandled', 'expected', 'lost'], to: 'discarded' },
);

export const steps = fc.array(
  fc.oneof(
    step('commit', 3, {
      inserts: byKey(insert),
      leased: fc.nat(3),
      leaseMs: wait,
      updates: fc.array(update, { maxLength: 2 }),
    }),
    step('commit', 6, {
      inserts: fc.constant([]),
      leased: fc.constant(0),
      leaseMs: wait,
      updates: fc.array(update, { minLength: 1, maxLength: 4 }),
    }),
    step('claim', 4, {
      queue: fc.constant('events'),
      limit: fc.integer({ min: 1, max: 4 }),
      leaseMs: wait,
      adopt: fc.option(adopt, { nil: undefined, freq: 2 }),
    }),
    step('claim', 2, {
      queue: fc.constant('expectations'),
      limit: fc.integer({ min: 1, max: 4 }),
      leaseMs: wait,
    }),
    step('expect', 3, {
      rows: byKey(
        record({
          key,
          body,
          dueInMs: wait,
          meta: text.map((value) => value && JSON.stringify(value)).map((meta) => meta || null),
        }),
      ),
    }),
    step('move', 2, { keys: fc.subarray(KEYS), move }),
    step('prune', 1, { olderThanMs: wait }),
    step('list', 1, {
      states: fc.subarray([...STATES], { minLength: 1 }),
      limit: fc.integer({ min: 1, max: 3 }),
    }),
    step('swapBookmark', 1, { from: fc.constantFrom(null, 'a', 'b'), to: fc.constantFrom('a', 'b') }),
  ),
  { minLength: 1, maxLength: 40, size: 'max' },
);
