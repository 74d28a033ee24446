import { useEffect, useState } from 'preact/hooks';
import type { Query } from './client.js';
import { now } from './clock.js';

/**
 * What is on screen. It is kept in the URL's fragment, so that it can be linked to and reloaded.
 * `pages` has the cursor of each page after the first, with dots between.
 */
export type View = Record<'state' | 'type' | 'search' | 'hours' | 'pages' | 'key', string>;

export type Navigate = (change: Partial<View>) => void;

export const NO_FILTER = { state: '', type: '', search: '', hours: '' };

function readView(): View {
  return {
    ...NO_FILTER,
    pages: '',
    key: '',
    ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
  };
}

export const linkTo = (view: View): string =>
  `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;

export function toQuery({ state, type, search, hours }: View): Query {
  const since = new Date(now() - Number(hours || Number.NaN) * 3_600_000).toJSON() ?? '';
  return { state, type, search: search.trim(), since };
}

export const isFiltered = (view: View): boolean => Object.values(toQuery(view)).some(Boolean);

export function useView(): [View, Navigate] {
  const [view, setView] = useState(readView);
  useEffect(() => {
    const follow = () => setView(readView());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  const navigate: Navigate = (change) => {
    const firstPage = Object.keys(change).some((field) => field in NO_FILTER) && { pages: '' };
    history.pushState(null, '', linkTo({ ...readView(), ...firstPage, ...change }));
    setView(readView());
  };
  return [view, navigate];
}
