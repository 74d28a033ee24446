import { SumeError } from '../errors.js';
import { isRecord } from '../support/check.js';
import { classify, type Family, type Identity } from './classify.js';
import type {
  Artifact,
  Job,
  JobEnvelope,
  JobError,
  JsonObject,
  RunEnvelope,
  RunReceipt,
} from './envelope.js';
import { isPlainId, keyOf, sha256, splitKey } from './key.js';
import { requireRawBody } from './raw-body.js';

export const EVENT_TYPES = [
  'job.completed',
  'job.failed',
  'job.canceled',
  'job.unknown',
  'run.completed',
  'run.failed',
  'run.canceled',
  'run.skipped',
  'run.unknown',
  'other.unknown',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];
export type EventSource = 'webhook' | 'poll' | 'submit';
export type HandlerKey = EventType | Family | 'fallback';

interface Details {
  job: { artifacts: Artifact[]; error: JobError | null } & (
    | { source: 'webhook'; body: JobEnvelope }
    | { source: 'poll' | 'submit'; body: Job }
  );
  run: { source: 'webhook'; body: RunEnvelope } | { source: 'poll'; body: RunReceipt };
  other: { source: 'webhook'; body: JsonObject };
}

type EventOfType<T> = T extends `${infer F extends Family}.${infer Status}`
  ? { key: string; id: string; type: T; family: F; status: Status; receivedAt: Date } & Details[F]
  : never;

/** The events that a handler key can receive. */
export type SumeEvent<K extends HandlerKey = 'fallback'> = EventOfType<
  K extends 'fallback' ? EventType : Extract<EventType, K | `${K}.${string}`>
>;

const utf8 = new TextDecoder();

/** The JSON object in `bytes`, if they hold one. The parser's error is dropped, as it quotes the body. */
export function parseObject(bytes: Uint8Array | string): JsonObject | undefined {
  try {
    const parsed: unknown = JSON.parse(utf8.decode(typeof bytes === 'string' ? Buffer.from(bytes) : bytes));
    return isRecord(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

function requireObject(bytes: Uint8Array | string): JsonObject {
  const body = parseObject(bytes);
  if (!body) throw new SumeError('body_invalid', 'The body is not a JSON object.');
  return body;
}

/**
 * An event whose ending cannot be read gets a key of its own for each name and status, so that it
 * neither closes an expectation nor makes the real ending a duplicate.
 */
function eventKey({ family, id, status }: Identity, body: JsonObject): string {
  if (status !== 'unknown' || family === 'other') return keyOf(family, id);
  const words = [body.event, body.status, isRecord(body.payload) && body.payload.status];
  const texts = words.map((word) => (typeof word === 'string' ? word : null));
  return keyOf(family, `${id}~${sha256(JSON.stringify(texts)).slice(0, 8)}`);
}

export function toEvent(
  identity: Identity,
  source: EventSource,
  body: JsonObject,
  receivedAt: Date,
  key = eventKey(identity, body),
): SumeEvent {
  const { family, id, status } = identity;
  const type = `${family}.${status}`;
  const event = { key, id, type, family, status, source, receivedAt, body };
  if (family !== 'job') return event as SumeEvent;
  const output = source === 'webhook' ? body.payload : body.result;
  const artifacts = isRecord(output) && Array.isArray(output.artifacts) ? output.artifacts : [];
  return { ...event, artifacts, error: isRecord(body.error) ? body.error : null } as SumeEvent;
}

/** Reads a webhook's body. It does not check the signature. */
export function parseEvent(bytes: Uint8Array | string, receivedAt = new Date()): SumeEvent {
  requireRawBody(bytes);
  const body = requireObject(bytes);
  return toEvent(classify(body, bytes), 'webhook', body, receivedAt);
}

/** Rebuilds a stored event under the key and type that it was stored with. Throws if it has none. */
export function restoreEvent(row: {
  key: string;
  type: string | null;
  source: EventSource | null;
  body: Uint8Array | null;
  receivedAt: number;
}): SumeEvent {
  const { key, type, source } = row;
  if (type === null || source === null || row.body === null)
    throw new SumeError('body_invalid', 'No event is stored under this key.');
  const body = requireObject(row.body);
  const { family, id: keyed } = splitKey(key);
  const status = type.slice(family.length + 1);
  const hashedId = () => (source === 'submit' ? body.id : classify(body, row.body ?? '').id);
  const plainId = status === 'unknown' ? keyed.replace(/~[0-9a-f]{8}$/, '') : keyed;
  const identity = { family, id: isPlainId(keyed) ? plainId : hashedId(), status } as Identity;
  return toEvent(identity, source, body, new Date(row.receivedAt), key);
}

/** The same, but nothing for a row that has no event or whose body has been damaged. */
export function readEvent(row: Parameters<typeof restoreEvent>[0]): SumeEvent | undefined {
  try {
    return row.type === null || row.body === null ? undefined : restoreEvent(row);
  } catch {
    return undefined;
  }
}
