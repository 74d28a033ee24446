import type { SumeEvent } from './protocol/event.js';
import { Committer } from './store/committer.js';
import type { Connection } from './store/connection.js';
import { errorText } from './support/error-text.js';
import { consoleLogger, Log, type Logger } from './support/log.js';
import { Telemetry } from './support/telemetry.js';

/** An event that died, or an expectation that was lost. */
export interface DeadLetter {
  key: string;
  state: 'dead' | 'lost';
  attempts: number;
  lastError: string;
  /** Absent for a lost expectation. */
  event: SumeEvent | undefined;
  meta: unknown;
}

export type OnDead = (dead: DeadLetter) => unknown;

/** What intake, the worker and the reconciler of one receiver share. */
export class Services {
  readonly connection: Connection;
  readonly committer: Committer;
  readonly log: Log;
  readonly telemetry: Telemetry;
  readonly #onDead: OnDead | undefined;

  constructor(connection: Connection, logger: Logger = consoleLogger, onDead?: OnDead) {
    this.connection = connection;
    this.committer = new Committer(connection);
    this.log = new Log(logger, connection.name);
    this.telemetry = new Telemetry(connection.name);
    this.#onDead = onDead;
  }

  storeFailed(error: unknown): void {
    const message = 'The store is failing. Work resumes by itself once it answers.';
    this.log.limited('error', 'store_failing', message, { error: errorText(error) });
  }

  async reportDead(dead: DeadLetter): Promise<void> {
    const { key, state, attempts, lastError } = dead;
    const what = state === 'dead' ? 'An event is dead' : 'An expected result is lost';
    const message = `${what}. Fix the cause, then call \`receiver.inbox.retry(key)\` or \`sume-webhooks inbox retry\`.`;
    this.log.write('error', state, message, { key, attempts, error: lastError });
    this.telemetry.count('dead', { 'sume.state': state });
    try {
      await this.#onDead?.(dead);
    } catch (error) {
      this.log.write('error', 'on_dead_failed', '`onDead` threw.', { key, error: errorText(error) });
    }
  }
}

export const parseMeta = (meta: string | null): unknown => (meta === null ? undefined : JSON.parse(meta));
