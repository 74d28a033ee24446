import type { Summary } from '../store/contract.js';
import type { DiscoverSettings } from './settings.js';

export const BOOKMARK_NOTE = 'discovery';

/** How far discovery has come. All replicas share it. */
export interface Bookmark {
  /** The `since` that the marks below hold for. */
  since: number;
  /** Every job or run created before these has a row in the store, did not match, or is `undecided`. */
  jobsMark: number;
  runsMark: number;
  /** A sweep that is part done: its next page, and the newest job that it has seen. */
  resume?: { cursor: string; newest: number } | undefined;
  /** The jobs that `match` must be asked about again, and its error if it failed. */
  undecided?: [id: string, error: string | null][] | undefined;
  /** The sweeps in a row that failed, and the last one's error. */
  failing?: { count: number; error: string } | undefined;
  /** No replica sweeps before this. */
  nextAt: number;
}

export function readBookmark({ notes }: Summary): Bookmark | undefined {
  const text = notes[BOOKMARK_NOTE];
  return text === undefined ? undefined : JSON.parse(text);
}

/**
 * The time from which work is taken. Work that is older than the inbox has no key in it, so it could be
 * handled a second time. A store that was migrated from format 1 has a `createdAt` of 0.
 */
export function earliestTaken({ since, backfill }: DiscoverSettings, summary: Summary): number {
  const { createdAt, now } = summary;
  if (backfill) return since ?? 0;
  if (createdAt === 0) return since ?? readBookmark(summary)?.since ?? now;
  return Math.max(since ?? 0, createdAt ?? now);
}
