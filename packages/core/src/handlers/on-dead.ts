import { readEvent } from '../protocol/event.js';
import type { Services } from '../services.js';
import type { Store } from '../store/contract.js';
import { parseHistory, parseJson } from '../store/history.js';
import { stepOwner } from '../store/shared.js';
import type { Attempt, Outcome } from '../worker/attempt.js';
import { ended } from '../worker/outcomes.js';
import type { Task } from '../worker/queue.js';
import { waitForOverlap } from './overlap.js';
import { type HandlerSettings, runHandlers, type Work } from './run.js';
import type { DeadLetter, OnDead } from './types.js';

/** Calls the app's `onDead` for the row that an `onDead` row links to. */
export function onDeadTask(services: Services, settings: HandlerSettings, onDead: OnDead<Store>): Task {
  async function run(attempt: Attempt): Promise<Outcome> {
    const { claim } = attempt;
    const dead = await services.getRow(claim.link ?? '');
    const { death, submitTrace } = parseHistory(dead?.history ?? null);
    // Pruning and erasing remove the history, and with it the steps that keep a refund from repeating.
    if (!dead || !death) return ended(attempt, 'discarded');
    const hasStarted = claim.attempts > 1 || claim.error !== null;
    const isRetried = !['dead', 'lost', 'discarded'].includes(dead.state);
    if (isRetried && !hasStarted) return ended(attempt, 'discarded');
    const wait = await waitForOverlap(services, attempt, dead);
    if (wait) return wait;

    const { key, meta } = dead;
    const letter: DeadLetter = {
      key,
      kind: dead.kind === 'submission' ? 'submission' : 'event',
      state: death.state,
      attempts: death.attempts,
      lastError: death.error,
      event: death.state === 'dead' ? readEvent(dead) : undefined,
      meta: parseJson(meta),
    };
    const handlers: Work['handlers'] = [{ name: null, record: 'onDead', call: (ctx) => onDead(letter, ctx) }];
    return services.telemetry.attempting(
      'sume.on_dead',
      { ...dead, attempts: claim.attempts },
      submitTrace,
      () => runHandlers(services, settings, attempt, { key, owner: stepOwner(dead), meta, handlers }),
    );
  }
  return { queue: 'onDead', leaseMs: settings.leaseMs, concurrency: settings.concurrency, run };
}
