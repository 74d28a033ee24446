import type { Item } from '../wire.js';
import { absolute, relative } from './format.js';
import { Badge } from './states.js';
import { linkTo, type View } from './view.js';

interface Props {
  items: Item[];
  view: View;
  /** The rows only contain what was searched for. */
  isNear: boolean;
  selected: string[];
  onSelect(keys: string[]): void;
}

const STEPS: Record<string, 'nextElementSibling' | 'previousElementSibling'> = {
  ArrowDown: 'nextElementSibling',
  ArrowUp: 'previousElementSibling',
};

function moveBetweenRows(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const from = event.target as Element;
  const row = step && from.closest('tr')?.[step];
  if (!row) return;
  event.preventDefault();
  (row.querySelector<HTMLElement>(from.tagName) ?? row.querySelector('a'))?.focus();
}

export function Table({ items, view, isNear, selected, onSelect }: Props) {
  const selectable = items.filter((item) => item.isActionable).map((item) => item.key);
  const needle = view.search.trim().toLowerCase();
  const isAll = selected.length > 0 && selected.length === selectable.length;
  const toggle = (key: string) =>
    onSelect(selected.includes(key) ? selected.filter((other) => other !== key) : [...selected, key]);
  return (
    <table>
      <thead>
        <tr>
          <th class="pick">
            <label>
              {' '}
              <input
                type="checkbox"
                aria-label="Select this page"
                disabled={selectable.length === 0}
                checked={isAll}
                indeterminate={selected.length > 0 && !isAll}
                onChange={() => onSelect(isAll ? [] : selectable)}
              />
            </label>
          </th>
          <th class="state">State</th>
          <th class="key">Key</th>
          <th class="type">Type</th>
          <th class="error">Last error</th>
          <th class="attempts">Attempts</th>
          <th class="time">Time</th>
        </tr>
      </thead>
      <tbody onKeyDown={moveBetweenRows}>
        {items.map((item) => (
          <tr key={item.key} data-selected={selected.includes(item.key)}>
            <td class="pick">
              {selectable.includes(item.key) && (
                <label>
                  <input
                    type="checkbox"
                    aria-label={`Select ${item.key}`}
                    checked={selected.includes(item.key)}
                    onChange={() => toggle(item.key)}
                  />
                </label>
              )}
            </td>
            <td class="state">
              <Badge state={item.state} />
            </td>
            <td class="key">
              {isNear && item.key.toLowerCase().includes(needle) && <span class="tag near">near match</span>}
              <a href={linkTo({ ...view, key: item.key })}>{item.key}</a>
            </td>
            <td class="type">
              {item.type ?? (item.kind === 'event' ? 'expectation' : item.kind)}{' '}
              {item.source === 'poll' && <span class="tag">polled</span>}
            </td>
            <td class="error">
              {item.lastError && item.state === 'done' ? `Earlier: ${item.lastError}` : item.lastError}
            </td>
            <td class="attempts">{item.attempts}</td>
            <td class="time">
              <time dateTime={item.receivedAt} title={absolute(item.receivedAt)}>
                {item.names.time} {relative(item.receivedAt)}
              </time>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
