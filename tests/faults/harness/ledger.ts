import type { ListedRow, Summary } from '@org/sume-core/store';
import { judgeSteps } from './step-rules.ts';

export interface Answer {
  /** 0 if the connection failed or timed out. */
  status: number;
  ms: number;
  result?: string;
  error?: string;
  retryAfter?: string;
}

interface Attempt {
  attempt: number;
  by: object;
}

/** What the outside world saw of one event. */
export interface Entry {
  digest: string;
  /** The state that it should end in. */
  fate: string;
  answers: Answer[];
  started: Attempt[];
  ended: Attempt[];
  effect: (Attempt & { digest: string })[];
  /** Calls of `onDead` that began, and that returned. */
  dying: unknown[];
  dead: unknown[];
  /** From apps/steps.mjs: the handlers and steps that ran, and the steps that it knew to be recorded. */
  ran: { name: string; attempt: number; at: number }[];
  finished: { name: string; at: number }[];
  /** A process started its handler while it was still running it. */
  hasOverlapped?: boolean;
}

/** What the database holds afterwards. `commits` is absent where there are no transactions. */
export interface Holdings {
  rows: Map<string, ListedRow>;
  counts: Summary['counts']['event'];
  commits: Map<string, number[]> | undefined;
}

export const SUME_TIMEOUT_MS = 10_000;

export const isAcknowledged = (entry: Entry) => entry.answers.some(({ status }) => status === 200);

function* judge(key: string, entry: Entry, row: ListedRow | undefined, commits: number[] | undefined) {
  const { answers, started, effect, fate } = entry;
  if (answers.some(({ ms }) => ms >= SUME_TIMEOUT_MS)) yield 'answered late';
  if (answers.some(({ status, retryAfter }) => status === 503 && !retryAfter)) yield 'no Retry-After';
  if (answers.some(({ status }) => ![0, 200, 401, 503].includes(status))) yield 'wrong answer';
  if (answers.filter(({ result }) => result === 'stored').length > 1) yield 'stored twice';
  if (!isAcknowledged(entry)) yield 'never acknowledged';
  else if (!row) yield 'lost';
  if (!row) return;
  if (row.state !== fate) yield `${row.state} instead of ${fate}`;
  if (row.state === 'done' && effect.length === 0) yield 'done without its handler';
  if (effect.some(({ digest }) => digest !== entry.digest)) yield 'body changed';
  if (entry.dead.length > 0 !== (row.state === 'dead')) yield 'onDead and state disagree';
  // A handler that never returns is given up on, and nothing can stop its code.
  if (entry.hasOverlapped && !key.includes('ignoresSignal')) yield 'ran twice at once in a process';
  yield* judgeSteps(entry, row.steps ?? []);
  if (!commits) return;
  if (commits.length > 1) yield 'transaction repeated';
  const shouldCommit = row.state === 'done' || key.includes('refunded');
  if (commits.length > 0 !== shouldCommit) yield 'transaction and state disagree';
  if (started.some(({ attempt }) => attempt > commits[0])) yield 'committed without the lease';
}

/** Records every answer and every handler effect, outside the processes that are being broken. */
export class Ledger {
  readonly entries = new Map<string, Entry>();
  readonly crashes: string[] = [];
  readonly logged: { code: string; error?: string }[] = [];
  /** From apps/orders.mjs: each call of its handler. */
  readonly results: { id: string; type: string; order?: number }[] = [];
  readonly #strangers = new Set<string>();

  open(key: string, digest: string, fate: string): Entry {
    const notes = { started: [], ended: [], effect: [], dying: [], dead: [], ran: [], finished: [] };
    const entry = { digest, fate, answers: [], ...notes };
    this.entries.set(key, entry);
    return entry;
  }

  noted({ what, key, ...fields }, by: object) {
    if (what === 'logged') this.logged.push(fields);
    if (what === 'result') this.results.push(fields);
    if (!key) return;
    const entry = this.entries.get(key);
    if (!entry) return void this.#strangers.add(key);
    const own = (attempts: Attempt[]) => attempts.filter((attempt) => attempt.by === by).length;
    if (what === 'started' && own(entry.started) > own(entry.ended)) entry.hasOverlapped = true;
    entry[what].push({ ...fields, by });
  }

  get answers() {
    return [...this.entries.values()].flatMap((entry) => entry.answers);
  }

  answered(status: number) {
    return this.answers.filter((answer) => answer.status === status).length;
  }

  /** Every broken promise, as `what: where`. */
  check({ rows, counts, commits }: Holdings): string[] {
    const broken = this.crashes.map((output) => `crashed: ${output}`);
    for (const [key, entry] of this.entries) {
      const row = rows.get(key);
      for (const what of judge(key, entry, row, commits && (commits.get(key) ?? [])))
        broken.push(`${what}: ${key} ${row?.error ?? ''}`);
    }
    for (const key of [...rows.keys(), ...this.#strangers])
      if (!this.entries.has(key)) broken.push(`never sent: ${key}`);
    const states = [...rows.values()].map(({ state }) => state);
    for (const state of new Set([...states, ...Object.keys(counts)]))
      if (states.filter((found) => found === state).length !== counts[state])
        broken.push(`miscounted: ${state}`);
    return broken;
  }

  get totals() {
    const entries = [...this.entries.values()];
    const acknowledged = entries.filter(isAcknowledged);
    return {
      acknowledged: acknowledged.length,
      deliveries: this.answers.length,
      refused: this.answered(503),
      /** Committed, but the sender heard of it only from its retry. */
      unheard: acknowledged.filter(({ answers }) => !answers.some(({ result }) => result === 'stored'))
        .length,
      effectsRepeated: entries.filter(({ effect }) => effect.length > 1).length,
      slowestMs: Math.round(this.answers.reduce((most, { ms }) => Math.max(most, ms), 0)),
    };
  }
}
