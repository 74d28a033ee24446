import { useEffect, useState } from 'preact/hooks';
import { ACTIONABLE, type Page } from '../wire.js';
import type { Request } from './actions.js';
import { getPage, type Target } from './client.js';
import { count } from './format.js';
import { Table } from './table.js';
import { useLive } from './use-live.js';
import { toQuery, type View } from './view.js';

interface Props {
  view: View;
  revision: number;
  onRequest(request: Request): void;
}

/** The pages of one filter. */
export function List({ view, revision, onRequest }: Props) {
  const [cursors, setCursors] = useState<string[]>([]);
  const [picked, setPicked] = useState<string[]>([]);
  const start = cursors.at(-1) ?? '';
  const { data, error, isLoading } = useLive<Page>({
    id: start,
    revision,
    // Rows must not move while they are being picked.
    isPaused: picked.length > 0,
    load: (signal, onPartial) => getPage(toQuery(view), start, signal, onPartial),
  });
  useEffect(() => setPicked([]), [start, revision]);

  const rows = data?.items ?? [];
  const older = isLoading ? null : data?.cursor;
  const actionable = rows.filter((row) => ACTIONABLE.includes(row.state)).map((row) => row.key);
  const keys = actionable.filter((key) => picked.includes(key));
  const isFiltered = !!(view.state || view.type || view.search || view.hours);

  function findTarget(): Target | undefined {
    if (keys.length > 0) return { keys };
    if (!isFiltered || rows.length === 0) return undefined;
    // When every match is on screen, act on exactly those, and on nothing that has come since.
    if (!start && data?.cursor === null) return actionable.length > 0 ? { keys: actionable } : undefined;
    return view.state && actionable.length === 0 ? undefined : { query: toQuery(view) };
  }
  const target = findTarget();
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
      {error && (
        <p class="problem" role="alert">
          {error}
        </p>
      )}
      {rows.length > 0 && <Table items={rows} view={view} selected={keys} onSelect={setPicked} />}
      {rows.length === 0 && !isLoading && !error && (
        <p class="empty">
          <strong>{isFiltered ? 'Nothing matches' : 'No events yet'}</strong>
          {isFiltered ? 'Try a wider filter, or a whole job or run id.' : 'They appear here as they arrive.'}
        </p>
      )}
      <nav class="pager" aria-label="Pages">
        <span>Page {cursors.length + 1}</span>
        <button type="button" aria-disabled={!start} onClick={() => setCursors(cursors.slice(0, -1))}>
          Newer
        </button>
        <button type="button" aria-disabled={!older} onClick={() => older && setCursors([...cursors, older])}>
          Older
        </button>
      </nav>
    </>
  );
}
