import { useEffect, useState } from 'preact/hooks';
import type { Request } from './actions.js';
import { getPage, type Listing, type Target } from './client.js';
import { count } from './format.js';
import { Alert } from './states.js';
import { Table } from './table.js';
import { useLive } from './use-live.js';
import { isFiltered, type Navigate, NO_FILTER, toQuery, type View } from './view.js';

interface Props {
  view: View;
  navigate: Navigate;
  revision: number;
  onRequest(request: Request): void;
}

function Empty({ view }: { view: View }) {
  const [title, advice] = view.pages
    ? ['Nothing is left on this page', 'Its rows have changed state. Newer pages may still have some.']
    : isFiltered(view)
      ? ['Nothing matches', 'Try a wider filter, or a whole id or idempotency key.']
      : ['No events yet', 'They appear here as they arrive.'];
  return (
    <p class="empty">
      <strong>{title}</strong>
      {advice}
    </p>
  );
}

/** The pages of one filter. */
export function List({ view, navigate, revision, onRequest }: Props) {
  const [picked, setPicked] = useState<string[]>([]);
  const cursors = view.pages ? view.pages.split('.') : [];
  const start = cursors.at(-1) ?? '';
  const query = toQuery(view);
  const { data, error, isLoading } = useLive<Listing>({
    id: start,
    revision,
    isCostly: !!(query.search || query.type),
    load: (signal, onPartial) =>
      getPage({ ...toQuery(view), until: pinnedUntil() }, start, signal, onPartial),
  });
  const rows = data?.items ?? [];
  const actionable = rows.filter((row) => row.isActionable).map((row) => row.key);
  const keys = actionable.filter((key) => picked.includes(key));
  useEffect(() => setPicked([]), [start, revision]);
  useEffect(() => {
    if (keys.length < picked.length) setPicked((old) => old.filter((key) => actionable.includes(key)));
  });

  /** While rows are ticked, new arrivals must not push them off the page. */
  function pinnedUntil(): string {
    const newest = Math.max(...rows.map((row) => Date.parse(row.receivedAt)));
    return keys.length > 0 ? new Date(newest + 1).toJSON() : '';
  }

  function turnTo(pages: string[]) {
    navigate({ pages: pages.join('.') });
    document.getElementById('list')?.scrollIntoView();
  }

  const older = isLoading ? null : data?.cursor;
  const verdict = data?.verdict;
  const isHidden = !!verdict?.hidden.length;
  const canMatchMore = !view.state && !!(start || data?.cursor);
  const canActOnAll = isFiltered(view) && rows.length > 0 && (actionable.length > 0 || canMatchMore);
  const target: Target | undefined = keys.length > 0 ? { keys } : canActOnAll ? { query } : undefined;
  const scope = keys.length > 0 ? 'selected' : 'all matching';

  function status(): string {
    if (isLoading) return data ? 'Searching older events…' : 'Loading…';
    if (keys.length > 0) return `${count(keys.length)} selected`;
    return `${count(rows.length)} shown, newest first`;
  }

  return (
    <>
      <div class="toolbar" data-selecting={keys.length > 0}>
        <span aria-busy={isLoading}>{status()}</span>
        {target && (
          <>
            <button type="button" class="primary" onClick={() => onRequest({ action: 'retry', target })}>
              Retry {scope}
            </button>
            <button type="button" class="danger" onClick={() => onRequest({ action: 'discard', target })}>
              Discard {scope}
            </button>
          </>
        )}
      </div>
      <Alert text={error} />
      {verdict?.message && (
        <p class="verdict">
          <span>
            {verdict.message}
            {!verdict.isExact && rows.length > 0 && ' These are near matches: a key or an error contains it.'}
          </span>
          {isHidden && (
            <button type="button" onClick={() => navigate({ ...NO_FILTER, search: view.search })}>
              Remove the filter
            </button>
          )}
        </p>
      )}
      {rows.length > 0 && (
        <Table
          items={rows}
          view={view}
          isNear={verdict?.isExact === false}
          selected={keys}
          onSelect={setPicked}
        />
      )}
      {rows.length === 0 && !isLoading && !error && !isHidden && <Empty view={view} />}
      <nav class="pager" aria-label="Pages">
        <span>Page {cursors.length + 1}</span>
        <button type="button" aria-disabled={!start} onClick={() => start && turnTo(cursors.slice(0, -1))}>
          Newer
        </button>
        <button type="button" aria-disabled={!older} onClick={() => older && turnTo([...cursors, older])}>
          Older
        </button>
      </nav>
    </>
  );
}
