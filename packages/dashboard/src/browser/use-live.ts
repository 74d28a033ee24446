import { useEffect, useRef, useState } from 'preact/hooks';

const REFRESH_MS = 3_000;
/** A costly load waits this many times its own duration, so that a long search cannot occupy the store. */
const REST_FACTOR = 10;
/** The load may have been slow only because the store was frozen. */
const LONGEST_REST_MS = 15_000;

export interface Live<T> {
  data?: T | undefined;
  error?: string | undefined;
  isLoading: boolean;
}

interface Source<T> {
  /** Names the data. When it changes, the old data is dropped. */
  id: string;
  /** When it changes, the data is loaded again at once. */
  revision: number;
  isCostly?: boolean;
  load(signal: AbortSignal, onPartial: (data: T) => void): Promise<T>;
}

/** Loads data, and keeps it fresh while the tab is visible. */
export function useLive<T>(source: Source<T>): Live<T> {
  const { id, revision } = source;
  const [live, setLive] = useState<Live<T> & { id: string }>({ id, isLoading: true });
  const latest = useRef(source);
  latest.current = source;

  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    let timer: number | undefined;
    const show = (change: Live<T>) => {
      if (!signal.aborted) setLive((old) => ({ data: old.id === id ? old.data : undefined, id, ...change }));
    };
    const tick = () => {
      if (document.hidden) timer = setTimeout(tick, REFRESH_MS);
      else void load(() => {});
    };
    async function load(onPartial: (data: T) => void) {
      const startedAt = performance.now();
      let waitMs = REFRESH_MS;
      try {
        show({ data: await latest.current.load(signal, onPartial), isLoading: false });
        const restMs = Math.min(REST_FACTOR * (performance.now() - startedAt), LONGEST_REST_MS);
        if (latest.current.isCostly) waitMs = Math.max(waitMs, restMs);
      } catch (error) {
        show({ error: (error as Error).message, isLoading: false });
      }
      if (!signal.aborted) timer = setTimeout(tick, waitMs);
    }
    // A part must not replace a whole that is on screen: its rows, and the focus, would vanish for a moment.
    const isShown = live.id === id && !live.isLoading && live.data !== undefined;
    void load((data) => isShown || show({ data, isLoading: true }));
    return () => {
      stopper.abort();
      clearTimeout(timer);
    };
  }, [id, revision]);

  return live.id === id ? live : { isLoading: true };
}
