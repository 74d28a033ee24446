import { hasCode, SumeError } from '../errors.js';
import type { SumeEvent } from '../protocol/event.js';
import type { Services } from '../services.js';
import type { Timed } from '../store/batched.js';
import { MAX_ROWS } from '../store/batcher.js';
import { STORE_DEADLINE_MS } from '../store/connection.js';
import type { Claim } from '../store/rows.js';
import { newToken } from '../store/token.js';
import type { ClaimRequest, ClaimResult, Lease, QueueName, Update } from '../store/writes.js';
import { detached } from '../support/detached.js';
import { Alarm, oncePerTurn, TIMED_OUT, within } from '../support/timers.js';
import { Attempt, type Outcome } from './attempt.js';
import { failed, hasLapsedAgain, type RetryPolicy, released } from './outcomes.js';
import { Queue, type Task } from './queue.js';
import { reportRefused, reportSaved } from './report.js';

const IDLE_POLL_MS = 10_000;
const SHORTEST_POLL_MS = 5;
/** Outcomes wait this long after a commit, so that more share the next one, unless it is needed to claim. */
const OUTCOME_GAP_MS = 10;
/** While rows are running, a claim waits this long for more slots, as one large claim costs less than many. */
const CLAIM_GAP_MS = 5;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2_000;
/** How often `drain` looks for the events that it is holding until they are expected. */
const HELD_POLL_MS = 200;
/** Timers count in whole milliseconds, so one may fire this much before its time. */
const TIMER_ERROR_MS = 3;

type Ended = [attempt: Attempt, outcome: Outcome];

const toUpdate = ([{ key, token }, { afterSave, ...fields }]: Ended): Update => ({ key, token, ...fields });

/** Claims rows, runs each with its queue's task, and stores the outcomes in the commit that claims the next. */
export class Worker {
  readonly #services: Services;
  readonly #policy: RetryPolicy;
  readonly #queues: Queue[];
  readonly #events: Queue | undefined;
  readonly #schedule = oncePerTurn(() => detached(() => this.#step()));
  readonly #pollAlarm = new Alarm(() => this.wake());
  readonly #commitAlarm = new Alarm(this.#schedule);
  readonly #waiters = new Set<() => void>();
  #claimed: [Queue, Attempt][] = [];
  #unsaved: Ended[] = [];
  #mode: 'idle' | 'started' | 'stopping' = 'idle';
  #drains = 0;
  #isCommitting = false;
  #committedAt = Number.NEGATIVE_INFINITY;
  #claimCount = 0;
  #failure: { error: unknown; retryMs: number } | undefined;

  constructor(services: Services, policy: RetryPolicy, tasks: Task[]) {
    this.#services = services;
    this.#policy = policy;
    this.#queues = tasks.map((task) => new Queue(task));
    this.#events = this.#queues.find(({ task }) => task.queue === 'events');
    services.notifications.on('work', (queue) => this.wake(queue));
  }

  start(): void {
    this.#mode = 'started';
    this.wake();
  }

  /** The store may have rows for this queue, or for any. */
  wake(name?: QueueName): void {
    for (const queue of this.#queues) if (queue.task.queue === (name ?? queue.task.queue)) queue.wake();
    this.#schedule();
  }

  /** Keeps a slot for an event that is about to be stored, so that storing it can also claim it. */
  reserve(): Lease | null {
    if (this.#mode !== 'started' || !this.#events?.takesNew) return null;
    this.#events.reserved += 1;
    return { token: newToken(), leaseMs: this.#events.task.leaseMs };
  }

  /** Frees the slot that `reserve` kept, or runs the claim in it. */
  fill(lease: Lease, stored?: { claim: Claim; call: Timed; event: SumeEvent }): void {
    const queue = this.#events as Queue;
    queue.reserved -= 1;
    if (stored) this.#add(queue, new Attempt(this.#services, stored.claim, lease, stored.call, stored.event));
    this.#schedule();
  }

  async stop(graceMs: number): Promise<void> {
    const reason = new SumeError('receiver_stopping', 'The receiver is stopping. The event will run again.');
    this.#mode = 'stopping';
    this.#pollAlarm.clear();
    for (const { attempts } of this.#queues) for (const attempt of attempts) attempt.isStopping = true;
    this.#interrupt(reason, released, 'polls');
    await this.#until(graceMs, () => this.#queues.every(({ attempts }) => attempts.size === 0));
    this.#interrupt(reason, released);
    await this.#saveAll();
    // A drain that is still running would start handlers again once the worker is idle.
    await this.#until(STORE_DEADLINE_MS, () => this.#drains === 0);
    this.#mode = 'idle';
  }

  /** Runs what is due, and then what `heldMs` says is about to be. Resolves to false if time ran out first. */
  async drain(timeoutMs: number, heldMs: () => number = () => 0): Promise<boolean> {
    const startedAt = performance.now();
    const leftMs = () => startedAt + timeoutMs - performance.now();
    const isDrained = () => this.#isQuiet && !(this.#isActive && this.#queues.some(wantsRows));
    this.#drains += 1;
    try {
      for (;;) {
        const [claimsBefore, wasHolding] = [this.#claimCount, heldMs() > 0];
        this.#failure = undefined;
        this.wake();
        if (!(await this.#until(leftMs(), () => this.#failure !== undefined || isDrained()))) return false;
        this.#throwIfFailed();
        if (this.#claimCount > claimsBefore) continue;
        if (!wasHolding || !this.#isActive) return true;
        if (leftMs() <= 0) return false;
        await this.#until(Math.min(heldMs(), HELD_POLL_MS, leftMs()), () => this.#claimCount > claimsBefore);
      }
    } finally {
      this.#drains -= 1;
      this.#schedule();
      if (this.#mode === 'idle' && this.#drains === 0)
        await this.#endDrain(startedAt, timeoutMs, leftMs() < TIMER_ERROR_MS);
    }
  }

  get #isActive(): boolean {
    return this.#mode === 'started' || (this.#mode === 'idle' && this.#drains > 0);
  }

  get #isQuiet(): boolean {
    const isIdle = ({ attempts, reserved }: Queue) => attempts.size === 0 && reserved === 0;
    return !this.#isCommitting && this.#unsaved.length === 0 && this.#queues.every(isIdle);
  }

  #throwIfFailed(): void {
    if (this.#failure) throw this.#failure.error;
  }

  /** A handler that had over half of the time pays an attempt, so that one that can never fit ends dead. */
  async #endDrain(startedAt: number, timeoutMs: number, ranOut: boolean): Promise<void> {
    const message = `drain() ran out of its ${timeoutMs} ms before the handler returned. Give it longer.`;
    const error = new SumeError('handler_timeout', message);
    this.#interrupt(error, (attempt) => {
      const { kind, state } = attempt.claim;
      const hadTime = ranOut && attempt.call.askedAt < startedAt + timeoutMs / 2;
      const isCharged = hadTime && state === 'running' && kind !== 'submission';
      return isCharged ? failed(attempt, this.#policy, [{ error }]) : released(attempt);
    });
    await this.#saveAll();
  }

  #interrupt(reason: SumeError, outcomeOf: (attempt: Attempt) => Outcome, only?: QueueName): void {
    for (const queue of this.#queues.filter(({ task }) => task.queue === (only ?? task.queue))) {
      for (const attempt of queue.attempts) {
        this.#end(queue, attempt, outcomeOf(attempt));
        detached(() => attempt.abort(reason));
      }
    }
  }

  /** If the store does not take the outcomes, their leases run out and their rows resume elsewhere. */
  async #saveAll(): Promise<void> {
    if (!(await this.#until(STORE_DEADLINE_MS, () => this.#isQuiet)) && !this.#isActive) this.#unsaved = [];
    if (this.#unsaved.length === 0) this.#commitAlarm.clear();
  }

  #add(queue: Queue, attempt: Attempt): void {
    this.#claimCount += 1;
    queue.add(attempt);
    this.#claimed.push([queue, attempt]);
  }

  #end(queue: Queue, attempt: Attempt, outcome: Outcome | undefined): void {
    if (!attempt.end()) return;
    queue.remove(attempt);
    if (outcome) this.#unsaved.push([attempt, outcome]);
    this.#schedule();
  }

  /** It runs in a later turn of the event loop than any claim, so a delivery is answered before it is handled. */
  #step(): void {
    for (const [queue, attempt] of this.#claimed.splice(0)) {
      if (!this.#isActive || attempt.phase === 'ended') this.#end(queue, attempt, released(attempt));
      else detached(() => this.#run(queue, attempt));
    }
    if (!this.#isCommitting) this.#commitIfDue();
    for (const check of this.#waiters) check();
  }

  #run(queue: Queue, attempt: Attempt): void {
    attempt.start();
    queue.run(attempt).then(
      (outcome) => this.#end(queue, attempt, outcome),
      (error) => {
        if (!hasCode(error, 'lease_lost') && attempt.phase === 'running') this.#services.storeFailed(error);
        this.#end(queue, attempt, released(attempt, LONGEST_RETRY_MS));
      },
    );
  }

  #commitIfDue(): void {
    const queues = this.#isActive ? this.#queues : [];
    for (const { shouldClaim, task } of queues) if (shouldClaim && task.pausedMs) this.#pollIn(task.pausedMs);
    const claiming = queues.filter(wantsRows);
    if (claiming.length === 0 && this.#unsaved.length === 0) return;
    const waitMs = this.#committedAt + this.#gapMs(claiming) - performance.now();
    if (waitMs > 0) this.#commitAlarm.set(waitMs);
    else void this.#commit(this.#unsaved.splice(0, MAX_ROWS), claiming);
  }

  /** How long after the last commit the next one is due. */
  #gapMs(claiming: Queue[]): number {
    if (this.#failure) return this.#failure.retryMs;
    if (claiming.length === 0) return this.#waiters.size > 0 ? 0 : OUTCOME_GAP_MS;
    return claiming.some(({ attempts }) => attempts.size === 0) ? 0 : CLAIM_GAP_MS;
  }

  async #commit(ended: Ended[], claiming: Queue[]): Promise<void> {
    const { connection, notifications, storeFailed } = this.#services;
    const requests = new Map(claiming.map((queue) => [queue, queue.request()]));
    const askedAt = performance.now();
    this.#isCommitting = true;
    this.#commitAlarm.clear();
    if (this.#mode === 'started') notifications.listen();
    try {
      const { applied, claimed, now, hasUnansweredSend } = await connection.use((session) =>
        session.commit(ended.map(toUpdate), [...requests.values()]),
      );
      this.#failure = undefined;
      for (const [index, each] of ended.entries()) this.#saved(each, applied[index] === true);
      for (const [index, [queue, request]] of [...requests].entries())
        this.#took(queue, request, claimed[index] as ClaimResult, { now, hasUnansweredSend, askedAt });
    } catch (error) {
      storeFailed(error);
      const retryMs = Math.min(2 * (this.#failure?.retryMs ?? FIRST_RETRY_MS / 2), LONGEST_RETRY_MS);
      this.#failure = { error, retryMs };
      for (const queue of requests.keys()) queue.wake();
      // Outcomes are kept through an outage, so that finished work is not run again.
      if (hasCode(error, 'row_rejected')) await Promise.all(ended.map((each) => this.#saveApart(each)));
      else if (this.#mode !== 'idle' || this.#waiters.size > 0) this.#unsaved.unshift(...ended);
    }
    for (const [queue, { limit }] of requests) queue.reserved -= limit;
    this.#isCommitting = false;
    this.#committedAt = performance.now();
    this.#step();
  }

  /** Through the batcher, which finds the row that the store rejects and saves the others. */
  async #saveApart(ended: Ended): Promise<void> {
    this.#saved(ended, await this.#services.batched.update.add(toUpdate(ended)).catch(() => false));
  }

  #saved([attempt, outcome]: Ended, isApplied: boolean): void {
    if (isApplied) reportSaved(this.#services, attempt, outcome);
    else reportRefused(this.#services, attempt);
    // The row may have been expected while it was claimed, and is then due already.
    if (outcome.untilExpected) this.wake('events');
    else if (outcome.dueInMs !== null) this.#pollIn(outcome.dueInMs);
  }

  #took(queue: Queue, request: ClaimRequest, result: ClaimResult, timed: Timed): void {
    const call = { ...timed, repeatedLapses: result.claims.filter(hasLapsedAgain).length };
    queue.answered(request, result, call.now);
    for (const claim of result.claims) this.#add(queue, new Attempt(this.#services, claim, request, call));
    // No longer than a lease, so that a crashed worker's rows resume within one.
    const dueInMs = queue.shouldClaim
      ? IDLE_POLL_MS
      : (result.nextDueAt ?? Number.POSITIVE_INFINITY) - call.now;
    this.#pollIn(Math.min(dueInMs, request.leaseMs));
  }

  #pollIn(ms: number): void {
    if (this.#mode === 'started') this.#pollAlarm.set(Math.min(Math.max(ms, SHORTEST_POLL_MS), IDLE_POLL_MS));
  }

  async #until(timeoutMs: number, isMet: () => boolean): Promise<boolean> {
    let check = () => {};
    const met = new Promise<void>((resolve) => {
      check = () => isMet() && resolve();
    });
    this.#waiters.add(check);
    this.#schedule();
    const outcome = await within(timeoutMs, met);
    this.#waiters.delete(check);
    return outcome !== TIMED_OUT;
  }
}

const wantsRows = (queue: Queue): boolean => queue.shouldClaim && queue.free > 0;
