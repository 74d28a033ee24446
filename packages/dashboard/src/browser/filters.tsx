import { useEffect, useRef } from 'preact/hooks';
import { STATES } from './states.js';
import { type Navigate, NO_FILTER, type View } from './view.js';

const TYPING_PAUSE_MS = 300;
const PERIODS = {
  '': 'Any time',
  1: 'Last hour',
  24: 'Last 24 hours',
  168: 'Last 7 days',
  720: 'Last 30 days',
};

export function Filters({ view, navigate, types }: { view: View; navigate: Navigate; types: string[] }) {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number | undefined>(undefined);

  // Set only when the view changes, so that a refresh cannot undo what is being typed.
  useEffect(() => {
    if (input.current && timer.current === undefined) input.current.value = view.search;
  }, [view.search]);

  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent) => {
      if (event.key !== '/' || event.target === input.current) return;
      event.preventDefault();
      input.current?.select();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  function searchSoon() {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      timer.current = undefined;
      navigate({ search: input.current?.value ?? '' });
    }, TYPING_PAUSE_MS);
  }

  const choice = (field: keyof View, label: string, options: [value: string, text: string][]) => (
    <select
      aria-label={label}
      value={view[field]}
      onChange={(event) => navigate({ [field]: event.currentTarget.value })}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  const families = types.map((type) => type.replace(/\..*/, ''));
  const kinds = [...[...new Set([...families, ...types])].sort(), 'submission', 'onDead'];

  return (
    <search class="filters">
      <label class="search">
        <input
          ref={input}
          type="search"
          aria-label="Search"
          placeholder="Id, idempotency key or error"
          maxLength={300}
          spellcheck={false}
          onInput={searchSoon}
        />
        <kbd>/</kbd>
      </label>
      {choice('state', 'State', [
        ['', 'All states'],
        ...Object.entries(STATES).map(([state, { label }]): [string, string] => [state, label]),
      ])}
      {choice('type', 'Type', [['', 'All types'], ...kinds.map((kind): [string, string] => [kind, kind])])}
      {choice(
        'hours',
        'Period',
        Object.entries(PERIODS).sort(([a], [b]) => Number(a) - Number(b)),
      )}
      {(view.state || view.type || view.search || view.hours) && (
        <button type="button" onClick={() => navigate(NO_FILTER)}>
          Clear
        </button>
      )}
    </search>
  );
}
