import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { STORES } from '#stores';
import { refusal, setUp } from '../support/rig.ts';

const _page = (status) => () => new Response('<h1>Bad gateway</h1>', { status });
const _data = (value) => () => Response.json({ data: value });

describe.each(STORES)('%s', (kind) => {
  test.each([
    [401, /SUME_API_KEY.*baseUrl/],
    [403, /scope/],
  ])('a %i is reported once, with the fix, and costs no expectation', async (status, fix) => {
    const reconcile = { giveUpMs: 1, discover: { match: () => true } };
    const { sume, receiver, expected, handled, dead, logs } = await setUp(kind, { reconcile });
    const keys = [(await expected('job', 'completed')).key, (await expected('run', 'skipped')).key];
    sume.intercept(() => refusal(status));
    for (const _round of [1, 2]) {
      await sleep(5);
      await receiver.drain();
      for (const key of keys)
        expect(await receiver.inbox.get(key)).toMatchObject({ state: 'expected', attempts: 0 });
      await receiver.inbox.retryMany(keys);
    }
    expect(logs).toMatchObject([{ level: 'error', message: expect.stringMatching(fix) }]);
    expect(JSON.stringify(logs)).not.toContain(sume.apiKey);

    sume.intercept();
    await receiver.drain();
    expect([handled.length, dead.length]).toEqual([2, 0]);
  });
});
