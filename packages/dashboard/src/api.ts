import type { BulkAction, BulkQuery, Health, Inbox, InboxItem, InboxQuery } from '@org/sume-core';
import {
  ACTIONABLE,
  artifactLinks,
  ERASE_EFFECT,
  EVENT_TYPES,
  meaningOf,
  namesOf,
  whyNoBody,
} from '@org/sume-core/adapter';
import { failure, json, type Reply, reply } from './replies.js';
import type { Preview } from './wire.js';

const PREVIEW_BYTES = 64 * 1024;
/** A health check writes to the store, so all open pages share one for this long. */
const HEALTH_SHARED_MS = 1_000;

export interface Call {
  method: 'GET' | 'POST';
  answer(inbox: Inbox, params: URLSearchParams): Promise<Reply>;
}

/** Core checks each value. */
function toQuery(params: URLSearchParams): InboxQuery {
  const names = ['type', 'search', 'since', 'until', 'cursor'];
  return Object.fromEntries([
    ...names.map((name) => [name, params.get(name) || undefined]),
    ['state', (params.get('state') || undefined)?.split(',')],
  ]);
}

const toBulkQuery = (params: URLSearchParams): BulkQuery => ({
  ...toQuery(params),
  asOf: params.get('asOf') ? Number(params.get('asOf')) : undefined,
});

function preview(bytes: Uint8Array): Preview {
  // Streaming holds back a character that the cut has split.
  const text = new TextDecoder().decode(bytes.subarray(0, PREVIEW_BYTES), { stream: true });
  return { text, bytes: bytes.length, isCut: bytes.length > PREVIEW_BYTES };
}

const previewJson = (value: unknown) =>
  value === undefined ? null : preview(Buffer.from(JSON.stringify(value)));

const described = (item: InboxItem) => ({
  ...item,
  names: namesOf(item),
  isActionable: ACTIONABLE.includes(item.state),
});

const checks = new WeakMap<Inbox, { health: Promise<Health>; at: number }>();

async function status(inbox: Inbox): Promise<Reply> {
  let check = checks.get(inbox);
  if (!check || performance.now() - check.at > HEALTH_SHARED_MS) {
    check = { health: inbox.health(), at: performance.now() };
    checks.set(inbox, check);
  }
  const { problems, refusals } = await check.health;
  return json({ name: inbox.name, store: inbox.storeLabel, problems, refusals });
}

async function overview(inbox: Inbox): Promise<Reply> {
  const [backlog, activity] = await Promise.all([inbox.backlog(), inbox.activity()]);
  return json({ ...backlog, activity, types: EVENT_TYPES });
}

async function list(inbox: Inbox, params: URLSearchParams): Promise<Reply> {
  const { items, cursor } = await inbox.list({
    ...toQuery(params),
    limit: Number(params.get('limit') ?? 50),
  });
  return json({ items: items.map(described), cursor });
}

async function entry(inbox: Inbox, params: URLSearchParams): Promise<Reply> {
  const items = await inbox.find(params.get('key') ?? '');
  if (items.length > 1) {
    const keys = items.map(({ key }) => key).sort();
    return failure(409, 'ambiguous', `That id is ambiguous. Use a key: ${keys.join(' or ')}.`);
  }
  const [item] = items;
  const found = item && (await inbox.get(item.key));
  if (!found) return failure(404, 'not_found', 'Nothing in this inbox has that key, id or idempotency key.');
  const { event: _event, steps: _steps, failures: _failures, rawBody, request, meta, ...rest } = found;
  return json({
    ...described(rest),
    meaning: meaningOf(found),
    timeline: await inbox.timeline(found),
    artifacts: artifactLinks(found),
    endpoint: request?.endpoint ?? null,
    body: rawBody ? preview(rawBody) : previewJson(request?.body),
    whyNoBody: whyNoBody(found),
    meta: previewJson(meta),
    eraseEffect: found.isErased || found.state === 'running' ? null : ERASE_EFFECT,
  });
}

async function download(inbox: Inbox, params: URLSearchParams): Promise<Reply> {
  const found = await inbox.get(params.get('key') ?? '');
  const content = found?.request ? JSON.stringify(found.request.body) : found?.rawBody;
  if (!content) return failure(404, 'not_found', 'No body is stored under that key.');
  return reply(200, 'application/octet-stream', content, { 'content-disposition': 'attachment' });
}

async function erase(inbox: Inbox, params: URLSearchParams): Promise<Reply> {
  if (await inbox.erase(params.get('key') ?? '')) return json({ changed: 1 });
  return failure(409, 'not_erased', 'It is running, or is not in this inbox. Try again when it has ended.');
}

/** Counting and changing, each by keys and by a filter. */
function bulkCalls(action: BulkAction): [string, Call][] {
  const byKeys = (params: URLSearchParams): BulkQuery => ({ keys: params.getAll('key') });
  return Object.entries({ '': byKeys, '-matching': toBulkQuery }).flatMap(
    ([suffix, read]): [string, Call][] => [
      [
        `count-${action}${suffix}`,
        {
          method: 'GET',
          answer: async (inbox, params) => json(await inbox.countMatching(action, read(params))),
        },
      ],
      [
        `${action}${suffix}`,
        {
          method: 'POST',
          answer: async (inbox, params) => json(await inbox.changeMatching(action, read(params))),
        },
      ],
    ],
  );
}

/** Arguments come in the query string and never in a body, so the app's parsers cannot matter. */
export const CALLS = new Map<string, Call>([
  ['status', { method: 'GET', answer: status }],
  ['overview', { method: 'GET', answer: overview }],
  ['list', { method: 'GET', answer: list }],
  [
    'verdict',
    { method: 'GET', answer: async (inbox, params) => json(await inbox.explainSearch(toQuery(params))) },
  ],
  ['entry', { method: 'GET', answer: entry }],
  ['download', { method: 'GET', answer: download }],
  ['erase', { method: 'POST', answer: erase }],
  ...bulkCalls('retry'),
  ...bulkCalls('discard'),
]);
