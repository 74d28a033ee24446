import type { Services } from '../services.js';
import type { Attempt, Outcome } from './attempt.js';

const WHAT_DIED = { event: 'An event', submission: 'A submission', onDead: 'A call of `onDead`' };

/** Logs and counts an outcome that was stored, and wakes whoever waits for it. */
export function reportSaved(services: Services, { claim }: Attempt, outcome: Outcome): void {
  const { log, telemetry, notifications } = services;
  const { key, kind, type } = claim;
  const { state, dueInMs, attempts, error, followUps } = outcome;
  if (state === 'dead' || state === 'lost') {
    const what = state === 'dead' ? `${WHAT_DIED[kind]} is dead` : 'An expected result is lost';
    const message = `${what}. Fix the cause, then call \`receiver.inbox.retry(key)\` or \`sume-webhooks inbox retry\`.`;
    log.write('error', state, message, { key, attempts, error });
    telemetry.count('dead', { 'sume.state': state });
  } else if (state === 'unhandled') {
    const message =
      'An event has no handler and is kept as unhandled. Add one for its type, or a `fallback`.';
    log.limited('warn', `unhandled:${type}`, message, { code: 'unhandled', key, type });
  }
  if (followUps) notifications.emit('work');
  else if (state === 'unhandled' || (dueInMs !== null && dueInMs <= 0)) notifications.send('work');
  if (dueInMs === null) notifications.emit('ended');
  outcome.afterSave?.();
}

export function reportRefused({ log }: Services, { claim }: Attempt): void {
  // A webhook that arrives during a poll takes the row, and nothing is wrong.
  if (claim.state === 'expected') return;
  const message = 'An outcome was not recorded, because the event is no longer held here. It may run again.';
  log.limited('warn', 'lease_lost', message, { key: claim.key });
}
