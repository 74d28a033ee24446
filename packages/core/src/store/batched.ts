import { Batcher } from './batcher.js';
import { type Connection, STORE_DEADLINE_MS } from './connection.js';
import type { State } from './rows.js';
import type {
  Committed,
  Expectation,
  InsertResult,
  NewEvent,
  NewStep,
  StepId,
  StepStatus,
  Submission,
  Update,
} from './writes.js';

/** One call's result, with the monotonic time before the call, from which its leases are counted. */
export interface Timed extends Committed {
  askedAt: number;
  /** How many of the rows that it claimed had lost more than one lease in a row. */
  repeatedLapses?: number;
}

interface Inserted {
  result: InsertResult;
  call: Timed;
}

const keyOf = ({ key }: { key: string }): string => key;
const bodyBytes = ({ body }: { body: Uint8Array }): number => body.length;
const stepId = ({ claim, name }: StepId): string => `${claim.token} ${claim.key}\n${name}`;
const duplicateOf = (state: State): InsertResult => ({ stored: false, state });

/** The store's calls, one row at a time. Each kind has its own batches, so none waits behind another kind. */
export function batchedCalls(connection: Connection) {
  return {
    insert: new Batcher<NewEvent, Inserted>({
      idOf: keyOf,
      bytesOf: bodyBytes,
      deadlineMs: STORE_DEADLINE_MS,
      copyOf: ({ result, call }) => ({ call, result: result.stored ? duplicateOf('pending') : result }),
      async send(events) {
        const askedAt = performance.now();
        const { results, now, hasUnansweredSend } = await connection.use((session) => session.insert(events));
        const call = { now, hasUnansweredSend, askedAt };
        return results.map((result) => ({ result, call }));
      },
    }),
    expect: new Batcher<Expectation, void>({
      idOf: ({ key, meta, link }) => `${key}\n${link}\n${meta}`,
      bytesOf: ({ meta }) => meta?.length ?? 0,
      async send(expectations) {
        const merged = new Map<string, Expectation>();
        for (const next of expectations) {
          const first = merged.get(next.key) ?? next;
          merged.set(next.key, { ...first, meta: next.meta ?? first.meta, link: first.link ?? next.link });
        }
        await connection.use((session) => session.expect([...merged.values()]));
        return [];
      },
    }),
    submit: new Batcher<Submission, string>({
      idOf: keyOf,
      bytesOf: bodyBytes,
      send: (submissions) => connection.use((session) => session.submit(submissions)),
    }),
    update: new Batcher<Update, boolean>({
      idOf: ({ key, token, isSent }) => `${token} ${isSent} ${key}`,
      async send(updates) {
        // A renewal and the record of a send may meet in one batch, and become one update.
        const idOf = ({ key, token }: Update) => `${token} ${key}`;
        const merged = new Map<string, Update>();
        for (const next of updates) merged.set(idOf(next), { ...merged.get(idOf(next)), ...next });
        const { applied } = await connection.use((session) => session.commit([...merged.values()], []));
        const results = new Map([...merged.keys()].map((id, index) => [id, applied[index] === true]));
        return updates.map((update) => results.get(idOf(update)) === true);
      },
    }),
    readStep: new Batcher<StepId, StepStatus>({
      idOf: stepId,
      send: (steps) => connection.use((session) => session.readSteps(steps)),
    }),
    writeStep: new Batcher<NewStep, StepStatus>({
      idOf: stepId,
      bytesOf: ({ result }) => result?.length ?? 0,
      send: (steps) => connection.use((session) => session.writeSteps(steps)),
    }),
  };
}

export type BatchedCalls = ReturnType<typeof batchedCalls>;
