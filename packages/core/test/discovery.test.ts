import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { gate, intercepted } from '../../../tests/support/receiver.ts';
import { all, discovering, HOUR, keysOf, lists, pad, setUpYesterday } from './support/discovering.ts';
import { refusal, setUp } from './support/rig.ts';

test.each([
  ['an empty page', () => Response.json({ data: { jobs: [] } })],
  ['a cursor that goes round', () => Response.json({ data: { jobs: [], next_cursor: 'again' } })],
  ['an HTML page', () => new Response('<h1>Sign in</h1>')],
  ['a refused cursor', () => refusal(400)],
])('%s in the middle of the list skips nothing', async (_what, answer) => {
  const { sume, receiver, submit, handled, sweepIsDue } = await setUpYesterday('memory', discovering());
  const oldest = await submit('job', 'completed');
  await sume.advance(HOUR);
  pad(sume, 100);
  sume.intercept(({ path }) => (path.includes('starting_after') ? answer() : undefined));
  await receiver.drain();
  expect(handled).toEqual([]);
  sume.intercept();
  await sweepIsDue();
  await receiver.drain();
  expect(keysOf(handled)).toEqual([oldest.key]);
});

test('a job dated in the future, and entries that are not jobs, hide nothing', async () => {
  const { sume, receiver, submit, handled, sweepIsDue } = await setUp('memory', discovering());
  const jobs = [null, { id: 'job_undated' }, { id: 'job_future', created_at: '2999-01-01T00:00:00Z' }];
  sume.intercept(() => Response.json({ data: { jobs } }));
  await receiver.drain();
  sume.intercept();
  await sweepIsDue();
  const job = await submit('job', 'completed');
  await receiver.drain();
  expect(keysOf(handled)).toEqual([job.key]);
});

test.each([
  ['throws', () => null.input],
  ['hangs', () => new Promise(() => {})],
])('a match that %s for one job names it, goes on past it, and asks again', async (_how, misbehave) => {
  let isMended = false;
  const match = (job) => (job.input.isOdd && !isMended ? misbehave() : true);
  const { receiver, submit, handled, sweepIsDue } = await setUp('memory', discovering({ match }));
  const [older, odd, newer] = [
    await submit('job', 'completed'),
    await submit('job', 'completed', { isOdd: true }),
    await submit('job', 'completed'),
  ];
  await receiver.drain();
  expect(keysOf(handled)).toEqual(keysOf([older, newer]));
  expect(await receiver.health()).toMatchObject({
    ok: false,
    problems: [{ code: 'match_failing', message: expect.stringContaining(odd.request_id) }],
  });
  isMended = true;
  await sweepIsDue();
  await receiver.drain();
  expect(handled).toHaveLength(3);
  expect(await receiver.health()).toMatchObject({ ok: true, problems: [] });
});

test('a slow match stays inside each drain, and gets through the list over several', async () => {
  const match = () => sleep(100, true);
  const { receiver, submit, handled, sweepIsDue } = await setUp('memory', discovering({ match }));
  for (let count = 0; count < 8; count++) await submit('job', 'completed');
  expect(await receiver.drain({ timeoutMs: 700 })).toMatchObject({ timedOut: true });
  expect(handled.length).toBeLessThan(8);
  const again = () => sweepIsDue().then(() => receiver.drain({ timeoutMs: 700 }));
  await expect.poll(() => again().then(() => handled.length)).toBe(8);
  expect((await receiver.health()).problems).toEqual([]);
});

test('many drains make one sweep, and a job that has a row is not asked about again', async () => {
  const match = vi.fn(() => true);
  const options = { reconcile: { firstPollMs: 60_000, discover: { ...all, match } } };
  const { sume, receiver, replica, submit, sweepIsDue } = await setUp('memory', options);
  await submit('job', 'completed');
  for (let count = 0; count < 20; count++) await replica(options).drain();
  expect(lists(sume)).toHaveLength(1);
  await sweepIsDue();
  await receiver.drain();
  expect([lists(sume).length, match.mock.calls.length]).toEqual([2, 1]);
});

test('a job that has a webhook in another mode is found', async () => {
  const { sume, receiver, submit, handled } = await setUp('memory', discovering());
  await submit('job', 'completed');
  sume.intercept(
    async (_request, next) =>
      new Response(
        (await (await next()).text()).replaceAll(
          '"communication_mode":"webhook"',
          '"communication_mode":"sync"',
        ),
      ),
  );
  await receiver.drain();
  expect(handled).toMatchObject([{ body: { communication_mode: 'sync' } }]);
});

test('sweeps that keep failing are a problem until one works', async () => {
  const { sume, receiver, sweepIsDue } = await setUp('memory', discovering());
  sume.intercept(() => refusal(400));
  for (const _sweep of [1, 2, 3]) await receiver.drain().then(sweepIsDue);
  expect((await receiver.health()).problems).toMatchObject([{ code: 'discovery_failing' }]);
  sume.intercept();
  await receiver.drain();
  expect((await receiver.health()).problems).toEqual([]);
});

test('moving since back finds older work', async () => {
  const { sume, replica, submit, handled, sweepIsDue } = await setUpYesterday('memory', {});
  await submit('job', 'completed');
  await sume.advance(HOUR);
  pad(sume, 1);
  await replica(discovering({ since: sume.now() })).drain();
  expect(handled).toEqual([]);
  await sweepIsDue();
  await replica(discovering()).drain();
  expect(handled).toHaveLength(1);
});

test('a list that hangs does not keep drain from work that is expected', async () => {
  const { sume, receiver, expected, handled } = await setUp('memory', discovering());
  await expected('job', 'completed');
  sume.intercept(({ path }) => (path.includes('?') ? new Promise(() => {}) : undefined));
  await receiver.drain({ timeoutMs: 4_000 });
  expect(handled).toHaveLength(1);
});

test('discovery is off unless asked for, and needs match', async () => {
  const { sume, receiver, replica } = await setUp();
  await receiver.drain();
  expect(sume.requests).toEqual([]);
  expect(() => replica({ reconcile: { discover: { since: 0 } } })).toThrow('discover.match');
});

test('a job that is being asked about again is not forgotten when the store fails', async () => {
  let [isMended, isAway] = [false, false];
  const match = () => {
    isAway = isMended;
    return isMended || null.input;
  };
  const { sume, store, replica, submit, handled, sweepIsDue } = await setUpYesterday('memory');
  const failsOnce = vi.fn().mockRejectedValueOnce(new Error('The store is away.'));
  const flaky = intercepted(store, async (method, call) => {
    if (isAway && method === 'expect') await failsOnce();
    return call();
  });
  const receiver = replica({ ...discovering({ match, runs: () => [] }), store: flaky });
  const job = await submit('job', 'completed');
  await sume.advance(HOUR);
  pad(sume, 1);
  await receiver.drain();
  isMended = true;
  for (const _sweep of ['fails', 'works']) {
    await sweepIsDue();
    await receiver.drain();
  }
  expect(failsOnce).toHaveBeenCalled();
  expect(keysOf(handled)).toEqual([job.key]);
});

test("discovery's problems end once discovery has been turned off", async () => {
  const { receiver, replica, submit, skew } = await setUp('memory', discovering({ match: () => null.input }));
  await submit('job', 'completed');
  await receiver.drain();
  const without = replica();
  expect(await without.health()).toMatchObject({ ok: false, problems: [{ code: 'match_failing' }] });
  skew.ms = 2 * HOUR;
  expect(await without.health()).toMatchObject({ ok: true, problems: [] });
});

test("a stop ends a drain's sweep, and no handler starts after it", async () => {
  const { open, opened } = gate();
  const match = vi.fn(() => opened.then(() => true));
  const { receiver, submit, handled } = await setUp('memory', discovering({ match }));
  await submit('job', 'completed');
  const drained = receiver.drain();
  await expect.poll(() => match).toHaveBeenCalled();
  await receiver.stop();
  open();
  expect([await drained, handled]).toMatchObject([{ timedOut: true }, []]);
});
