import type { Api } from '../api/api.js';
import type { Services } from '../services.js';
import { withinDeadline } from '../store/connection.js';
import type { Summary } from '../store/contract.js';
import { detached } from '../support/detached.js';
import { errorText } from '../support/error-text.js';
import { Loop } from '../support/loop.js';
import { type Findings, OVERDUE_MS, readFindings } from './findings.js';
import { PROBLEMS, type Problem, type ProblemCode } from './problems.js';
import { listRefusals, type RefusalCount, Refusals, unresolvedRefusals } from './refusals.js';
import { HEALTH_NOTE, type HealthNote, mergeNote } from './shared-note.js';
import { watchApi } from './watch-api.js';

const EVERY_MS = 60_000;
/** Anyone can cause a refusal, so this bounds the writes that they can cause. */
const WRITE_GAP_MS = 5_000;
const RESET_SHOWN_MS = 60 * 60_000;
const STORE_RESET =
  'The store has lost its data since this process started. Events that it held are gone, and a late duplicate will be handled again. Find out why it came back empty, and restore it if you can.';

export interface Health {
  /** There is no problem of the level `error`. For alerts. */
  ok: boolean;
  /** This process can store a delivery now. For a readiness probe. */
  ready: boolean;
  /** Errors first, with those that other processes found. */
  problems: Problem[];
  /** The deliveries that any process refused lately, by cause. */
  refusals: RefusalCount[];
  store: 'up' | 'down';
  /** An event or a poll has been due for over a minute, and nothing has taken it. */
  overdue: boolean;
  /** How long the longest-waiting event or poll has been due. */
  waitingMs: number;
  /** Why the store is down. */
  error?: string;
}

/** Finds out what is wrong, and shares what this process knows with the others through the store. */
export class Monitor {
  readonly refusals = new Refusals();
  /** So that a problem is logged and counted even if nothing calls `health()`. */
  readonly loop = new Loop(() => this.health().then(() => EVERY_MS));
  /** Why this process answers deliveries with 503, if it does. */
  closedFor: () => 'maintenance' | 'stopping' | undefined = () => undefined;
  readonly #services: Services;
  readonly #reconciles: boolean;
  #checking: Promise<Health> | undefined;
  #sharing: Promise<void> | undefined;
  #shareTimer: NodeJS.Timeout | undefined;
  #sharedAt = Number.NEGATIVE_INFINITY;
  #createdAt: number | null = null;
  #note: HealthNote | undefined;
  #latest: Problem[] = [];

  constructor(services: Services, api?: Api) {
    this.#services = services;
    this.#reconciles = api !== undefined;
    services.problems.onChange = this.refusals.onChange = () => this.#shareSoon();
    if (api) watchApi(api, services.problems);
  }

  /** 1 or 0 for every code, as of the latest check. */
  get gauge(): Record<string, number> {
    const codes = [
      ...this.#latest.map(({ code }) => code),
      ...this.#services.problems.current.map(([code]) => code),
    ];
    return Object.fromEntries(
      Object.keys(PROBLEMS).map((code) => [code, Number(codes.includes(code as ProblemCode))]),
    );
  }

  /** Never throws, and answers within five seconds. Calls that overlap share one check. */
  health(): Promise<Health> {
    this.#checking ??= detached(() => this.#check()).finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  /** Writes what this process knows to the store, if that has changed. It never rejects. */
  share(summary?: Summary): Promise<void> {
    this.#sharing ??= detached(() => withinDeadline(this.#share(summary)))
      .catch(() => {})
      .finally(() => {
        this.#sharing = undefined;
      });
    return this.#sharing;
  }

  /** The same, but only if something is waiting to be written or a minute has passed. */
  async shareIfDue(): Promise<void> {
    if (this.#shareTimer || performance.now() - this.#sharedAt > EVERY_MS) await this.share();
  }

  async stop(): Promise<void> {
    await this.#sharing;
    if (this.#shareTimer) await this.share();
    clearTimeout(this.#shareTimer);
  }

  #shareSoon(): void {
    if (this.closedFor() === 'stopping') return;
    const waitMs = Math.max(0, this.#sharedAt + WRITE_GAP_MS - performance.now());
    this.#shareTimer ??= setTimeout(() => this.share(), waitMs).unref();
  }

  async #share(known?: Summary): Promise<void> {
    const { connection, problems } = this.#services;
    clearTimeout(this.#shareTimer);
    this.#shareTimer = undefined;
    this.#sharedAt = performance.now();
    const summary = known ?? (await connection.use((session) => session.summary()));
    this.#checkForReset(summary);
    const { from, to, saved } = mergeNote(summary, problems, this.refusals);
    if (to === undefined || (await connection.use((session) => session.swapNote(HEALTH_NOTE, from, to))))
      saved();
    else this.#shareSoon();
  }

  #checkForReset({ createdAt }: Summary): void {
    const isReset = this.#createdAt !== null && createdAt !== this.#createdAt;
    this.#createdAt = createdAt;
    if (isReset) this.#services.problems.raise('store_reset', STORE_RESET, RESET_SHOWN_MS);
  }

  async #check(): Promise<Health> {
    const { connection, problems } = this.#services;
    const [read, written] = await Promise.allSettled([
      withinDeadline(connection.use((session) => session.summary())),
      withinDeadline(connection.use((session) => session.check())),
    ]);
    const summary = read.status === 'fulfilled' ? read.value : undefined;
    const error = read.status === 'rejected' ? errorText(read.reason) : undefined;
    const closed = this.closedFor();
    const problemIf = (condition: unknown, message: string) => (condition ? { message } : undefined);
    const findings: Findings = {
      store_unavailable: problemIf(
        !summary,
        `The store cannot be read, so deliveries get 503. Check that it is running and can be reached. ${error}`,
      ),
      store_unwritable: problemIf(
        summary && written.status === 'rejected',
        `The store takes no writes, so deliveries get 503. ${written.status === 'rejected' && errorText(written.reason)}`,
      ),
      store_unsafe:
        written.status === 'fulfilled' && written.value.unsafe
          ? { message: written.value.unsafe }
          : undefined,
      stopped: problemIf(
        closed === 'stopping',
        'This receiver was stopped, so deliveries get 503. Call `start()`.',
      ),
      maintenance: problemIf(
        closed === 'maintenance',
        'This receiver is in maintenance, so deliveries get 503. Call `maintenance(false)`.',
      ),
    };
    if (summary) {
      this.#checkForReset(summary);
      this.#note = mergeNote(summary, problems, this.refusals).note;
      Object.assign(findings, readFindings(summary, this.#reconciles, this.#note.sentAt));
      if (!closed && !this.#shareTimer && performance.now() - this.#sharedAt > WRITE_GAP_MS)
        void this.share(summary);
    }
    for (const [code, found] of Object.entries(findings)) problems.set(code as ProblemCode, found?.message);
    this.#latest = this.#list(findings);

    const { now = 0, dueAt } = summary ?? {};
    const waitingMs =
      now - Math.min(now, dueAt?.events ?? now, (this.#reconciles ? dueAt?.polls : null) ?? now);
    return {
      ok: this.#latest.every(({ level }) => level !== 'error'),
      ready: summary !== undefined && written.status === 'fulfilled' && !closed,
      problems: this.#latest,
      refusals: this.#note ? listRefusals(this.#note.refusals) : [],
      store: summary ? 'up' : 'down',
      overdue: waitingMs > OVERDUE_MS,
      waitingMs,
      ...(error === undefined ? {} : { error }),
    };
  }

  #list(findings: Findings): Problem[] {
    const shared = Object.entries(this.#note?.problems ?? {}) as [
      ProblemCode,
      { message: string; since: number },
    ][];
    const listed = [...new Map([...this.#services.problems.current, ...shared])].map(
      ([code, { message, since }]): Problem => {
        return { code, message, since: new Date(findings[code]?.since ?? since), level: 'error' };
      },
    );
    const refused = this.#note ? unresolvedRefusals(this.#note.refusals) : [];
    if (refused.length === 0) return listed;
    const causes = refused.map(({ code, count, message }) => `${count} for ${code}: ${message}`).join(' ');
    const message = `Deliveries were refused, and none has been accepted since. ${causes}`;
    const since = new Date(Math.min(...refused.map((cause) => cause.since.getTime())));
    return [...listed, { code: 'deliveries_refused', message, since, level: 'warning' }];
  }
}
