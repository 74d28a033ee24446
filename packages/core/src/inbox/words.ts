// What the dashboard and the command line say about a row, so that the two say the same.
import type { State } from '../store/rows.js';
import type { InboxEntry, InboxItem } from './entry.js';

type Subject = 'event' | 'expectation' | 'submission' | 'onDead';

const subjectOf = ({ kind, type }: InboxItem): Subject =>
  kind === 'event' && type === null ? 'expectation' : kind;

const NAMES: Record<Subject, { time: string; attempt: string }> = {
  event: { time: 'Received', attempt: 'Attempt' },
  expectation: { time: 'Expected', attempt: 'Poll' },
  submission: { time: 'Submitted', attempt: 'Send' },
  onDead: { time: 'Queued', attempt: 'Call' },
};

const MEANINGS: Record<Subject, Partial<Record<State, string>>> = {
  event: {
    pending: 'Awaits an attempt',
    running: 'In a handler now',
    done: 'Handled',
    dead: 'No longer retried',
    unhandled: 'Has no handler',
    discarded: 'Will not be handled',
  },
  expectation: {
    expected: 'No result yet',
    lost: 'The result never came. A late webhook is still handled',
    discarded: 'No longer polled. A webhook for it is still handled',
  },
  submission: {
    pending: 'Waits to be sent to Sume',
    running: 'Being sent to Sume',
    done: 'Sume has answered it',
    dead: 'No longer sent',
    discarded: 'Will not be sent',
  },
  onDead: {
    pending: 'onDead is still to be called',
    running: 'In onDead now',
    done: 'onDead has finished',
    dead: 'onDead failed, and is no longer retried',
    discarded: 'onDead will not be called',
  },
};

const EFFECTS: Record<'retry' | 'discard', Record<Subject, string>> = {
  retry: {
    event: 'An event gets a full set of attempts. Its finished steps are not run again.',
    expectation: 'An expectation is polled again.',
    submission: 'A submission is sent again with the same idempotency key, so it is not paid for twice.',
    onDead: 'A call of onDead is made again.',
  },
  discard: {
    event: 'A discarded event is never handled, even if Sume sends it again.',
    expectation: 'A discarded expectation is no longer polled. If its webhook comes, it is still handled.',
    submission:
      'A discarded submission is not sent again. If it may have been billed, that only stops the resends: a job that Sume has is not canceled, and its result is still handled.',
    onDead: 'A discarded call of onDead is not made.',
  },
};

export const ERASE_EFFECT =
  'Erasing removes the body, meta, errors and step results, from a job and its submission alike, and keeps the keys. What has not ended is discarded, and so is a result that comes later. Nothing is removed at Sume.';

/** What `receivedAt` is the time of, and what `attempts` counts. */
export const namesOf = (item: InboxItem) => NAMES[subjectOf(item)];

export const effectOf = (action: 'retry' | 'discard', item: InboxItem): string =>
  EFFECTS[action][subjectOf(item)];

/** What the state means for this row. */
export function meaningOf(entry: InboxEntry): string {
  if (entry.isErased)
    return entry.state === 'done' ? 'Finished, then erased' : 'Erased. A late result is discarded';
  const meaning = MEANINGS[subjectOf(entry)][entry.state] ?? entry.state;
  if (!entry.mayBeBilled || entry.state === 'running') return meaning;
  return `${meaning}. An earlier send may have been billed; if so, its result is still handled`;
}

export function whyNoBody(entry: InboxEntry): string {
  if (entry.isErased) return 'The body has been erased.';
  if (entry.kind === 'onDead') return 'A call of onDead has no body.';
  return subjectOf(entry) === 'expectation' ? 'No event has arrived.' : 'The body has been pruned.';
}
