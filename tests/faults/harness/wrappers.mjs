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

  // Takes `eventsPerSecond` new events, one batch after another, until the test lifts the limit.
  throttle(session, { eventsPerSecond }) {
    let freeAt = 0;
    const lifted = told('open');
    return {
      async insert(events) {
        const now = performance.now();
        freeAt = Math.max(freeAt, now) + (events.length * 1000) / eventsPerSecond;
        await Promise.race([lifted, sleep(freeAt - now)]);
        return session.insert(events);
      },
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
