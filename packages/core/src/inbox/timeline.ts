import { onDeadKey } from '../protocol/key.js';
import type { State } from '../store/rows.js';
import type { InboxEntry } from './entry.js';
import { namesOf } from './words.js';

/** One line of a timeline. */
export interface Moment {
  /** Null if the store's first format did not record it. */
  at: Date | null;
  text: string;
  error: string | null;
}

const ARRIVALS = { webhook: 'Arrived by webhook', poll: 'Arrived by poll', submit: 'Refused by Sume' };
const ENDINGS: Partial<Record<State, string>> = {
  done: 'Handled',
  dead: 'Marked dead',
  unhandled: 'Found no handler',
  discarded: 'Discarded',
  lost: 'Marked lost',
};

const moment = (at: Date | null, text: string, error: string | null = null): Moment => ({ at, text, error });

function failuresOf(entry: InboxEntry): Moment[] {
  const { failures, lastError, receivedAt, endedAt } = entry;
  const name = entry.kind === 'onDead' ? 'onDead call' : namesOf(entry).attempt;
  if (failures.length === 0 && lastError !== null && entry.state === 'done' && entry.kind === 'event')
    return [moment(null, 'An earlier attempt failed', lastError)];
  return failures.map(({ attempt, at, durationMs, handler, error }) => {
    const where = handler === null ? '' : ` in handler "${handler}"`;
    const after = durationMs === null ? '' : ` after ${Math.round(durationMs)} ms`;
    // A worker estimates the store's clock, so its time can be a little outside the row's own.
    const time = Math.min(Math.max(+at, +receivedAt), +(endedAt ?? Number.POSITIVE_INFINITY));
    return moment(new Date(time), `${name} ${attempt} failed${where}${after}`, error);
  });
}

function endingOf({ kind, state, endedAt }: InboxEntry): Moment[] {
  const text = ENDINGS[state];
  if (text === undefined || (kind === 'submission' && state === 'done')) return [];
  if (kind === 'event') return [moment(endedAt, text)];
  const what = kind === 'onDead' ? 'onDead' : 'Submission';
  return [moment(endedAt, `${what} ${state === 'done' ? 'finished' : text.toLowerCase()}`)];
}

function startOf(job: InboxEntry): Moment[] {
  const { source, receivedAt, expectedAt, linkedKey } = job;
  const arrival = source === null ? [] : [moment(receivedAt, `${ARRIVALS[source]}: ${job.type}`)];
  const since = expectedAt ?? (source === null ? receivedAt : null);
  if (since === null || source === 'submit') return arrival;
  return [moment(since, linkedKey === null ? 'Expected' : 'Accepted by Sume'), ...arrival];
}

const recordsOf = ({ steps, finishedHandlers }: InboxEntry): Moment[] => [
  ...steps.map(({ name, finishedAt }) => moment(finishedAt, `Step "${name}" finished`)),
  ...finishedHandlers.map(({ name, finishedAt }) =>
    moment(finishedAt, name === null ? 'The handler finished' : `Handler "${name}" finished`),
  ),
];

/** The history of one piece of work, oldest first: its submission, its job and their calls of `onDead`. */
export async function readTimeline(
  entry: InboxEntry,
  get: (key: string) => Promise<InboxEntry | undefined>,
): Promise<Moment[]> {
  const linked = entry.linkedKey === null ? undefined : await get(entry.linkedKey);
  if (entry.kind === 'onDead' && linked) return readTimeline(linked, get);
  const [submission, job] = entry.kind === 'submission' ? [entry, linked] : [linked, entry];
  const rows = [submission, job].filter((row) => row !== undefined);
  const calls = await Promise.all(rows.map(({ key }) => get(onDeadKey(key))));
  const moments = [
    ...(submission ? [moment(submission.receivedAt, 'Submitted'), ...failuresOf(submission)] : []),
    ...(submission ? endingOf(submission) : []),
    ...(job ? startOf(job) : []),
    ...recordsOf(job ?? entry),
    ...(job ? [...failuresOf(job), ...endingOf(job)] : []),
    ...calls.flatMap((call) => (call ? [...failuresOf(call), ...endingOf(call)] : [])),
  ];
  // A moment with no time stays behind the one before it.
  let previous = 0;
  const timed = moments.map((each) => {
    previous = each.at?.getTime() ?? previous;
    return { each, time: previous };
  });
  return timed.sort((a, b) => a.time - b.time).map(({ each }) => each);
}
