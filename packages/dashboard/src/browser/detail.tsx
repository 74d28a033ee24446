import type { BulkAction } from '@org/sume-core';
import { useState } from 'preact/hooks';
import type { Entry } from '../wire.js';
import type { Request } from './actions.js';
import { getEntry, urlOf } from './client.js';
import { EraseDialog } from './erase.js';
import { absolute, relative } from './format.js';
import { Json } from './json.js';
import { Modal } from './modal.js';
import { Alert, Badge } from './states.js';
import { useLive } from './use-live.js';
import { linkTo, type View } from './view.js';

interface Props {
  view: View;
  revision: number;
  onRequest(request: Request): void;
  onReport(report: string): void;
  onClose(): void;
}

const moment = (time: string | null) => time && `${absolute(time)} (${relative(time)})`;

function Facts({ entry, view }: { entry: Entry; view: View }) {
  const { names, linkedKey, kind } = entry;
  const facts = [
    ['Type', entry.type],
    ['Endpoint', entry.endpoint],
    [
      { event: 'Submission', submission: 'Job', onDead: 'About' }[kind],
      linkedKey && <a href={linkTo({ ...view, key: linkedKey })}>{linkedKey}</a>,
    ],
    [names.time, moment(entry.receivedAt)],
    [`${names.attempt}s`, entry.attempts],
    [`Next ${names.attempt.toLowerCase()}`, moment(entry.nextAttemptAt)],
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

const Timeline = ({ timeline }: Pick<Entry, 'timeline'>) => (
  <section>
    <h3>Timeline</h3>
    <ol class="timeline" aria-label="Timeline">
      {timeline.map(({ at, text, error }, index) => (
        <li key={index} class={error === null ? undefined : 'failed'}>
          <strong>{text}</strong> {at && <time dateTime={at}>{absolute(at)}</time>}
          {error !== null && <pre>{error}</pre>}
        </li>
      ))}
    </ol>
  </section>
);

function Contents({ entry }: { entry: Entry }) {
  const { key, lastError, artifacts, meta, body } = entry;
  return (
    <>
      {lastError !== null && entry.state !== 'done' && (
        <section>
          <h3>Last error</h3>
          <pre class="problem">{lastError}</pre>
        </section>
      )}
      <Timeline timeline={entry.timeline} />
      {artifacts.length > 0 && (
        <section>
          <h3>Artifacts</h3>
          {artifacts.map(({ label, url }, index) => (
            <p key={index} class="artifact">
              <span class="tag">{label}</span>{' '}
              <a href={url} target="_blank" rel="noreferrer">
                {url}
              </a>
            </p>
          ))}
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
        {body ? <Json {...body} /> : <p class="note">{entry.whyNoBody}</p>}
      </section>
    </>
  );
}

export function Detail({ view, revision, onRequest, onReport, onClose }: Props) {
  const { data: entry, error } = useLive({
    id: view.key,
    revision,
    load: (signal) => getEntry(view.key, signal),
  });
  const [erasing, setErasing] = useState<{ entryKey: string; effect: string }>();
  const key = entry?.key ?? view.key;
  const effect = entry?.eraseEffect;
  const request = (action: BulkAction) => onRequest({ action, target: { keys: [key] } });

  function endErasing(report?: string) {
    setErasing(undefined);
    if (report) onReport(report);
  }

  return (
    <>
      <Modal class="drawer" label="Details" onClose={onClose}>
        <header>
          <h2>{key}</h2>
          <button type="button" onClick={onClose}>
            Close
          </button>
        </header>
        <Alert text={error} />
        {entry && (
          <>
            <div class="standing">
              <span aria-live="polite">
                <Badge state={entry.state} /> {entry.meaning}
              </span>
              {entry.isActionable && (
                <>
                  <button type="button" class="primary" onClick={() => request('retry')}>
                    Retry
                  </button>
                  <button type="button" class="danger" onClick={() => request('discard')}>
                    Discard
                  </button>
                </>
              )}
              {effect && (
                <button type="button" class="danger" onClick={() => setErasing({ entryKey: key, effect })}>
                  Erase
                </button>
              )}
            </div>
            <Facts entry={entry} view={view} />
            <Contents entry={entry} />
          </>
        )}
      </Modal>
      {erasing && <EraseDialog {...erasing} onEnd={endErasing} />}
    </>
  );
}
