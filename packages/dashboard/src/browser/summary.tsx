import type { State } from '@org/sume-core';
import type { Overview } from '../wire.js';
import { Chart } from './chart.js';
import { count, duration } from './format.js';
import { STATES } from './states.js';
import type { Navigate, View } from './view.js';

const ALARMING: State[] = ['dead', 'unhandled', 'lost'];

interface Props {
  overview: Overview | undefined;
  view: View;
  navigate: Navigate;
}

const SUBMISSIONS: [State, string][] = [
  ['pending', 'waiting'],
  ['running', 'being sent'],
  ['done', 'answered'],
  ['dead', 'dead'],
  ['discarded', 'discarded'],
];

function Submissions({ overview, view, navigate }: Props) {
  if (!overview || !Object.values(overview.submissions).some(Boolean)) return null;
  return (
    <nav class="submissions" aria-label="Submissions">
      <span class="note">Submissions</span>
      {SUBMISSIONS.map(([state, words]) => {
        const isOn = view.type === 'submission' && view.state === state;
        return (
          <button
            key={state}
            type="button"
            data-state={state}
            aria-pressed={isOn}
            onClick={() => navigate(isOn ? { type: '', state: '' } : { type: 'submission', state })}
          >
            <b>{count(overview.submissions[state])}</b> {words}
          </button>
        );
      })}
    </nav>
  );
}

export function Summary({ overview, view, navigate }: Props) {
  const selected = view.type === 'submission' ? '' : view.state;
  // The tiles count events, so they leave the list of submissions.
  const type = view.type === 'submission' ? '' : view.type;
  const total = (field: 'arrived' | 'failed') =>
    overview ? count(overview.activity.reduce((sum, hour) => sum + hour[field], 0)) : '–';
  const oldest = overview && (overview.counts.pending > 0 ? duration(overview.oldestPendingMs) : 'None');
  return (
    <>
      <nav class="tiles" aria-label="States">
        {(Object.keys(STATES) as State[]).map((state) => (
          <button
            key={state}
            type="button"
            class="tile"
            data-state={state}
            data-alarm={ALARMING.includes(state) && !!overview?.counts[state]}
            aria-pressed={selected === state}
            onClick={() => navigate({ type, state: selected === state ? '' : state })}
          >
            <span class="label">{STATES[state].label}</span>
            <strong>{overview ? count(overview.counts[state]) : '–'}</strong>
            <small>{STATES[state].meaning}</small>
          </button>
        ))}
      </nav>
      <Submissions overview={overview} view={view} navigate={navigate} />
      <section class="card activity" aria-label="Activity">
        <dl>
          <div>
            <dt class="label arrived">Arrivals, 24 h</dt>
            <dd>{total('arrived')}</dd>
          </div>
          <div>
            <dt class="label failed">Failed attempts, 24 h</dt>
            <dd>{total('failed')}</dd>
          </div>
          <div>
            <dt class="label" data-state="pending">
              Oldest pending
            </dt>
            <dd>{oldest ?? '–'}</dd>
          </div>
        </dl>
        <Chart hours={overview?.activity ?? []} />
      </section>
    </>
  );
}
