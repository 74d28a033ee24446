import { HANDLER_PREFIX, STEP_PREFIX } from '../handlers/records.js';
import type { Meta } from '../handlers/types.js';
import type { JsonObject } from '../protocol/envelope.js';
import { type EventSource, type EventType, readEvent, type SumeEvent } from '../protocol/event.js';
import { parseHistory, parseJson, parseStepResult } from '../store/history.js';
import type { Kind, Row, State, StoredRow } from '../store/rows.js';
import { readRequest } from '../submit/request.js';

/** An event, an expectation, a submission or a call of `onDead`, without its body. */
export interface InboxItem {
  key: string;
  kind: Kind;
  state: State;
  /** `type` and `source` are null unless an event has arrived. */
  type: EventType | null;
  source: EventSource | null;
  /** Of the handlers, or an expectation's polls, or a submission's sends. */
  attempts: number;
  lastError: string | null;
  /** When the event arrived or, for anything else, when it was stored. */
  receivedAt: Date;
  /** The next attempt of what is pending, or the next poll of an expectation. */
  nextAttemptAt: Date | null;
  /** When it became done, dead, unhandled, discarded or lost. */
  endedAt: Date | null;
  /** The key of a job's submission, of a submission's job, or of what a call of `onDead` is about. */
  linkedKey: string | null;
}

export interface FailedAttempt {
  attempt: number;
  at: Date;
  /** Null if the lease ran out. */
  durationMs: number | null;
  /** Its name, where a key has several. */
  handler: string | null;
  error: string;
}

export interface FinishedStep {
  name: string;
  result: unknown;
  finishedAt: Date;
}

export interface InboxEntry extends InboxItem {
  /** Absent unless an event has arrived, and once its body has been pruned or erased. */
  event: SumeEvent | undefined;
  /** The event's body, exactly as it was stored. */
  rawBody: Uint8Array | undefined;
  /** What a submission sends. */
  request: { endpoint: string; idempotencyKey: string; body: JsonObject } | undefined;
  meta: Meta | undefined;
  /** When `submitJob` stored it. */
  submittedAt: Date | null;
  /** When Sume accepted its submission, or `expectJob` or `expectRun` was called. */
  expectedAt: Date | null;
  /** When its handlers had all finished. */
  handledAt: Date | null;
  /** A send of this submission got no clear answer, so Sume may have the job. */
  mayBeBilled: boolean;
  isErased: boolean;
  steps: FinishedStep[];
  /** The handlers that finished before the others, or through `ctx.transaction`. A key's only one has no name. */
  finishedHandlers: { name: string | null; finishedAt: Date }[];
  /** The last 20, oldest first. */
  failures: FailedAttempt[];
}

const toDate = (ms: number | null | undefined): Date | null => (ms == null ? null : new Date(ms));

export function toItem(row: Row): InboxItem {
  const { key, kind, state, source, attempts } = row;
  return {
    key,
    kind,
    state,
    type: row.type as EventType | null,
    source,
    attempts,
    lastError: row.error,
    receivedAt: new Date(row.receivedAt),
    nextAttemptAt: state === 'running' ? null : toDate(row.dueAt),
    endedAt: toDate(row.endedAt),
    linkedKey: row.link,
  };
}

export function toEntry(row: StoredRow): InboxEntry {
  const { kind, type, body } = row;
  const { failures = [], submittedAt } = parseHistory(row.history);
  const records = (prefix: string) =>
    row.steps
      .filter(({ name }) => name.startsWith(prefix))
      .map(({ name, result, finishedAt }) => {
        return {
          name: name.slice(prefix.length),
          result: parseStepResult(result).value,
          finishedAt: new Date(finishedAt),
        };
      });
  return {
    ...toItem(row),
    event: readEvent(row),
    rawBody: type === null ? undefined : (body ?? undefined),
    request: kind === 'submission' ? readRequest(body) : undefined,
    meta: parseJson(row.meta),
    submittedAt: toDate(kind === 'submission' ? row.receivedAt : submittedAt),
    expectedAt: toDate(row.expectedAt),
    handledAt: kind === 'event' && row.state === 'done' ? toDate(row.endedAt) : null,
    mayBeBilled: row.sentAt !== null,
    isErased: row.isErased,
    steps: records(STEP_PREFIX),
    finishedHandlers: records(HANDLER_PREFIX).map(({ name, finishedAt }) => ({
      name: name || null,
      finishedAt,
    })),
    failures: failures.map((failure) => ({ ...failure, at: new Date(failure.at) })),
  };
}
