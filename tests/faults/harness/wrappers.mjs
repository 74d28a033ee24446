import { setTimeout as sleep } from 'node:timers/promises';
import { told } from './notes.mjs';

/** Each replaces some methods of a real store's session. */
const WRAPPERS = {
  acknowledgeEarly: (session) => ({
    async commit(batch) {
      if (batch.inserts.length === 0) return session.commit(batch);
      sleep(500)
        .then(() => session.commit(batch))
        .catch(() => {});
      const inserted = batch.inserts.map(() => ({ stored: true, meta: null }));
      return { now: Date.now(), inserted, updated: batch.updates.map(() => true) };
    },
  }),

  // When every claim has the same token, the check can refuse nobody.
  ignoreTokens(session) {
    const same = (holder) => ({ ...holder, token: 1 });
    return {
      commit: (batch) =>
        session.commit({ ...batch, lease: same(batch.lease), updates: batch.updates.map(same) }),
      claim: (request) => session.claim(same(request)),
      transaction: (fn, { key }, signal) => session.transaction(fn, same({ key }), signal),
    };
  },

  // Takes `eventsPerSecond` new events, one batch after another, until the test lifts the limit.
  throttle(session, { eventsPerSecond }) {
    let freeAt = 0;
    const lifted = told('open');
    return {
      async commit(batch) {
        const now = performance.now();
        freeAt = Math.max(freeAt, now) + (batch.inserts.length * 1000) / eventsPerSecond;
        await Promise.race([lifted, sleep(freeAt - now)]);
        return session.commit(batch);
      },
    };
  },
};

export const wrap = (store, { type, ...settings }) => ({
  async open(options) {
    const session = await store.open(options);
    return { ...session, ...WRAPPERS[type](session, settings) };
  },
});
