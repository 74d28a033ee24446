import { ACTION_HEADER, type Action, type Entry, type Outcome, type Overview, type Page } from '../wire.js';

export const PAGE_SIZE = 50;
/** Keeps a request line well below the 8 kB that proxies allow. */
const MAX_QUERY_LENGTH = 3_000;

export type Query = Record<'state' | 'type' | 'search' | 'since', string>;

/** Everything that matches a query, or the given keys. */
export type Target = { query: Query } | { keys: string[] };

type Params = Record<string, string> | URLSearchParams;

// Not relative: `fetch` refuses a base URL that holds a user name and password.
export const urlOf = (api: string, params: Params = {}): string =>
  `${location.origin}${location.pathname}?api=${api}&${new URLSearchParams(params)}`;

async function call<T>(url: string, init: RequestInit): Promise<T> {
  const response = await fetch(url, init).catch(() => {
    throw new Error('The server cannot be reached.');
  });
  const body = await response.json().catch(() => {
    throw new Error(`Something other than the dashboard answered (${response.status}). Reload the page.`);
  });
  if (!response.ok) throw new Error(body.message ?? `The server answered ${response.status}.`);
  return body;
}

const post = (api: string, params: Params) =>
  call<Outcome>(urlOf(api, params), { method: 'POST', headers: { [ACTION_HEADER]: '1' } });

export const getOverview = (signal: AbortSignal) => call<Overview>(urlOf('overview'), { signal });

export const getEntry = (key: string, signal: AbortSignal) =>
  call<Entry>(urlOf('entry', { key }), { signal });

/** Fills a page. A search reads the store in stretches, and reports what it has after each. */
export async function getPage(
  query: Query,
  start: string,
  signal: AbortSignal,
  onPartial: (page: Page) => void,
): Promise<Page> {
  let page: Page = { items: [], cursor: start };
  for (;;) {
    const params = { ...query, cursor: page.cursor ?? '', limit: `${PAGE_SIZE - page.items.length}` };
    const { items, cursor } = await call<Page>(urlOf('list', params), { signal });
    page = { items: [...page.items, ...items], cursor };
    if (cursor === null || page.items.length >= PAGE_SIZE) return page;
    onPartial(page);
  }
}

/** Applies an action one request at a time, and yields how many each changed. */
export async function* apply(action: Action, target: Target): AsyncGenerator<number> {
  if ('query' in target) {
    for (let cursor: string | null = ''; cursor !== null; ) {
      const outcome: Outcome = await post(`${action}-matching`, { ...target.query, cursor });
      yield outcome.changed;
      cursor = outcome.cursor;
    }
    return;
  }
  let batch = new URLSearchParams();
  for (const key of target.keys) {
    batch.append('key', key);
    if (`${batch}`.length < MAX_QUERY_LENGTH && key !== target.keys.at(-1)) continue;
    yield (await post(action, batch)).changed;
    batch = new URLSearchParams();
  }
}
