import type { Inbox, InboxQuery } from '@org/sume-core';
import { EVENT_TYPES } from '@org/sume-core/adapter';
import { failure, json, type Reply, reply } from './replies.js';
import { ACTIONABLE, type Outcome, type Preview } from './wire.js';

const PREVIEW_BYTES = 64 * 1024;
/** One request changes no more than this, so that none outlasts a proxy's timeout. */
const BULK_STEP = 1_000;

export interface Call {
  method: 'GET' | 'POST';
  answer(inbox: Inbox, params: URLSearchParams): Promise<Reply>;
}

type Change = 'retryMany' | 'discardMany';

/** Core checks each value. */
function toQuery(params: URLSearchParams): InboxQuery {
  const names = ['state', 'type', 'search', 'since', 'cursor'];
  return Object.fromEntries(names.map((name) => [name, params.get(name) || undefined]));
}

function preview(bytes: Uint8Array): Preview {
  // Streaming holds back a character that the cut has split.
  const text = new TextDecoder().decode(bytes.subarray(0, PREVIEW_BYTES), { stream: true });
  return { text, bytes: bytes.length, isCut: bytes.length > PREVIEW_BYTES };
}

async function overview(inbox: Inbox): Promise<Reply> {
  const [backlog, activity] = await Promise.all([inbox.backlog(), inbox.activity()]);
  return json({ ...backlog, activity, types: EVENT_TYPES });
}

async function list(inbox: Inbox, params: URLSearchParams): Promise<Reply> {
  return json(await inbox.list({ ...toQuery(params), limit: Number(params.get('limit') ?? 50) }));
}

async function entry(inbox: Inbox, params: URLSearchParams): Promise<Reply> {
  const found = await inbox.get(params.get('key') ?? '');
  if (!found) return failure(404, 'not_found', 'Nothing in this inbox has that key.');
  const { event: _parsed, rawBody, meta, ...item } = found;
  return json({
    ...item,
    body: rawBody ? preview(rawBody) : null,
    meta: meta === undefined ? null : preview(Buffer.from(JSON.stringify(meta))),
  });
}

async function download(inbox: Inbox, params: URLSearchParams): Promise<Reply> {
  const bytes = (await inbox.get(params.get('key') ?? ''))?.rawBody;
  if (!bytes) return failure(404, 'not_found', 'No body is stored under that key.');
  return reply(200, 'application/octet-stream', bytes, { 'content-disposition': 'attachment' });
}

const changeKeys = (change: Change): Call => ({
  method: 'POST',
  async answer(inbox, params) {
    return json({ changed: await inbox[change](params.getAll('key')), cursor: null } satisfies Outcome);
  },
});

const changeMatching = (change: Change): Call => ({
  method: 'POST',
  async answer(inbox, params) {
    const query = toQuery(params);
    // Skipping finished rows spares a scan, but not in a search: hiding a finished row that has the
    // very id would widen the search to every id that contains it.
    const state = query.state ?? (query.search ? undefined : ACTIONABLE);
    const { items, cursor } = await inbox.list({ ...query, state, limit: BULK_STEP });
    const keys = items.filter((item) => ACTIONABLE.includes(item.state)).map((item) => item.key);
    return json({ changed: await inbox[change](keys), cursor } satisfies Outcome);
  },
});

/** Arguments come in the query string and never in a body, so the app's parsers cannot matter. */
export const CALLS = new Map<string, Call>([
  ['overview', { method: 'GET', answer: overview }],
  ['list', { method: 'GET', answer: list }],
  ['entry', { method: 'GET', answer: entry }],
  ['download', { method: 'GET', answer: download }],
  ['retry', changeKeys('retryMany')],
  ['discard', changeKeys('discardMany')],
  ['retry-matching', changeMatching('retryMany')],
  ['discard-matching', changeMatching('discardMany')],
]);
