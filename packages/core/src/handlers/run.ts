import { hasCode, RetryAfterError, SumeError } from '../errors.js';
import type { Services } from '../services.js';
import type { Store } from '../store/contract.js';
import { parseJson } from '../store/history.js';
import { errorText, stackOf } from '../support/error-text.js';
import { nextTurn } from '../support/timers.js';
import type { Attempt, Outcome } from '../worker/attempt.js';
import {
  afterLostLeases,
  ended,
  type Failure,
  failed,
  type RetryPolicy,
  released,
} from '../worker/outcomes.js';
import { HandlerCall, type Shared } from './call.js';
import { StoredRecords } from './records.js';
import { Steps } from './steps.js';
import type { HandlerContext } from './types.js';

const STEP_BUSY_WAIT_MS = 5_000;

export interface HandlerSettings {
  policy: RetryPolicy;
  concurrency: number;
  leaseMs: number;
  timeoutMs: number;
}

/** The app's functions for one row. */
export interface Work {
  /** The key that the context's log lines name, and the key that its steps belong to. */
  key: string;
  owner: string;
  meta: string | null;
  handlers: { name: string | null; record: string; call(ctx: HandlerContext<Store>): unknown }[];
}

/** Aborts the attempt at the timeout. `givenUp` resolves one lease later, for a handler that ignores its signal. */
function startTimeout(attempt: Attempt, timeoutMs: number) {
  let timer: NodeJS.Timeout | undefined;
  const givenUp = new Promise<SumeError>((resolve) => {
    timer = setTimeout(() => {
      const message = `The handler timed out after ${timeoutMs} ms. If it needs longer, raise \`worker.timeoutMs\`.`;
      const error = new SumeError('handler_timeout', message);
      timer = setTimeout(resolve, attempt.leaseMs, error).unref();
      attempt.abort(error);
    }, timeoutMs).unref();
  });
  return { givenUp, clear: () => clearTimeout(timer) };
}

function toFailure(
  { log }: Services,
  attempt: Attempt,
  call: HandlerCall,
  error: unknown,
): Failure | undefined {
  const [code, message] = call.isCommitted
    ? ['threw_after_commit', 'A handler threw after its transaction had committed. It stays finished.']
    : [attempt.claim.kind === 'onDead' ? 'on_dead_failed' : 'handler_failed', 'A handler failed.'];
  const fields = { key: attempt.key, attempt: attempt.claim.attempts, handler: call.name ?? undefined };
  if (attempt.phase === 'running')
    log.write('warn', code, message, { ...fields, error: errorText(error), stack: stackOf(error) });
  if (call.isCommitted) return undefined;
  // The attempt that holds the step may be frozen, which is no failure of this one.
  const thrown = hasCode(error, 'step_busy') ? new RetryAfterError(STEP_BUSY_WAIT_MS, error.message) : error;
  return { error: thrown, handler: call.name, isPermanent: call.misuse !== undefined };
}

/** Starts the handlers that have not finished, together, and gives the outcome once all have ended. */
export async function runHandlers(
  services: Services,
  { policy, timeoutMs }: HandlerSettings,
  attempt: Attempt,
  work: Work,
): Promise<Outcome> {
  const { claim } = attempt;
  const unfinished = work.handlers.filter(({ record }) => !claim.finished.includes(record));
  if (unfinished.length === 0) return ended(attempt, 'done');
  const waitOrDeath = afterLostLeases(attempt, policy);
  if (waitOrDeath) return waitOrDeath;
  const { givenUp = [] } = attempt.history;
  const due = unfinished.filter(({ name }) => !givenUp.some(([other]) => other === name));

  const records = new StoredRecords(services, attempt, work.owner);
  const shared: Shared = {
    attempt: claim.attempts,
    records,
    steps: new Steps(
      records,
      work.handlers.map(({ name }) => name),
    ),
    signal: () => attempt.signal,
    meta: () => parseJson(work.meta),
    log: (name) => services.log.child({ key: work.key, attempt: claim.attempts, handler: name ?? undefined }),
  };
  const timeout = startTimeout(attempt, timeoutMs);
  const failures: Failure[] = [];
  let remaining = unfinished.length;

  async function runOne({ name, record, call: handler }: Work['handlers'][number]): Promise<void> {
    const call = new HandlerCall(shared, name, record);
    const failure = await new Promise<Failure | undefined>((resolve) => {
      const fail = (error: unknown) => resolve(toFailure(services, attempt, call, error));
      call.run(handler).then(() => resolve(undefined), fail);
      timeout.givenUp.then((error) => call.isRunning && fail(error));
    });
    if (failure) return void failures.push(failure);
    remaining -= 1;
    // If all succeed together, the outcome says so and no record is needed.
    if (remaining > 0 && !call.isCommitted) await nextTurn();
    if (remaining > 0 && !call.isCommitted) await records.write(record, null).catch(() => {});
  }

  await Promise.all(due.map(runOne));
  timeout.clear();
  if (remaining === 0) return ended(attempt, 'done');
  // During a stop, the app's database may have closed under the handler.
  const costsNoAttempt = attempt.isStopping && !failures.some(({ isPermanent }) => isPermanent);
  return costsNoAttempt ? released(attempt) : failed(attempt, policy, failures);
}
