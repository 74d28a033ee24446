import type { SumeEvent } from '../protocol/event.js';
import type { Services } from '../services.js';
import type { Timed } from '../store/batched.js';
import { STORE_DEADLINE_MS } from '../store/connection.js';
import { type History, parseHistory } from '../store/history.js';
import type { Claim } from '../store/rows.js';
import { leaseLost } from '../store/shared.js';
import type { ClaimId, Lease, Update } from '../store/writes.js';
import { TIMED_OUT, within } from '../support/timers.js';

/** What becomes of a row when its attempt ends. */
export interface Outcome extends Omit<Update, keyof ClaimId> {
  /** Called once the outcome is stored. */
  afterSave?: (() => void) | undefined;
}

/** `claimed`: it has not started. `running`: its lease is being renewed. `ended`: its outcome is decided. */
type Phase = 'claimed' | 'running' | 'ended';

/** One claim on one row, from the moment it is taken until its outcome is decided. */
export class Attempt implements ClaimId {
  readonly key: string;
  readonly token: number;
  readonly claim: Claim;
  /** The call that made the claim. */
  readonly call: Timed;
  readonly leaseMs: number;
  /** The event as intake parsed it, if it was stored already claimed. */
  readonly event: SumeEvent | undefined;
  /** The receiver is stopping, so a failure costs no attempt. */
  isStopping = false;
  readonly #services: Services;
  #phase: Phase = 'claimed';
  /** On the monotonic clock, and counted from before the request, so never later than the store's figure. */
  #leaseEndsAt: number;
  #timer: NodeJS.Timeout | undefined;
  #controller: AbortController | undefined;

  constructor(services: Services, claim: Claim, lease: Lease, call: Timed, event?: SumeEvent) {
    this.key = claim.key;
    this.token = lease.token;
    this.claim = claim;
    this.call = call;
    this.leaseMs = lease.leaseMs;
    this.event = event;
    this.#services = services;
    this.#leaseEndsAt = call.askedAt + lease.leaseMs;
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** The time on the store's clock. */
  get now(): number {
    return this.call.now + Math.round(performance.now() - this.call.askedAt);
  }

  /** Whether no attempt has ended since the row was stored or was retried by hand. */
  get isFirst(): boolean {
    return this.claim.attempts - this.claim.lapses <= 1;
  }

  /** Without the progress of an earlier set of attempts. */
  get history(): History {
    const history = parseHistory(this.claim.history);
    const { startedAt, waits, givenUp, failedPolls, ...kept } = history;
    return this.isFirst ? kept : history;
  }

  get hasLease(): boolean {
    return performance.now() < this.#leaseEndsAt;
  }

  /** Made on first use: a signal costs more than the rest of a short attempt. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  abort(reason: Error): void {
    this.#controller ??= new AbortController();
    this.#controller.abort(reason);
  }

  start(): void {
    this.#phase = 'running';
    // A poll is always shorter than its lease.
    if (this.claim.state === 'running') this.#renewLater(this.leaseMs / 3);
  }

  /** Returns false if it had ended already. */
  end(): boolean {
    const hadEnded = this.#phase === 'ended';
    this.#phase = 'ended';
    clearTimeout(this.#timer);
    return !hadEnded;
  }

  /** Extends the lease, and stores `fields`. Throws, and aborts the attempt, if the lease is gone. */
  async renew(fields?: Pick<Update, 'isSent'>): Promise<void> {
    const { key, state, attempts, lapses } = this.claim;
    const askedAt = performance.now();
    const update = { key, token: this.token, state, dueInMs: this.leaseMs, attempts, lapses, ...fields };
    if (this.#phase === 'running' && (await this.#services.batched.update.add(update))) {
      this.#leaseEndsAt = askedAt + this.leaseMs;
      return;
    }
    if (this.#phase === 'running') this.abort(leaseLost());
    throw leaseLost();
  }

  #renewLater(ms: number): void {
    if (this.#phase === 'running') this.#timer = setTimeout(() => this.#keepLease(), ms).unref();
  }

  /** After a blocked event loop the store is asked before giving up: nobody may have taken the row. */
  async #keepLease(): Promise<void> {
    const retryMs = Math.min(500, this.leaseMs / 6);
    const leftMs = Math.max(this.#leaseEndsAt - performance.now(), this.leaseMs / 3);
    const answer = await within(Math.min(leftMs, STORE_DEADLINE_MS), this.renew()).catch(() => TIMED_OUT);
    if (answer !== TIMED_OUT) return this.#renewLater(this.leaseMs / 3);
    if (!this.hasLease && this.#phase === 'running') this.abort(leaseLost());
    this.#renewLater(retryMs);
  }
}
