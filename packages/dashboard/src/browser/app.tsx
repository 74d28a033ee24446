import { useState } from 'preact/hooks';
import { ActionDialog, type Request } from './actions.js';
import { getOverview } from './client.js';
import { Detail } from './detail.js';
import { Filters } from './filters.js';
import { List } from './list.js';
import { Summary } from './summary.js';
import { useLive } from './use-live.js';
import { linkTo, useView } from './view.js';

export function App() {
  const [view, navigate] = useView();
  const [revision, setRevision] = useState(0);
  const [request, setRequest] = useState<Request>();
  const [report, setReport] = useState('');
  const overview = useLive({ id: 'overview', revision, load: getOverview });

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
        <h1>Sume webhooks</h1>
        <span class="label" data-state={overview.error ? 'dead' : 'done'} title={overview.error}>
          {overview.error ? 'Out of date' : 'Live'}
        </span>
        <button type="button" onClick={() => refresh()}>
          Refresh
        </button>
      </header>
      <main>
        <Summary overview={overview.data} selected={view.state} navigate={navigate} />
        <section class="card" aria-label="Events and expectations">
          <Filters view={view} navigate={navigate} types={overview.data?.types ?? []} />
          <List key={linkTo({ ...view, key: '' })} view={view} revision={revision} onRequest={setRequest} />
        </section>
      </main>
      {view.key && (
        <Detail
          entryKey={view.key}
          revision={revision}
          onRequest={setRequest}
          onClose={() => navigate({ key: '' })}
        />
      )}
      {request && <ActionDialog {...request} onEnd={endRequest} />}
      <div role="status">
        {report && (
          <p key={revision} class="toast">
            {report}
          </p>
        )}
      </div>
    </>
  );
}
