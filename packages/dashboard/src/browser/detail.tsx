import { ACTIONABLE, type Action, type Entry } from '../wire.js';
import type { Request } from './actions.js';
import { getEntry, urlOf } from './client.js';
import { absolute, relative } from './format.js';
import { Json } from './json.js';
import { Modal } from './modal.js';
import { Badge, STATES } from './states.js';
import { useLive } from './use-live.js';

interface Props {
  entryKey: string;
  revision: number;
  onRequest(request: Request): void;
  onClose(): void;
}

const moment = (time: string | null) => time && `${absolute(time)} (${relative(time)})`;

function Facts({ entry }: { entry: Entry }) {
  const hasEvent = entry.type !== null;
  const facts = [
    ['Type', entry.type],
    ['Came by', entry.source],
    [hasEvent ? 'Received' : 'Expected since', moment(entry.receivedAt)],
    [hasEvent ? 'Attempts' : 'Polls', entry.attempts],
    [hasEvent ? 'Next attempt' : 'Next poll', moment(entry.nextAttemptAt)],
  ].filter(([, value]) => value !== null);
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Contents({ entry }: { entry: Entry }) {
  const { key, lastError, meta, body } = entry;
  return (
    <>
      {lastError !== null && (
        <section>
          <h3>Last error</h3>
          <pre class="problem">{lastError}</pre>
        </section>
      )}
      {meta && (
        <section>
          <h3>Meta</h3>
          <Json {...meta} />
        </section>
      )}
      <section>
        <header>
          <h3>Body</h3>
          {body && (
            <a href={urlOf('download', { key })} download={`${key}.json`}>
              Download
            </a>
          )}
        </header>
        {body ? (
          <Json {...body} />
        ) : (
          <p class="note">{entry.type ? 'The body has been pruned.' : 'No event has arrived.'}</p>
        )}
      </section>
    </>
  );
}

export function Detail({ entryKey, revision, onRequest, onClose }: Props) {
  const { data: entry, error } = useLive({
    id: entryKey,
    revision,
    load: (signal) => getEntry(entryKey, signal),
  });
  const request = (action: Action) => onRequest({ action, target: { keys: [entryKey] } });
  return (
    <Modal class="drawer" label="Details" onClose={onClose}>
      <header>
        <h2>{entryKey}</h2>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </header>
      {error && (
        <p class="problem" role="alert">
          {error}
        </p>
      )}
      {entry && (
        <>
          <div class="standing">
            <span aria-live="polite">
              <Badge state={entry.state} /> {STATES[entry.state].meaning}
            </span>
            {ACTIONABLE.includes(entry.state) && (
              <>
                <button type="button" class="primary" onClick={() => request('retry')}>
                  Retry
                </button>
                <button type="button" class="danger" onClick={() => request('discard')}>
                  Discard
                </button>
              </>
            )}
          </div>
          <Facts entry={entry} />
          <Contents entry={entry} />
        </>
      )}
    </Modal>
  );
}
