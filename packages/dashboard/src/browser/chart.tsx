import type { Hour } from '../wire.js';
import { clock, count } from './format.js';

/** The least round, even number that is not below `value`, so that its half is a whole number too. */
function ceiling(value: number): number {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(value / 3)));
  return Math.ceil(value / step) * step;
}

export function Chart({ hours }: { hours: Hour[] }) {
  const top = ceiling(Math.max(4, ...hours.flatMap((hour) => [hour.arrived, hour.failed])));
  // One failure among a million arrivals still shows.
  const height = (value: number) => ({ height: value > 0 ? `max(2px, ${(100 * value) / top}%)` : '0' });
  return (
    <div class="chart">
      <div class="scale" aria-hidden="true">
        <span>{count(top)}</span>
        <span>{count(top / 2)}</span>
        <span>0</span>
      </div>
      <ol aria-label="Arrivals and failed attempts in each hour">
        {hours.map(({ at, arrived, failed }) => (
          <li key={at}>
            <span class="bar arrived" style={height(arrived)} />
            <span class="bar failed" style={height(failed)} />
            <span class="tick" aria-hidden="true">
              {clock(at)}
            </span>
            <span class="tip">
              <b>{clock(at)}</b> {count(arrived)} arrived, {count(failed)} failed
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
