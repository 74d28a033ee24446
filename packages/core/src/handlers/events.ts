import { restoreEvent } from '../protocol/event.js';
import type { Services } from '../services.js';
import { stepOwner } from '../store/shared.js';
import type { Hold } from '../submit/hold.js';
import type { Attempt, Outcome } from '../worker/attempt.js';
import { failed, released } from '../worker/outcomes.js';
import type { Task } from '../worker/queue.js';
import { waitForOverlap } from './overlap.js';
import { HANDLER_PREFIX } from './records.js';
import { type HandlerSettings, runHandlers, type Work } from './run.js';
import type { HandlerTable } from './table.js';

/** Gives each event to the app's handlers. */
export class EventsTask implements Task {
  readonly queue = 'events';
  readonly leaseMs: number;
  /** The handler attempts that have ended since this process started. */
  processed = 0;
  readonly #services: Services;
  readonly #settings: HandlerSettings;
  readonly #table: HandlerTable;
  readonly #hold: Hold;
  readonly #jobEnded: () => void;

  constructor(
    services: Services,
    settings: HandlerSettings,
    table: HandlerTable,
    hold: Hold,
    jobEnded: () => void,
  ) {
    this.leaseMs = settings.leaseMs;
    this.#services = services;
    this.#settings = settings;
    this.#table = table;
    this.#hold = hold;
    this.#jobEnded = jobEnded;
  }

  get concurrency(): number {
    return this.types.length > 0 ? this.#settings.concurrency : 0;
  }

  get types(): string[] {
    return this.#table.types;
  }

  async run(attempt: Attempt): Promise<Outcome> {
    const { claim, key } = attempt;
    const type = claim.type ?? '';
    let { event } = attempt;
    try {
      event ??= restoreEvent(claim);
    } catch (error) {
      return failed(attempt, this.#settings.policy, [{ error, isPermanent: true }]);
    }
    const held = this.#hold.applies(attempt, event) ? await this.#hold.check(attempt, event) : claim;
    if ('dueInMs' in held) return held;
    if (event.family === 'job' && attempt.isFirst) this.#jobEnded();
    const found = this.#table.find(type);
    if (!found) return { ...released(attempt), state: 'unhandled', dueInMs: null };

    const { death, submittedAt, submitTrace } = attempt.history;
    // A row that had a history before it was linked did not get its submission's, which may hold a death.
    const mayHaveDied = death !== undefined || (claim.link !== null && submittedAt === undefined);
    const wait = mayHaveDied && (await waitForOverlap(this.#services, attempt, claim));
    if (wait) return wait;

    const handlers = found.map(({ name, handler }): Work['handlers'][number] => ({
      name,
      record: HANDLER_PREFIX + (name ?? ''),
      call: (ctx) => handler(event, ctx),
    }));
    const work = { key, owner: stepOwner(claim), meta: held.meta, handlers };
    const { telemetry } = this.#services;
    const outcome = await telemetry.attempting('sume.handle', claim, submitTrace, () =>
      runHandlers(this.#services, this.#settings, attempt, work),
    );
    this.processed += 1;
    const result = outcome.state === 'done' ? 'done' : 'failed';
    telemetry.count('attempts', { 'sume.event.type': type, 'sume.outcome': result });
    return outcome;
  }
}
