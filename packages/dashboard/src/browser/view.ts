import { useEffect, useState } from 'preact/hooks';
import type { Query } from './client.js';

/** What is on screen. It is kept in the URL's fragment, so that it can be linked to. */
export type View = Record<'state' | 'type' | 'search' | 'hours' | 'key', string>;

export type Navigate = (change: Partial<View>) => void;

export const NO_FILTER = { state: '', type: '', search: '', hours: '' };

function readView(): View {
  return { ...NO_FILTER, key: '', ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

export const linkTo = (view: View): string =>
  `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;

export function toQuery({ state, type, search, hours }: View): Query {
  const since = new Date(Date.now() - Number(hours || Number.NaN) * 3_600_000).toJSON() ?? '';
  return { state, type, search, since };
}

export function useView(): [View, Navigate] {
  const [view, setView] = useState(readView);
  useEffect(() => {
    const follow = () => setView(readView());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  const navigate: Navigate = (change) => {
    history.pushState(null, '', linkTo({ ...readView(), ...change }));
    setView(readView());
  };
  return [view, navigate];
}
