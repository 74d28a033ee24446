import { useEffect, useRef, useState } from 'preact/hooks';
import type { Action } from '../wire.js';
import { apply, type Target } from './client.js';
import { absolute, items } from './format.js';
import { Modal } from './modal.js';

export interface Request {
  action: Action;
  target: Target;
}

const WORDS = {
  retry: {
    verb: 'Retry',
    past: 'Retried',
    effect: 'Events get a full set of attempts, and expectations are polled again.',
  },
  discard: {
    verb: 'Discard',
    past: 'Discarded',
    effect: 'A discarded event is never handled, even if Sume sends it again. This cannot be undone.',
  },
};

function describe(target: Target): string {
  if ('keys' in target) return target.keys.length === 1 ? `${target.keys[0]}` : '';
  const { since, ...rest } = target.query;
  const parts = Object.entries({ ...rest, since: since && absolute(since) }).filter(([, value]) => value);
  return parts.map(([name, value]) => `${name}: ${value}`).join('\n');
}

/** Asks first, unless it only retries rows that are on screen. Then it shows progress, and can be stopped. */
export function ActionDialog({ action, target, onEnd }: Request & { onEnd(report?: string): void }) {
  const { verb, past, effect } = WORDS[action];
  const [isConfirmed, setConfirmed] = useState(action === 'retry' && 'keys' in target);
  const [changed, setChanged] = useState(0);
  const [failure, setFailure] = useState('');
  const isStopped = useRef(false);

  async function run() {
    let total = 0;
    try {
      for await (const step of apply(action, target)) {
        total += step;
        setChanged(total);
        if (isStopped.current) break;
      }
      onEnd(`${past} ${items(total)}${isStopped.current ? ', then stopped' : ''}.`);
    } catch (error) {
      setFailure((error as Error).message);
      // The dialog may have been closed, and a failure must not go unseen.
      if (isStopped.current) onEnd(`${past} ${items(total)}. ${(error as Error).message}`);
    }
  }

  useEffect(() => {
    if (isConfirmed) void run();
  }, [isConfirmed]);

  function leave() {
    if (isConfirmed && !failure) isStopped.current = true;
    else onEnd(failure ? `${past} ${items(changed)} before the failure.` : undefined);
  }

  const title = `${verb} ${'keys' in target ? items(target.keys.length) : 'everything that matches'}`;
  const subject = describe(target);
  return (
    <Modal class="confirm" label={title} onClose={leave}>
      <h2>{isConfirmed ? title : `${title}?`}</h2>
      {subject && <pre>{subject}</pre>}
      {!isConfirmed && <p>{effect} Running and done events are left alone.</p>}
      {isConfirmed && (
        <p aria-busy={!failure}>
          {past} {items(changed)} so far.
        </p>
      )}
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      <footer>
        <button type="button" onClick={leave}>
          {failure ? 'Close' : isConfirmed ? 'Stop' : 'Cancel'}
        </button>
        {!isConfirmed && (
          <button
            type="button"
            class={action === 'retry' ? 'primary' : 'danger'}
            onClick={() => setConfirmed(true)}
          >
            {verb}
          </button>
        )}
      </footer>
    </Modal>
  );
}
