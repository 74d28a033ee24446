import type { BulkAction, State } from '@org/sume-core';
import { useEffect, useRef, useState } from 'preact/hooks';
import { changeSteps, Refusal, type Target } from './client.js';
import { absolute, count, items } from './format.js';
import { Modal } from './modal.js';
import { Alert, Badge } from './states.js';
import { useCount } from './use-count.js';

export interface Request {
  action: BulkAction;
  target: Target;
}

const WORDS = {
  retry: { verb: 'Retry', past: 'Retried' },
  discard: { verb: 'Discard', past: 'Discarded' },
};

/** These may still end well by themselves, so a discard by filter takes them only when asked to. */
const OPEN: State[] = ['pending', 'expected'];

function describe(target: Target): string {
  if ('keys' in target) return target.keys.length === 1 ? `${target.keys[0]}` : '';
  const { since, ...rest } = target.query;
  const parts = Object.entries({ ...rest, since: since && absolute(since) }).filter(([, value]) => value);
  return parts.map(([name, value]) => `${name}: ${value}`).join('\n');
}

type Props = Request & { onEnd(report?: string): void };

/** Counts by state, and asks. It hands on a target that has only what was counted and ticked. */
function Question({
  action,
  target,
  onEnd,
  onConfirm,
}: Props & { onConfirm(target: Target, total: number): void }) {
  const { counts, effects, asOf, isWhole, error } = useCount(action, target);
  const canChoose = 'query' in target && !target.query.state;
  const [spared, setSpared] = useState(canChoose && action === 'discard' ? OPEN : []);
  const found = Object.entries(counts) as [State, number][];
  const chosen = found.filter(([state]) => !spared.includes(state));
  const total = chosen.reduce((sum, [, amount]) => sum + amount, 0);
  const toggle = (state: State) =>
    setSpared(spared.includes(state) ? spared.filter((other) => other !== state) : [...spared, state]);

  function confirm() {
    const state = chosen.map(([state]) => state).join();
    onConfirm('query' in target ? { query: { ...target.query, state, asOf: `${asOf}` } } : target, total);
  }

  return (
    <>
      <ul class="tally" aria-label="Count by state">
        {found.map(([state, amount]) => (
          <li key={state}>
            {canChoose ? (
              <label>
                <input type="checkbox" checked={!spared.includes(state)} onChange={() => toggle(state)} />
                <Badge state={state} /> {count(amount)}
              </label>
            ) : (
              <span>
                <Badge state={state} /> {count(amount)}
              </span>
            )}
          </li>
        ))}
      </ul>
      {!error && <p aria-busy={!isWhole}>{isWhole ? `${items(total)} in all.` : 'Counting…'}</p>}
      {isWhole && (
        <p class="note">
          {effects.join(' ')} Whatever is running or done, or arrives from now on, is left alone.
          {action === 'discard' && ' This cannot be undone.'}
        </p>
      )}
      <Alert text={error} />
      <footer>
        <button type="button" onClick={() => onEnd()}>
          Cancel
        </button>
        <button
          type="button"
          class={action === 'retry' ? 'primary' : 'danger'}
          disabled={!isWhole || total === 0}
          onClick={confirm}
        >
          {WORDS[action].verb}
        </button>
      </footer>
    </>
  );
}

/** Asks first, unless it only retries rows that are on screen. Then it shows progress, and can be stopped. */
export function ActionDialog(props: Props) {
  const { action, target, onEnd } = props;
  const { verb, past } = WORDS[action];
  const [confirmed, setConfirmed] = useState(
    action === 'retry' && 'keys' in target
      ? { target: target as Target, total: target.keys.length }
      : undefined,
  );
  const [changed, setChanged] = useState(0);
  const [failure, setFailure] = useState('');
  const isStopped = useRef(false);

  async function run(chosen: Target, total: number) {
    let done = 0;
    try {
      for await (const step of changeSteps(action, chosen)) {
        done += step.changed;
        setChanged(done);
        if (isStopped.current && !step.isLast) return onEnd(`${past} ${items(done)}, then stopped.`);
      }
      // A browser repeats a request by itself if the connection is cut, and the repeat finds nothing to do.
      const rest = `The rest had changed already. If the connection was cut, this ${action} may have happened all the same.`;
      onEnd(done < total ? `${past} ${count(done)} of ${items(total)}. ${rest}` : `${past} ${items(done)}.`);
    } catch (error) {
      const before = done > 0 ? `${past} ${items(done)} before the failure. ` : '';
      const doubt =
        error instanceof Refusal ? '' : ` The ${action} may have happened all the same. Check the list.`;
      const report = `${before}${(error as Error).message}${doubt}`;
      // The dialog may have been closed, and a failure must not go unseen.
      if (isStopped.current) onEnd(report);
      else setFailure(report);
    }
  }

  useEffect(() => {
    if (confirmed) void run(confirmed.target, confirmed.total);
  }, [confirmed]);

  function leave() {
    if (confirmed && !failure) isStopped.current = true;
    else onEnd(failure);
  }

  const title = `${verb} ${'keys' in target ? items(target.keys.length) : 'everything that matches'}`;
  const subject = describe(target);
  return (
    <Modal class="confirm" label={title} onClose={leave}>
      <h2>{confirmed ? title : `${title}?`}</h2>
      {subject && <pre>{subject}</pre>}
      {!confirmed && <Question {...props} onConfirm={(target, total) => setConfirmed({ target, total })} />}
      {confirmed && !failure && (
        <p aria-busy="true">
          {past} {count(changed)} of {items(confirmed.total)} so far.
        </p>
      )}
      <Alert text={failure} />
      {confirmed && (
        <footer>
          <button type="button" onClick={leave}>
            {failure ? 'Close' : 'Stop'}
          </button>
        </footer>
      )}
    </Modal>
  );
}
