// What core keeps in a row's `history`, and how it reads `meta`.

/** An attempt that failed. With several handlers, there is one for each that failed. */
export interface StoredFailure {
  attempt: number;
  at: number;
  /** Null if the process was lost. */
  durationMs: number | null;
  handler: string | null;
  error: string;
}

/** How far one set of attempts has come. A retry by hand starts a new set. */
interface Progress {
  startedAt?: number | undefined;
  /** The attempts that ended by asking to wait. */
  waits?: number | undefined;
  /** The handlers that failed for good, with their errors. */
  givenUp?: [handler: string | null, error: string][] | undefined;
  /** The polls that have failed in a row. */
  failedPolls?: number | undefined;
}

export interface History extends Progress {
  failures?: StoredFailure[] | undefined;
  /** The latest death, of the row or of its submission, for `onDead`. */
  death?: { state: 'dead' | 'lost'; attempts: number; error: string } | undefined;
  /** When `submitJob` was called for this job, and its span. */
  submittedAt?: number | undefined;
  submitTrace?: string | undefined;
}

/** A step record's `result`. It is null if there is neither a value nor a handler's name. */
export interface StepResult {
  value?: unknown;
  /** Who ran it, where a key has several handlers. */
  handler?: string | undefined;
}

export const parseStepResult = (text: string | null): StepResult => (text === null ? {} : JSON.parse(text));

export const parseHistory = (text: string | null): History => (text === null ? {} : JSON.parse(text));

export const parseJson = (text: string | null): unknown => (text === null ? undefined : JSON.parse(text));
