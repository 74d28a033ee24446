import { hasCode } from '../errors.js';
import { errorText } from '../support/error-text.js';
import type { Log } from '../support/log.js';

export interface ReconcileReport {
  polled: number;
  recovered: number;
  lost: number;
  /** Why the last call to Sume that failed did so, or why work that is due was left. */
  error: string | undefined;
}

export const emptyReport = (): ReconcileReport => ({ polled: 0, recovered: 0, lost: 0, error: undefined });

const MESSAGES = {
  poll_failed: 'A poll of Sume failed.',
  discovery_failed: 'Discovery failed, and will resume where it stopped.',
};

/** Logs what goes wrong in reconciling. A refused key is logged once, as it would fail every call alike. */
export class Failures {
  readonly #log: Log;
  readonly #refusals = new Set<string>();

  constructor(log: Log) {
    this.#log = log;
  }

  note(code: keyof typeof MESSAGES, error: unknown, report: ReconcileReport): void {
    report.error = errorText(error);
    if (!hasCode(error, 'api_unauthorized', 'api_forbidden')) {
      this.#log.limited('warn', code, MESSAGES[code], { error: report.error });
    } else if (!this.#refusals.has(error.code)) {
      this.#refusals.add(error.code);
      this.#log.write(
        'error',
        error.code,
        `Sume refused the API key, so nothing can be reconciled with it. ${error.message}`,
      );
    }
  }
}
