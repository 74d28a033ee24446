import { restoreEvent, type SumeEvent } from '../protocol/event.js';
import type { Claim, Lease, State, Update } from '../store/contract.js';

/** `SUSPECT` must run alone next. `ALONE` is stored just before it does, so that a crash convicts it. */
export const Suspicion = { NONE: 0, SUSPECT: 1, ALONE: 2 } as const;

type Held = Pick<Claim, 'key' | 'attempts' | 'suspicion' | 'meta' | 'trace'> & { type: string };

/** One claim on one event, from the moment it is taken until it is settled. */
export class Run {
  readonly key: string;
  readonly type: string;
  readonly token: number;
  readonly attempts: number;
  readonly meta: string | null;
  readonly trace: string | null;
  /** Like every time here, on the monotonic clock. */
  readonly claimedAt: number;
  suspicion: number;
  /** Counted from before the request, so never later than the store's own figure. */
  leaseEndsAt: number;
  startedAt: number | undefined;
  renewal: 'none' | 'sent' | 'failed' = 'none';
  /** Its outcome is decided; whatever the handler does now changes nothing. */
  isOver = false;
  /** A renewal was refused while a transaction was open. */
  wasRefused = false;
  transaction: Promise<unknown> | undefined;
  /** `ctx.transaction` marked it done. */
  isCommitted = false;
  abortReason: Error | undefined;
  /** Ends the renewal of its lease. */
  letGo: (() => void) | undefined;
  /** Set while its handler runs. */
  stopTimer: (() => void) | undefined;
  #event: SumeEvent | Claim;
  #controller: AbortController | undefined;

  constructor(held: Held, event: SumeEvent | Claim, lease: Lease, claimedAt: number) {
    this.key = held.key;
    this.type = held.type;
    this.attempts = held.attempts;
    this.suspicion = held.suspicion;
    this.meta = held.meta;
    this.trace = held.trace;
    this.token = lease.token;
    this.claimedAt = claimedAt;
    this.leaseEndsAt = claimedAt + lease.leaseMs;
    this.#event = event;
  }

  /** Throws if the stored body has been damaged. */
  get event(): SumeEvent {
    if ('lapsed' in this.#event)
      this.#event = restoreEvent(this.#event as Parameters<typeof restoreEvent>[0]);
    return this.#event;
  }

  get readableEvent(): SumeEvent | undefined {
    try {
      return this.event;
    } catch {
      return undefined;
    }
  }

  /** Made on first use: a signal costs more than the rest of a short attempt. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.abortReason) this.#controller.abort(this.abortReason);
    return this.#controller.signal;
  }

  /** Whether the handler could have seen an abort, and so may have returned with its work unfinished. */
  get sawAbort(): boolean {
    return this.#controller?.signal.aborted === true;
  }

  abort(reason: Error): void {
    this.abortReason ??= reason;
    this.#controller?.abort(this.abortReason);
  }

  update(state: State, dueInMs: number | null, changes?: Partial<Update>): Update {
    const { key, token, attempts, suspicion } = this;
    return { key, token, state, dueInMs, attempts, suspicion, error: null, ...changes };
  }
}
