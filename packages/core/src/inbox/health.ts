import { type Connection, withinDeadline } from '../store/connection.js';
import { errorText } from '../support/error-text.js';

const OVERDUE_AFTER_MS = 60_000;

export interface Health {
  /** The store is reachable and nothing is overdue. */
  ok: boolean;
  store: 'up' | 'down';
  /** Something has been due for over a minute, and nothing has taken it. */
  overdue: boolean;
  /** How long the longest-waiting event or poll has been due. */
  waitingMs: number;
  /** Why the store is down. */
  error?: string;
}

/** Never throws, and answers within five seconds. */
export async function checkHealth(connection: Connection, reconciles: boolean): Promise<Health> {
  try {
    const { now, eventsDueAt, expectationsDueAt } = await withinDeadline(
      connection.use((session) => session.summary()),
    );
    const waitingMs = now - Math.min(now, eventsDueAt ?? now, (reconciles ? expectationsDueAt : null) ?? now);
    const overdue = waitingMs > OVERDUE_AFTER_MS;
    return { ok: !overdue, store: 'up', overdue, waitingMs };
  } catch (error) {
    return { ok: false, store: 'down', overdue: false, waitingMs: 0, error: errorText(error) };
  }
}
