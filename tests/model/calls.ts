import { HOUR_MS, KINDS, QUEUES, STATES } from '@org/sume-core/store';
import fc from 'fast-check';

// Few keys, so that calls collide. They hold what SQL, arrays, JSON and Lua treat specially.
const EVENTS = ['job:a', 'job:A', 'run:{"\\,\'% é😀', 'job:1e3'];
const SUBMISSIONS = ['submit:a', 'submit:"b,}'];
export const KEYS = [...EVENTS, ...SUBMISSIONS].flatMap((key) => [key, `ondead:${key}`]);
const TYPES = ['job.completed', 'job.failed', 'run.completed'];

const oneOf = fc.constantFrom;
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const orNull = (value) => fc.option(value, { freq: 2 });
const optional = (value) => fc.option(value, { freq: 2, nil: undefined });
const unique = (row, field, minLength = 1) =>
  fc.uniqueArray(row, { selector: (drawn) => drawn[field], minLength, maxLength: 4 });
const call = (op: string, weight: number, fields: object = {}) => ({
  weight,
  arbitrary: record({ ...fields, op: fc.constant(op) }),
});

/** Now, or further off than the test lasts, so that what is due never depends on the machine's speed. */
const wait = oneOf(0, 0, HOUR_MS, -HOUR_MS);
const leaseMs = oneOf(0, HOUR_MS);
const text = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 8 }), oneOf('', 'null', 'Boom', '\\u0000\n"'));
const json = text.map((value) => JSON.stringify(value));
const body = fc.uint8Array({ minLength: 1, maxLength: 12 });
const trace = oneOf(null, '00-trace');
const limit = oneOf(1, 2, 3, 500);

const event = { type: oneOf(...TYPES), source: oneOf('webhook', 'poll', 'submit'), body, trace };
const expectation = { body, dueInMs: wait, meta: orNull(json), history: orNull(json) };
const job = oneOf(...EVENTS);

/** `claim` counts back through the claims made so far, so it may be a stale one. */
const claim = fc.nat(5);

const update = record({
  claim,
  outcome: fc.nat(59),
  wait,
  attempts: oneOf(0, 0, 1, 20),
  lapses: fc.nat(2),
  error: optional(text),
  history: optional(json),
  untilExpected: optional(fc.boolean()),
  callsOnDead: fc.boolean(),
  ifSubmission: record({
    job,
    isLinked: fc.boolean(),
    isSent: optional(fc.boolean()),
    expectation: optional(record(expectation)),
    event: optional(record(event)),
  }),
});

const request = record({
  queue: oneOf('events', ...Object.keys(QUEUES)),
  limit,
  maxBytes: oneOf(1, 12, 2 ** 26, 2 ** 26),
  types: fc.subarray(TYPES, { minLength: 1 }),
  leaseMs,
});

const step = {
  claim,
  owner: oneOf(...EVENTS.slice(0, 2), ...SUBMISSIONS),
  name: oneOf('save', 'Save', '"é:'),
};

/** The moves that core makes. */
const move = fc.oneof(
  ...[
    { from: ['dead', 'unhandled', 'pending'], to: 'pending' },
    { from: ['lost', 'expected'], to: 'expected' },
    { from: ['pending', 'dead', 'unhandled', 'expected', 'lost'], to: 'discarded' },
  ].map((fields) => fc.subarray(KEYS).map((keys) => ({ ...fields, keys }))),
  record({
    keys: fc.subarray(SUBMISSIONS),
    from: fc.constant(['pending', 'running', 'dead', 'discarded']),
    to: fc.constant('done'),
    link: job,
  }),
);

const link = orNull(oneOf(...SUBMISSIONS));
const submission = { key: oneOf(...SUBMISSIONS), body, meta: orNull(json), trace, digest: oneOf('a', '1') };

export const calls = fc.array(
  fc.oneof(
    call('insert', 5, { rows: unique(record({ ...event, key: job, leaseMs: orNull(leaseMs) }), 'key') }),
    call('expect', 4, { rows: unique(record({ ...expectation, key: job, link }), 'key') }),
    call('submit', 3, { rows: unique(record(submission), 'key') }),
    call('commit', 16, { updates: unique(update, 'claim', 0), requests: unique(request, 'queue', 0) }),
    call('readSteps', 2, { steps: unique(record(step), 'name') }),
    call('writeSteps', 4, { steps: unique(record({ ...step, result: orNull(json) }), 'name') }),
    call('transaction', 1, { step: record(step), throws: fc.boolean() }),
    call('move', 3, { move }),
    call('erase', 1, { key: oneOf(...KEYS) }),
    call('prune', 2, { olderThanMs: oneOf(0, 0, HOUR_MS) }),
    call('list', 1, { kind: oneOf(...KINDS), states: fc.subarray([...STATES], { minLength: 1 }), limit }),
    call('search', 1, { text: oneOf('job:a', 'boom', '%', '"', '\\', 'null'), limit }),
    call('endedSince', 1, { row: fc.nat(), limit }),
    call('swapNote', 1, { name: oneOf('discovery', 'é'), from: oneOf(null, 'a', ''), to: oneOf('a', '') }),
    call('check', 1),
  ),
  { minLength: 1, maxLength: 50, size: 'max' },
);
