// The problems that any process can read from the store's summary.
import { readBookmark } from '../reconcile/bookmark.js';
import type { Summary } from '../store/contract.js';
import type { ProblemCode } from './problems.js';

export const OVERDUE_MS = 60_000;
/** In a process that has no `reconcile`. There, an expectation may only be waiting for a slow job's webhook. */
const UNPOLLED_OVERDUE_MS = 10 * 60_000;
/** Submissions wait for room at Sume. They are overdue only if no process has tried one for this long. */
const SENDER_SILENT_MS = 5 * 60_000;
const FAILED_SWEEPS = 3;
/** With no sweep for this long after one was due, discovery is taken to be off, and its problems end. */
const DISCOVERY_OFF_MS = 60 * 60_000;

export type Findings = Partial<Record<ProblemCode, { message: string; since?: number } | undefined>>;

export function readFindings(summary: Summary, reconciles: boolean, sentAt: number): Findings {
  const { now, dueAt } = summary;
  const overdue = (since: number | null, afterMs: number, message: string) =>
    since !== null && now - since > afterMs ? { message, since } : undefined;
  const bookmark = readBookmark(summary);
  const { undecided = [], failing } = bookmark && now - bookmark.nextAt < DISCOVERY_OFF_MS ? bookmark : {};
  const unmatched = undecided.filter(([, error]) => error !== null);
  const [id, error] = unmatched[0] ?? [];
  return {
    events_overdue: overdue(
      dueAt.events,
      OVERDUE_MS,
      'Events have been due for over a minute, and no worker has taken them. Start a process that has handlers, call `drain()` more often, or raise `worker.concurrency`.',
    ),
    expectations_overdue: overdue(
      dueAt.polls,
      reconciles ? OVERDUE_MS : UNPOLLED_OVERDUE_MS,
      'Expected results are overdue, and nothing is polling Sume for them. Turn `reconcile` on in a running process, call `drain()` more often, or discard them.',
    ),
    submissions_overdue: overdue(
      now - sentAt > SENDER_SILENT_MS ? dueAt.submissions : null,
      OVERDUE_MS,
      'Submissions have been due for over a minute, and no process is sending them. Start one that has `reconcile`, or call `drain()` more often.',
    ),
    match_failing:
      id === undefined
        ? undefined
        : {
            message: `\`reconcile.discover.match\` fails for ${unmatched.length} of Sume's jobs, such as ${JSON.stringify(id)}: ${JSON.stringify(error)}. Make it return true or false for every job. They will be asked about again.`,
          },
    discovery_failing:
      !failing || failing.count < FAILED_SWEEPS
        ? undefined
        : {
            message: `The last ${failing.count} sweeps of discovery failed: ${JSON.stringify(failing.error)}. Check Sume's API and \`reconcile.discover.runs\`.`,
          },
  };
}
