import { planOutage } from '@org/sume-core';
import { describe, expect, test } from 'vitest';
import { STORES } from '#stores';
import { setUp } from '../support/rig.ts';

const MIX = [
  ['job', 'completed'],
  ['job', 'failed'],
  ['job', 'canceled'],
  ['run', 'completed'],
  ['run', 'failed'],
  ['run', 'canceled'],
  ['run', 'skipped'],
];
const isSilent = ({ type }) => type === 'run.canceled' || type === 'run.skipped';
const summary = (events) => events.map(({ key, type }) => `${key} ${type}`).sort();

/** Ends the mix at the start of the outage, near its end, and on each side of the last moment that is missed. */
async function sufferOutage(rig, seconds) {
  const { sume, receiver, connect, expected } = rig;
  const plan = planOutage(seconds);
  const edges = [plan.job, plan.run].flatMap(({ missedSeconds }) => [missedSeconds - 1, missedSeconds]);
  const moments = [...new Set([0, seconds - 5, ...edges])].filter((at) => at >= 0).sort((a, b) => a - b);
  const start = sume.now().getTime();
  const advanceTo = (ms) => sume.advance(start + ms - sume.now().getTime());
  const work = [];
  for (const endedAt of moments) {
    await advanceTo(endedAt * 1000);
    for (const [family, outcome] of MIX) {
      const forecast = planOutage(seconds, { firstAttemptSeconds: endedAt })[family];
      work.push({ ...(await expected(family, outcome)), type: `${family}.${outcome}`, endedAt, forecast });
    }
  }
  await advanceTo(seconds * 1000 - 1);
  connect(receiver);
  return { work, start };
}

describe.each(STORES)('%s', (kind) => {
  describe.each([
    ['90 s', 90, []],
    ['20 min', 1_200, ['job']],
    ['4 h', 14_400, ['job', 'run']],
  ])('an outage of %s', (_length, seconds, exhausted) => {
    test('ends with every job and run handled exactly once', async () => {
      const rig = await setUp(kind);
      const { work } = await sufferOutage(rig, seconds);
      // Polling races the retries that Sume has left.
      await Promise.all([rig.sume.advance(4 * 3_600_000), rig.receiver.drain()]);
      await rig.receiver.drain();
      expect(summary(rig.handled)).toEqual(summary(work));
      expect(await rig.receiver.inbox.stats()).toMatchObject({ done: work.length, expected: 0, lost: 0 });
    });

    test('without the reconciler, misses exactly what planOutage predicts', async () => {
      const rig = await setUp(kind);
      const { work, start } = await sufferOutage(rig, seconds);
      const plain = rig.replica({ reconcile: false });
      rig.connect(plain);
      await rig.sume.advance(4 * 3_600_000);
      await plain.drain();

      const sent = work.filter((each) => !isSilent(each));
      const survivors = sent.filter(({ forecast }) => forecast.survives);
      expect(summary(rig.handled)).toEqual(summary(survivors));
      const missed = sent.filter((each) => !rig.handled.some(({ key }) => key === each.key));
      expect(missed).toEqual(sent.filter(({ endedAt, forecast }) => endedAt < forecast.missedSeconds));
      expect([...new Set(missed.map(({ type }) => type.slice(0, 3)))]).toEqual(exhausted);
      for (const { request_id, forecast } of survivors) {
        expect(rig.sume.attempts.find(({ id, delivered }) => id === request_id && delivered)).toMatchObject({
          attempt: forecast.landsOnAttempt,
          at: new Date(start + forecast.landsAtSeconds * 1000),
        });
      }
    });
  });
});
