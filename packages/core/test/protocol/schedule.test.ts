import { describeDelivery, planOutage, retrySchedule } from '@org/sume-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const seeded = { seed: 20_260_103, numRuns: 500 };
const family = fc.constantFrom('job', 'run');
const options = fc.record({
  retryAfterSeconds: fc.nat(10_000),
  jitter: fc.nat(100).map((percent) => percent / 100),
  attemptSeconds: fc.nat(10),
});

describe('retrySchedule', () => {
  test('a run waits 11,010 s over ten attempts', () => {
    const { waitsSeconds, totalSeconds, attempts } = retrySchedule('run');
    expect(waitsSeconds).toEqual([30, 60, 120, 240, 480, 960, 1920, 3600, 3600]);
    expect(attempts.map((at) => at.atSeconds)).toEqual([0, 30, 90, 210, 450, 930, 1890, 3810, 7410, 11_010]);
    expect(totalSeconds).toBe(3 * 3600 + 3 * 60 + 30);
  });

  test('a job waits 270 s, whatever Retry-After says', () => {
    const expected = { waitsSeconds: Array(9).fill(30), totalSeconds: 270 };
    expect(retrySchedule('job')).toMatchObject(expected);
    expect(retrySchedule('job', { retryAfterSeconds: 1800 })).toMatchObject(expected);
  });

  test("Retry-After only lengthens a run's waits, up to an hour", () => {
    const waits = (retryAfterSeconds) => retrySchedule('run', { retryAfterSeconds }).waitsSeconds;
    expect(waits(5)).toEqual(waits(0));
    expect(waits(1800)).toEqual([1800, 1800, 1800, 1800, 1800, 1800, 1920, 3600, 3600]);
    expect(waits(86_400)).toEqual(Array(9).fill(3600));
  });

  test('attempt time adds up, and jitter applies before the cap', () => {
    expect(retrySchedule('job', { attemptSeconds: 10 }).totalSeconds).toBe(360);
    expect(retrySchedule('run', { jitter: 0.5 }).attempts[9]).toMatchObject({
      earliestSeconds: 3810 / 2 + 1920 + 3600,
      latestSeconds: 3810 * 1.5 + 3600 + 3600,
    });
  });

  test('every attempt lies inside its bounds, 30 s to 1 h after the one before', () => {
    const property = fc.property(family, options, (kind, given) => {
      const { attempts } = retrySchedule(kind, given);
      expect(attempts).toHaveLength(10);
      for (const [before, at] of attempts.slice(1).entries()) {
        expect(at.atSeconds).toBe(attempts[before].atSeconds + given.attemptSeconds + at.waitSeconds);
        expect(at.waitSeconds >= 30 && at.waitSeconds <= 3600).toBe(true);
        expect(at.earliestSeconds <= at.atSeconds && at.atSeconds <= at.latestSeconds).toBe(true);
      }
    });
    fc.assert(property, seeded);
  });

  test.each([
    ['family', () => retrySchedule('jobs')],
    ['retryAfterSeconds', () => retrySchedule('run', { retryAfterSeconds: '30' })],
    ['jitter', () => retrySchedule('run', { jitter: 20 })],
    ['attemptSeconds', () => retrySchedule('run', { attemptSeconds: 11 })],
    ['outageSeconds', () => planOutage(Number.NaN)],
    ['firstAttemptSeconds', () => planOutage(60, { firstAttemptSeconds: -1 })],
  ])('a bad %s throws and names itself', (name, call) => {
    expect(call).toThrow(`\`${name}\``);
  });
});

describe('planOutage', () => {
  test.each([
    [0, 'none', 1, 'none', 1],
    [90, 'none', 4, 'none', 3],
    [239, 'none', 9, 'none', 5],
    [240, 'sweep', 9, 'none', 5],
    [270, 'sweep', 10, 'none', 5],
    [271, 'sweep', null, 'none', 5],
    [600, 'sweep', null, 'none', 6],
    [1200, 'sweep', null, 'none', 7],
    [10_800, 'sweep', null, 'none', 10],
    [10_801, 'sweep', null, 'sweep', 10],
    [11_011, 'sweep', null, 'sweep', null],
  ])('%d s: jobs need %s (attempt %s), runs need %s (attempt %s)', (seconds, ...expected) => {
    const { job, run } = planOutage(seconds);
    expect([job.action, job.landsOnAttempt, run.action, run.landsOnAttempt]).toEqual(expected);
  });

  test('a 20 minute outage misses the jobs of its first 15 min 30 s, and none after', () => {
    expect(planOutage(1200).job).toMatchObject({ survives: false, missedSeconds: 930 });
    expect(planOutage(1200).job.advice).toContain('Never submit them again');
    expect(planOutage(1200, { firstAttemptSeconds: 929 }).job.survives).toBe(false);
    expect(planOutage(1200, { firstAttemptSeconds: 930 }).job.landsAtSeconds).toBe(1200);
  });

  test('a delivery lands on the first attempt after the outage, and one that does not needs a sweep', () => {
    const property = fc.property(
      family,
      options,
      fc.oneof(fc.nat(400), fc.nat(40_000)),
      (kind, given, seconds) => {
        const forecast = planOutage(seconds, given)[kind];
        const { attempts } = retrySchedule(kind, given);
        const failed = attempts.filter((at) => at.atSeconds < seconds).length;
        expect(forecast.landsOnAttempt).toBe(failed === 10 ? null : failed + 1);
        expect(forecast.survives).toBe(forecast.missedSeconds === 0);
        if (forecast.action === 'none') expect(attempts[9].earliestSeconds).toBeGreaterThan(seconds);
      },
    );
    fc.assert(property, seeded);
  });
});

describe('describeDelivery', () => {
  test.each([
    [null, 'run', 'none', 0, 0],
    [{ status: 'retrying', attempts: 1, max_attempts: 10 }, 'run', 'retrying', 9, 11_010],
    [{ status: 'retrying', attempts: 7, last_status_code: 503 }, 'run', 'retrying', 3, 9120],
    [{ status: 'exhausted', attempts: 10 }, 'run', 'exhausted', 0, 0],
    [{ status: 'novel', attempts: 2, last_status_code: 204 }, 'run', 'delivered', 0, 0],
    [{ status: 'novel', attempts: 9 }, 'run', 'unknown', 1, 3600],
    [{ attempts: 4, last_status_code: 308 }, 'job', 'retrying', 6, 180],
    [{ status: null, attempts: 10, last_status_code: 503 }, 'job', 'exhausted', 0, 0],
  ])('%j of a %s is %s', (block, kind, state, attemptsLeft, remainingSeconds) => {
    expect(describeDelivery(block, kind)).toMatchObject({ state, attemptsLeft, remainingSeconds });
  });

  test('reads the next attempt, if it is a date', () => {
    const at = '2026-01-02T03:04:05Z';
    expect(describeDelivery({ next_attempt_at: at }).nextAttemptAt).toEqual(new Date(at));
    expect(describeDelivery({ next_attempt_at: 'soon' }).nextAttemptAt).toBeNull();
  });

  test('states no count that the block does not give', () => {
    expect(describeDelivery({ status: 'exhausted' }).summary).not.toMatch(/\d/);
    expect(describeDelivery({ status: 'exhausted', attempts: 10 }).summary).toContain('10 of 10');
  });

  test('any block gives figures inside the schedule', () => {
    const value = fc.oneof(fc.integer({ min: -2, max: 12 }), fc.constant('retrying'), fc.jsonValue());
    const block = fc.record({ status: value, attempts: value, max_attempts: value, next_attempt_at: value });
    const property = fc.property(fc.oneof(block, fc.jsonValue()), family, (given, kind) => {
      const { remainingSeconds, attemptsLeft } = describeDelivery(given, kind);
      expect(Math.min(remainingSeconds, attemptsLeft)).toBeGreaterThanOrEqual(0);
      expect(remainingSeconds).toBeLessThanOrEqual(retrySchedule(kind).totalSeconds);
    });
    fc.assert(property, seeded);
  });
});
