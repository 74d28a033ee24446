import { useEffect, useRef, useState } from 'preact/hooks';
import { ActionDialog, type Request } from './actions.js';
import { getOverview, getStatus } from './client.js';
import { Detail } from './detail.js';
import { Filters } from './filters.js';
import { List } from './list.js';
import { Problems } from './problems.js';
import { Alert } from './states.js';
import { Summary } from './summary.js';
import { useLive } from './use-live.js';
import { linkTo, useView } from './view.js';

/** A popover, because nothing else is drawn above an open dialog. */
function Toast({ text }: { text: string }) {
  const ref = useRef<HTMLParagraphElement>(null);
  useEffect(() => ref.current?.showPopover(), []);
  return (
    <p ref={ref} class="toast" popover="manual">
      {text}
    </p>
  );
}

export function App() {
  const [view, navigate] = useView();
  const [revision, setRevision] = useState(0);
  const [request, setRequest] = useState<Request>();
  const [report, setReport] = useState('');
  const status = useLive({ id: 'status', revision, load: getStatus });
  const overview = useLive({ id: 'overview', revision, load: getOverview });
  const error = overview.error ?? status.error;
  const isLive = !error && !!overview.data;

  function refresh(text = '') {
    setReport(text);
    setRevision((old) => old + 1);
  }

  function endRequest(text?: string) {
    setRequest(undefined);
    if (text) refresh(text);
  }

  return (
    <>
      <header class="masthead">
        <img src="?file=icon" alt="" width="28" height="28" />
        <div>
          <h1>Sume webhooks</h1>
          <p class="note">{status.data && `Inbox "${status.data.name}" in ${status.data.store}`}</p>
        </div>
        <span class="label" data-state={error ? 'dead' : isLive ? 'done' : 'pending'}>
          {error ? 'Out of date' : isLive ? 'Live' : 'Connecting'}
        </span>
        <button type="button" onClick={() => refresh()}>
          Refresh
        </button>
      </header>
      <main data-stale={!!error}>
        <Alert text={error && `${error} What is shown below may be old. The page keeps trying.`} />
        {status.data && <Problems {...status.data} />}
        <Summary overview={overview.data} view={view} navigate={navigate} />
        <section class="card" id="list" aria-label="Events, expectations and submissions">
          <Filters view={view} navigate={navigate} types={overview.data?.types ?? []} />
          <List
            key={linkTo({ ...view, key: '', pages: '' })}
            view={view}
            navigate={navigate}
            revision={revision}
            onRequest={setRequest}
          />
        </section>
      </main>
      {view.key && (
        <Detail
          view={view}
          revision={revision}
          onRequest={setRequest}
          onReport={refresh}
          onClose={() => navigate({ key: '' })}
        />
      )}
      {request && <ActionDialog {...request} onEnd={endRequest} />}
      <div role="status">{report && <Toast key={revision} text={report} />}</div>
    </>
  );
}
