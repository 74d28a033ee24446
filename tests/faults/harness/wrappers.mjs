import { setTimeout as sleep } from 'node:timers/promises';
import { told } from './notes.mjs';

/** Each replaces some methods of a real store's session. */
const WRAPPERS = {
  acknowledgeEarly: (session) => ({
    async insert(events) {
      sleep(500)
        .then(() => session.insert(events))
        .catch(() => {});
      const results = events.map(() => ({ stored: true, expectation: null }));
      return { now: Date.now(), hasUnansweredSend: false, results };
    },
  }),

  // When every claim has the same token, the check can refuse nobody.
  ignoreTokens(session) {
    const same = (holder) => holder && { ...holder, token: 1 };
    const sameClaim = (step) => ({ ...step, claim: same(step.claim) });
    return {
      insert: (events) => session.insert(events.map((event) => ({ ...event, lease: same(event.lease) }))),
      commit: (updates, requests) => session.commit(updates.map(same), requests.map(same)),
      readSteps: (steps) => session.readSteps(steps.map(sameClaim)),
      writeSteps: (steps) => session.writeSteps(steps.map(sameClaim)),
      transaction:
        session.transaction && ((fn, step, signal) => session.transaction(fn, sameClaim(step), signal)),
    };
  },

  // Each claim has step records of its own, so none finds those of an earlier attempt.
  forgetSteps(session) {
    const own = (step) => ({ ...step, name: `${step.name} ${step.claim.token}` });
    const join = (tx) => ({ step: (step, run) => session.join(tx).step(own(step), run) });
    return {
      readSteps: (steps) => session.readSteps(steps.map(own)),
      writeSteps: (steps) => session.writeSteps(steps.map(own)),
      join: session.join && join,
    };
  },

  // Does one call at a time, and takes `eventsPerSecond` new events, until the test lifts the limit.
  throttle(session, { eventsPerSecond }) {
    let freeAt = 0;
    const lifted = told('open');
    const inTurn = (events) => {
      const now = performance.now();
      freeAt = Math.max(freeAt, now) + (events * 1000) / eventsPerSecond;
      return Promise.race([lifted, sleep(freeAt - now)]);
    };
    return {
      insert: (events) => inTurn(events.length).then(() => session.insert(events)),
      commit: (updates, requests) => inTurn(0).then(() => session.commit(updates, requests)),
    };
  },
};

/** A session's methods may be on its prototype, and may need it as `this`. */
const replacing = (session, methods) =>
  new Proxy(session, { get: (_, name) => methods[name] ?? session[name]?.bind(session) });

export const wrap = (store, { type, ...settings }) => ({
  async open(options) {
    const session = await store.open(options);
    return replacing(session, WRAPPERS[type](session, settings));
  },
});
