import type { ListedRow, Summary } from '@org/sume-core/store';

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
  dead: unknown[];
}

/** What the database holds afterwards. `commits` is absent where there are no transactions. */
export interface Holdings {
  rows: Map<string, ListedRow>;
  counts: Summary['counts']['event'];
  commits: Map<string, number[]> | undefined;
}

export const SUME_TIMEOUT_MS = 10_000;

export const isAcknowledged = (entry: Entry) => entry.answers.some(({ status }) => status === 200);

function* judge(entry: Entry, row: ListedRow | undefined, commits: number[] | undefined) {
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
  if (!commits) return;
  if (commits.length > 1) yield 'transaction repeated';
  if (commits.length > 0 !== (row.state === 'done')) yield 'transaction and state disagree';
  if (started.some(({ attempt }) => attempt > commits[0])) yield 'committed without the lease';
}

/** Records every answer and every handler effect, outside the processes that are being broken. */
export class Ledger {
  readonly entries = new Map<string, Entry>();
  readonly crashes: string[] = [];
  readonly logged: { code: string; error?: string }[] = [];
  readonly #strangers = new Set<string>();

  open(key: string, digest: string, fate: string): Entry {
    const entry = { digest, fate, answers: [], started: [], ended: [], effect: [], dead: [] };
    this.entries.set(key, entry);
    return entry;
  }

  noted({ what, key, ...fields }, by: object) {
    if (what === 'logged') this.logged.push(fields);
    if (!key) return;
    const entry = this.entries.get(key);
    if (entry) entry[what].push({ ...fields, by });
    else this.#strangers.add(key);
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
      for (const what of judge(entry, row, commits && (commits.get(key) ?? [])))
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
