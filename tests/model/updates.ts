import type { QueueName, Update } from '@org/sume-core/store';

export interface Held {
  key: string;
  token: number;
  queue: QueueName;
}

/**
 * What core may make of a claim on each queue. A follow-up names a row of an earlier queue, so with
 * updates in this order it does not matter whether a store writes follow-ups at once or at the end.
 */
const OUTCOMES = {
  onDead: ['running', 'pending', 'done', 'dead'],
  polls: ['expected', 'lost'],
  events: ['running', 'pending', 'done', 'dead', 'unhandled'],
  submissions: ['running', 'pending', 'done', 'dead'],
};
const WAITING = ['running', 'pending', 'expected'];

function forSubmission(key: string, { job, isLinked, isSent, expectation, event }) {
  return {
    isSent,
    link: isLinked ? job : undefined,
    followUps: {
      expectation: expectation && { ...expectation, key: job, link: key },
      event: event && { ...event, key: job, lease: null },
    },
  };
}

function toUpdate({ key, token, queue }: Held, drawn): Update {
  const { outcome, wait, attempts, lapses, error, history, untilExpected, callsOnDead } = drawn;
  const state = OUTCOMES[queue][outcome % OUTCOMES[queue].length];
  const dueInMs = WAITING.includes(state) ? wait : null;
  const update = { key, token, state, dueInMs, attempts, lapses, error, history };
  if (queue === 'events' && state === 'pending') update.untilExpected = untilExpected;
  if (queue === 'submissions') Object.assign(update, forSubmission(key, drawn.ifSubmission));
  if (queue !== 'onDead' && state === 'dead' && callsOnDead)
    update.followUps = { ...update.followUps, onDead: `ondead:${key}` };
  return update;
}

/** Turns random choices into updates that core could send: one for each key at most. */
export function toUpdates(drawn: { claim: number }[], held: (back: number) => Held): Update[] {
  const byKey = new Map(drawn.map((one) => [held(one.claim).key, one]));
  return Object.keys(OUTCOMES).flatMap((queue) =>
    [...byKey.values()]
      .filter(({ claim }) => held(claim).queue === queue)
      .map((one) => toUpdate(held(one.claim), one)),
  );
}
