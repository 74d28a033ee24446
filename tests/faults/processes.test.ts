import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCompleted } from '@org/sume-testing';
import { describe, inject, test } from 'vitest';
import { STORES } from '../support/stores.ts';
import { SCENARIO, scale } from './harness/plan.ts';
import { sharedRig, until } from './harness/rig.ts';
import { freezePastLease, killAtRandom } from './harness/scenarios.ts';

/** No lease runs out by accident, so a handler that runs twice is the product's doing. */
const LONG_LEASE = { leaseMs: 20_000 };

function setClock(file: string, offsetMs: number) {
  writeFileSync(`${file}.next`, `${offsetMs}`);
  renameSync(`${file}.next`, file);
}

describe.concurrent.each(STORES)('%s', (kind) => {
  test('SIGKILL at random moments loses nothing', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const kills = scale(4, 100);
    await killAtRandom(rig, kills);
    await rig.expectPromisesKept({ kills });
  });

  test('ten events on their third attempt resume together after a kill', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const first = await rig.start({ worker: { leaseMs: 3_000 } });
    const held = Array.from({ length: 10 }, () => rig.sender.send('gatedFromThird'));
    await until(() => held.every(({ started }) => started.length === 3));
    await first.end('SIGKILL');
    // None may wait as for a failure, which would now take an hour.
    const heir = await rig.start({ worker: LONG_LEASE, retry: { baseMs: 3_600_000, capMs: 3_600_000 } });
    await until(() => held.every(({ started }) => started.length === 4));
    context.expect(held.map(({ ended }) => ended.length)).toEqual(Array(10).fill(2));
    heir.open();
    await rig.expectPromisesKept({ kills: 1 });
  });

  test('a kill during a backlog charges only the events that had started', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const intake = await rig.start({ handles: [] });
    // Quick handlers come first, which would tempt a worker to claim more than it can start.
    for (let n = 0; n < 100; n += 1) rig.sender.send();
    await rig.sender.finish();
    const backlog = Array.from({ length: 200 }, () => rig.sender.send('gated'));
    await rig.sender.finish();
    await intake.end('SIGTERM');
    const first = await rig.start({ worker: { leaseMs: 3_000 } });
    const begun = () => backlog.filter(({ started }) => started.length > 0);
    await until(() => begun().length === 10);
    await first.end('SIGKILL');
    const interrupted = begun();
    (await rig.start({ worker: LONG_LEASE })).open();
    await rig.expectPromisesKept({ kills: 1 });
    const attempts = backlog.map(({ started }) => started.map(({ attempt }) => attempt));
    context.expect(attempts).toEqual(backlog.map((event) => (interrupted.includes(event) ? [1, 2] : [1])));
  });

  test('SIGTERM in mid-handler hands the event back at no cost in attempts', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const app = { worker: LONG_LEASE, graceMs: 500 };
    const stops = scale(1, 10);
    let replica = await rig.start(app);
    rig.sender.startLoad({ behaviours: [] });
    const stubborn = rig.sender.send('untilStopped');
    for (let stop = 0; stop < stops; stop += 1) {
      await until(() => stubborn.started.length > stop);
      await rig.answers(200);
      context.expect(await replica.end('SIGTERM')).toBe(0);
      replica = await rig.start(app);
    }
    replica.open();
    await rig.expectPromisesKept({ stops });
    context.expect(stubborn.started.map(({ attempt }) => attempt)).toEqual(Array(stops + 1).fill(1));
  });

  test('SIGTERM waits for a handler that ends within the grace period', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const replica = await rig.start({ worker: LONG_LEASE });
    const held = rig.sender.send('gated');
    await until(() => held.started.length > 0);
    const exited = replica.end('SIGTERM');
    await until(() => replica.isStopping);
    replica.open();
    context.expect(await exited).toBe(0);
    await rig.expectPromisesKept({ stops: 1 });
  });

  test(
    'a rolling deploy takes up the events that the old code had no handler for',
    SCENARIO,
    async (context) => {
      const rig = await sharedRig(context, kind);
      const old = await rig.startTwo({ worker: LONG_LEASE, handles: ['job'] });
      rig.sender.startLoad({ behaviours: [] });
      const sendRuns = () =>
        Array.from({ length: scale(10, 200) }, () => rig.sender.send('plain', { build: runCompleted }));
      const runs = sendRuns();
      await until(() => rig.ledger.logged.some(({ code }) => code === 'unhandled'));
      for (const replica of old) {
        await rig.start({ worker: { leaseMs: 10_000 }, handles: ['job', 'run'] });
        runs.push(...sendRuns());
        await rig.answers(200);
        context.expect(await replica.end('SIGTERM')).toBe(0);
      }
      await until(() => runs.every(({ ended }) => ended.length > 0));
      await rig.expectPromisesKept({ replaced: old.length, newTypeEvents: runs.length });
      context.expect(rig.ledger.totals.effectsRepeated).toBe(0);
    },
  );

  test('a worker frozen past its lease changes nothing when it resumes', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const freezes = scale(1, 5);
    for (let freeze = 1; freeze <= freezes; freeze += 1) {
      const heir = await freezePastLease(rig);
      if (freeze < freezes) await heir.end('SIGTERM');
    }
    await rig.expectPromisesKept({ freezes });
  });

  if (kind !== 'sqlite')
    test('clocks that differ or jump steal no lease', SCENARIO, async (context) => {
      const rig = await sharedRig(context, kind);
      const clocks = ['ahead', 'behind'].map((which) => join(inject('shared').folder, `${kind}-${which}`));
      setClock(clocks[0], 240_000);
      setClock(clocks[1], -240_000);
      const replicas = await Promise.all(
        clocks.map((clockFile) => rig.start({ clockFile, worker: LONG_LEASE })),
      );
      const held = Array.from({ length: 6 }, () => rig.sender.send('gated'));
      rig.sender.startLoad({ behaviours: [] });
      const jumps = scale(2, 20);
      for (let jump = 0; jump < jumps; jump += 1) {
        const clock = clocks[rig.random(2)];
        await rig.answers(200);
        setClock(clock, jump % 2 ? -3_600_000 : 3_600_000);
        // Outside the signature's window, so that replica refuses and Sume tries again.
        await rig.answers(401, 3);
        setClock(clock, rig.random(480_000) - 240_000);
      }
      for (const replica of replicas) replica.open();
      await rig.expectPromisesKept({ jumps: 2 * jumps });
      context.expect(held.map(({ started }) => started.length)).toEqual(held.map(() => 1));
      context.expect(rig.ledger.totals.effectsRepeated).toBe(0);
    });

  if (kind === 'sqlite')
    test("a jump of the machine's clock repeats no transaction", SCENARIO, async (context) => {
      const rig = await sharedRig(context, kind);
      const clockFile = join(inject('shared').folder, 'machine');
      let offsetMs = -280_000;
      setClock(clockFile, offsetMs);
      const replicas = await rig.startTwo({ clockFile, worker: { leaseMs: 10_000 } });
      const held = rig.sender.send('gated');
      await until(() => held.started.length > 0);
      rig.sender.startLoad();
      const jumps = scale(2, 20);
      for (let jump = 0; jump < jumps; jump += 1) {
        offsetMs += jump % 2 ? -2_000 : 30_000;
        setClock(clockFile, offsetMs);
        // Its retry makes a worker look for due events.
        rig.sender.send('flaky');
        await rig.answers(200, 20);
      }
      for (const replica of replicas) replica.open();
      await rig.expectPromisesKept({ jumps });
      // The jump reached the store: it ended a lease that was being renewed.
      context.expect(held.started.length).toBeGreaterThan(1);
    });
});
