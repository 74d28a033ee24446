import type { State } from '@org/sume-core';
import type { Overview } from '../wire.js';
import { Chart } from './chart.js';
import { count, duration } from './format.js';
import { STATES } from './states.js';
import type { Navigate } from './view.js';

const ALARMING: State[] = ['dead', 'unhandled', 'lost'];

interface Props {
  overview: Overview | undefined;
  selected: string;
  navigate: Navigate;
}

export function Summary({ overview, selected, navigate }: Props) {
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
            onClick={() => navigate({ state: selected === state ? '' : state })}
          >
            <span class="label">{STATES[state].label}</span>
            <strong>{overview ? count(overview.counts[state]) : '–'}</strong>
            <small>{STATES[state].meaning}</small>
          </button>
        ))}
      </nav>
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
