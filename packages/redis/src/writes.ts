import {
  type ClaimResult,
  type Committed,
  type Expectation,
  type InsertResult,
  type NewEvent,
  QUEUES,
  type State,
  type StoreSession,
  type Update,
} from '@org/sume-core/store';
import { stepInput, toStepStatus } from './reads.js';
import type { Run, WriteScript } from './scripts.js';
import { fromJson, listOf, type Page, toDetailedRow, toJson } from './wire.js';

type Writes = Pick<
  StoreSession,
  'insert' | 'expect' | 'submit' | 'commit' | 'writeSteps' | 'move' | 'erase' | 'prune' | 'swapNote'
>;

/** An insert whose key had a row: the state of a duplicate, or what was kept of an expectation. */
interface Known {
  index: number;
  state?: State;
  kept?: object;
}

type Claimed = [about: Buffer, ...Page, bodies: (Buffer | null)[]];

interface AboutClaims {
  keys: string[];
  /** So many of the first claims were running. */
  lapsed: number;
  finished: Record<number, string[]>;
  nextDueAt: number | null;
}

/** JSON leaves out an undefined field, which Lua then reads as nil. */
const orAbsent = <T>(value: T | null): T | undefined => value ?? undefined;

/** Adds a body to a script's arguments, and returns its place in ARGV. */
const attach = (bodies: Uint8Array[], body: Uint8Array) => bodies.push(body) + 1;

const eventDetails = ({ type, source, trace }: NewEvent) => toJson({ type, source, trace: orAbsent(trace) });

const expectationInput = (
  { key, body, meta, link, history, dueInMs }: Expectation,
  bodies: Uint8Array[],
) => ({
  key,
  body: attach(bodies, body),
  meta: orAbsent(meta),
  link: orAbsent(link),
  history: orAbsent(history),
  dueInMs: Math.round(dueInMs),
});

function updateInput(update: Update, bodies: Uint8Array[]): unknown[] {
  const { token, state, dueInMs, attempts, lapses, error, history, link, isSent, followUps } = update;
  const always = [token, state, Math.round(dueInMs ?? 0), attempts, lapses];
  if ((error ?? history ?? link ?? isSent ?? update.untilExpected ?? followUps) === undefined) return always;
  const { expectation, event, onDead } = followUps ?? {};
  const rest = {
    ...{ error, history, link, isSent, untilExpected: update.untilExpected, onDead },
    expectation: expectation && expectationInput(expectation, bodies),
    event: event && { key: event.key, json: eventDetails(event), body: attach(bodies, event.body) },
  };
  return [...always, rest];
}

function toClaimResult([about, records, errors, bodies]: Claimed): ClaimResult {
  const { keys, lapsed, finished, nextDueAt } = fromJson<AboutClaims>(about);
  const claims = listOf(keys).map((key, index) =>
    Object.assign(toDetailedRow(key, records[index] as Buffer, errors[index], bodies[index]), {
      lapsed: index < lapsed,
      finished: finished[index] ?? [],
    }),
  );
  return { claims, nextDueAt };
}

const NOTHING_KEPT = { meta: null, link: null, history: null, expectedAt: null };

export const createWrites = (write: Run<WriteScript>): Writes => ({
  async insert(events) {
    const bodies = events.map(({ body }) => body);
    const input = [
      events.map(({ key }) => key),
      events.map(eventDetails),
      events.map(({ lease }) => lease?.token ?? 0),
      events.map(({ lease }) => Math.round(lease?.leaseMs ?? 0)),
    ];
    const { now, hasUnansweredSend, known } = fromJson<Committed & { known: Known[] }>(
      await write('insert', input, bodies),
    );
    const results = events.map((): InsertResult => ({ stored: true, expectation: null }));
    for (const { index, state, kept } of listOf(known))
      results[index] = state
        ? { stored: false, state }
        : { stored: true, expectation: { ...NOTHING_KEPT, ...kept } };
    return { now, hasUnansweredSend, results };
  },

  async expect(expectations) {
    const bodies: Uint8Array[] = [];
    const input = expectations.map((expectation) => expectationInput(expectation, bodies));
    await write('expect', input, bodies);
  },

  async submit(submissions) {
    const bodies = submissions.map(({ body }) => body);
    const input = [
      submissions.map(({ key }) => key),
      submissions.map(({ meta, trace, digest }) =>
        toJson({ meta: orAbsent(meta), trace: orAbsent(trace), digest }),
      ),
    ];
    return (await write<Buffer[]>('submit', input, bodies)).map(String);
  },

  async commit(updates, requests) {
    const bodies: Uint8Array[] = [];
    const input = [
      updates.map(({ key }) => key),
      updates.map((update) => updateInput(update, bodies)),
      requests.map(({ queue, limit, maxBytes, types, token, leaseMs }) => ({
        ...{ queue: QUEUES[queue], limit, types: [...new Set(types)], token, leaseMs: Math.round(leaseMs) },
        maxBytes: Math.min(maxBytes, Number.MAX_SAFE_INTEGER),
      })),
    ];
    const [about, claimed] = await write<[Buffer, Claimed[]]>('commit', input, bodies);
    const { now, hasUnansweredSend, refused } = fromJson<Committed & { refused: number[] }>(about);
    const applied = updates.map(() => true);
    for (const index of listOf(refused)) applied[index] = false;
    return { now, hasUnansweredSend, applied, claimed: claimed.map(toClaimResult) };
  },

  async writeSteps(steps) {
    const input = steps.map((step) => ({ ...stepInput(step), result: orAbsent(step.result) }));
    return (await write<Buffer[]>('writeSteps', input)).map(toStepStatus);
  },

  move: async (keys, from, to, link) => Number(await write('move', { keys, from, to, link })),

  erase: async (key) => Number(await write('erase', { key })) === 1,

  prune: async (olderThanMs, limit) => Number(await write('prune', { olderThanMs, limit })),

  swapNote: async (name, from, to) =>
    Number(await write('swapNote', { name, from: orAbsent(from), to })) === 1,
});
