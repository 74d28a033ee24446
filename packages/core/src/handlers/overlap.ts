import { onDeadKey } from '../protocol/key.js';
import type { Services } from '../services.js';
import type { Row } from '../store/rows.js';
import type { Attempt, Outcome } from '../worker/attempt.js';
import { released } from '../worker/outcomes.js';

const WAIT_MS = 500;

/**
 * A job's handlers and its calls of `onDead` share their steps, so only one of them may run at a time.
 * Each checks only once its own claim is stored, so if two start together, at least one sees the other and waits.
 */
export async function waitForOverlap(
  { connection }: Services,
  attempt: Attempt,
  { key, link }: Pick<Row, 'key' | 'link'>,
): Promise<Outcome | undefined> {
  const work = link === null ? [key] : [key, link];
  const others = [...work, ...work.map(onDeadKey)].filter((other) => other !== attempt.key);
  const rows = await connection.use((session) => session.peek(others));
  // Only `onDead` waits for a submission, whose next death would replace that call before it records its step.
  const isRunning = ({ kind, state, dueAt }: Row) =>
    (kind !== 'submission' || attempt.claim.kind === 'onDead') &&
    state === 'running' &&
    (dueAt ?? 0) > attempt.now;
  return rows.some(isRunning) ? released(attempt, WAIT_MS * (0.5 + Math.random())) : undefined;
}
