import type { BulkAction, BulkStep, SearchVerdict } from '@org/sume-core';
import { ACTION_HEADER, type Entry, type Overview, type Page, type Status, TIME_HEADER } from '../wire.js';
import { setClock } from './clock.js';

export const PAGE_SIZE = 50;
/** Keeps a request line well below the 8 kB that proxies allow, and a request below 500 keys. */
const MAX_QUERY_LENGTH = 3_000;
/** A health check takes up to four seconds to find that the store is down. */
const READ_TIMEOUT_MS = 5_000;
/** For a search, which may read the whole store, and for a bulk action. */
const SLOW_TIMEOUT_MS = 30_000;

export type Query = Record<'state' | 'type' | 'search' | 'since', string> & { until?: string; asOf?: string };

/** Everything that matches a query, or the given keys. */
export type Target = { query: Query } | { keys: string[] };

type Params = Record<string, string> | URLSearchParams;

/** The server refused the request, so nothing was changed. After any other error, something may have been. */
export class Refusal extends Error {}

// Not relative: `fetch` refuses a base URL that holds a user name and password.
export const urlOf = (api: string, params: Params = {}): string =>
  `${location.origin}${location.pathname}?api=${api}&${new URLSearchParams(params)}`;

async function call<T>(url: string, init: RequestInit, timeoutMs = READ_TIMEOUT_MS): Promise<T> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = init.signal ? AbortSignal.any([init.signal, timeout]) : timeout;
  const fail = (message: string) => (): never => {
    throw new Error(
      timeout.aborted ? `The app or its store did not answer within ${timeoutMs / 1000} s.` : message,
    );
  };
  const response = await fetch(url, { ...init, signal }).catch(fail('The server cannot be reached.'));
  if (response.headers.has(TIME_HEADER)) setClock(Number(response.headers.get(TIME_HEADER)));
  const body = await response
    .json()
    .catch(fail(`Something other than the dashboard answered (${response.status}). Reload the page.`));
  if (response.ok) return body;
  throw new (response.status < 500 ? Refusal : Error)(
    body.message ?? `The server answered ${response.status}.`,
  );
}

const post = <T>(api: string, params: Params) =>
  call<T>(urlOf(api, params), { method: 'POST', headers: { [ACTION_HEADER]: '1' } }, SLOW_TIMEOUT_MS);

export const getStatus = (signal: AbortSignal) => call<Status>(urlOf('status'), { signal });

export const getOverview = (signal: AbortSignal) => call<Overview>(urlOf('overview'), { signal });

export const getEntry = (key: string, signal: AbortSignal) =>
  call<Entry>(urlOf('entry', { key }), { signal });

export const erase = (key: string) => post('erase', { key });

export type Listing = Page & { verdict: SearchVerdict | undefined };

/** Fills a page. A search reads the store in parts, and reports what it has after each. */
export async function getPage(
  query: Query,
  start: string,
  signal: AbortSignal,
  onPartial: (page: Listing) => void,
): Promise<Listing> {
  const verdict = query.search ? await call<SearchVerdict>(urlOf('verdict', query), { signal }) : undefined;
  const timeoutMs = verdict?.isExact === false ? SLOW_TIMEOUT_MS : READ_TIMEOUT_MS;
  let page: Listing = { items: [], cursor: start, verdict };
  if (verdict) onPartial(page);
  for (;;) {
    const params = { ...query, cursor: page.cursor ?? '', limit: `${PAGE_SIZE - page.items.length}` };
    const { items, cursor } = await call<Page>(urlOf('list', params), { signal }, timeoutMs);
    page = { items: [...page.items, ...items], cursor, verdict };
    if (cursor === null || page.items.length >= PAGE_SIZE) return page;
    onPartial(page);
  }
}

/** Covers a target one request at a time. */
async function* steps<T extends BulkStep>(
  api: string,
  target: Target,
  send: (api: string, params: Params) => Promise<T>,
): AsyncGenerator<T & { isLast: boolean }> {
  if ('query' in target) {
    for (let params = { ...target.query, cursor: '' }; ; ) {
      const step = await send(`${api}-matching`, params);
      yield { ...step, isLast: step.cursor === null };
      if (step.cursor === null) return;
      params = { ...params, asOf: `${step.asOf}`, cursor: step.cursor };
    }
  }
  let batch = new URLSearchParams();
  for (const key of target.keys) {
    const isLast = key === target.keys.at(-1);
    batch.append('key', key);
    if (`${batch}`.length < MAX_QUERY_LENGTH && !isLast) continue;
    yield { ...(await send(api, batch)), isLast };
    batch = new URLSearchParams();
  }
}

export const countSteps = (action: BulkAction, target: Target, signal: AbortSignal) =>
  steps(`count-${action}`, target, (api, params) =>
    call<BulkStep>(urlOf(api, params), { signal }, SLOW_TIMEOUT_MS),
  );

export const changeSteps = (action: BulkAction, target: Target) =>
  steps(action, target, post<BulkStep & { changed: number }>);
