import type { Log } from '../support/log.js';

/**
 * Every problem. `shared`: the process that finds it writes it to the store, where other processes and
 * the tools see it. The others are about one process, or any process can read them from the store.
 */
export const PROBLEMS = {
  store_unavailable: 'local',
  store_unwritable: 'local',
  store_unsafe: 'local',
  store_reset: 'shared',
  stopped: 'local',
  maintenance: 'local',
  events_overdue: 'local',
  expectations_overdue: 'local',
  submissions_overdue: 'local',
  events_held: 'shared',
  api_unauthorized: 'shared',
  api_forbidden: 'shared',
  api_unavailable: 'shared',
  url_not_allowed: 'shared',
  match_failing: 'local',
  discovery_failing: 'local',
  deliveries_refused: 'local',
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export interface Problem {
  code: ProblemCode;
  /** What is wrong, and the fix. */
  message: string;
  since: Date;
  /** A `warning` never changes `ok`, because anyone can cause it. */
  level: 'error' | 'warning';
}

export interface Raised {
  message: string;
  since: number;
  /** When it expires, unless it is raised again. */
  until: number;
}

/** Longer than the longest wait between two polls, so that a lasting problem is raised again before it expires. */
const LASTS_MS = 15 * 60_000;

/** The problems that this process has found. Each is logged when it begins. */
export class Problems {
  /** When this process last took a submission, which shows that a long queue of them is being worked on. */
  lastSendAt = 0;
  /** The shared problems whose cause was seen to be gone since they were last written to the store. */
  readonly cleared = new Set<ProblemCode>();
  /** Called when a shared problem begins or ends here. */
  onChange = () => {};
  readonly #log: Log;
  readonly #raised = new Map<ProblemCode, Raised>();

  constructor(log: Log) {
    this.#log = log;
  }

  get current(): [ProblemCode, Raised][] {
    return [...this.#raised].filter(([, { until }]) => until > Date.now());
  }

  raise(code: ProblemCode, message: string, lastsMs = LASTS_MS): void {
    const now = Date.now();
    const earlier = this.#raised.get(code);
    const isNew = !earlier || earlier.until <= now;
    this.#raised.set(code, { message, since: isNew ? now : earlier.since, until: now + lastsMs });
    this.cleared.delete(code);
    if (!isNew) return;
    this.#log.write('error', code, message);
    if (PROBLEMS[code] === 'shared') this.onChange();
  }

  clear(code: ProblemCode): void {
    const wasRaised = this.#raised.delete(code);
    if (PROBLEMS[code] !== 'shared') return;
    this.cleared.add(code);
    if (wasRaised) this.onChange();
  }

  /** Raises it if there is a message, and clears it if not. */
  set(code: ProblemCode, message: string | undefined): void {
    if (message === undefined) this.clear(code);
    else this.raise(code, message);
  }
}
