import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { describe, type TestContext, test } from 'vitest';
import { SCENARIO } from '../faults/harness/plan.ts';
import { rigAt, until } from '../faults/harness/rig.ts';
import { askAll, launch, launchAll } from '../stores/launch.ts';
import { STORES } from '../support/stores.ts';
import { emptyPlace, fillOld, readNew, readOld } from './old-stores.ts';

/** A failure shows the first row that differs. */
function expectSame({ expect }: TestContext, { rows, ...found }, { rows: oldRows, ...old }) {
  expect({ ...found, rows: rows.length }).toEqual({ ...old, rows: oldRows.length });
  const index = rows.findIndex((row, at) => !isDeepStrictEqual(row, oldRows[at]));
  expect(rows[index]).toStrictEqual(oldRows[index]);
}

describe.each(STORES)('upgrading %s', (kind) => {
  test('kills in mid-migration lose nothing, under any name', SCENARIO, async (context) => {
    const place = await emptyPlace(context, kind);
    const other = { ...place, name: 'other' };
    await fillOld(place, 6_000);
    await fillOld(other, 500);
    const before = [await readOld(place), await readOld(other)];

    // Each process lives longer than the last, until one has time to finish.
    let kills = 0;
    for (let ms = 6; ; ms *= 1.4, kills += 1) {
      const child = await launch(context, { ...place, role: 'receive' });
      const hasStarted = await Promise.race([child.ask('start').then(() => true), sleep(ms)]);
      await child.kill();
      if (hasStarted) break;
    }
    context.expect(kills).toBeGreaterThan(1);
    expectSame(context, await readNew(place), before[0]);
    expectSame(context, await readNew(other), before[1]);
  });

  test('20 processes that start together migrate it once', SCENARIO, async (context) => {
    const place = await emptyPlace(context, kind);
    await fillOld(place, 2_000);
    const before = await readOld(place);
    const children = await launchAll(context, 20, { ...place, role: 'receive' });
    await askAll(children, 'start');
    expectSame(context, await readNew(place), before);

    const answers = await askAll(children, 'receiveAll', 1);
    const total = (result) => answers.filter((counts) => counts[JSON.stringify({ result })]).length;
    context.expect([total('stored'), total('duplicate')]).toEqual([1, 19]);
    // On a busy machine, opening may outlast the four seconds that `start` waits.
    const problems = (await askAll(children, 'stop')).flatMap((report) => report.problems);
    context.expect(problems.filter(({ error }) => !/did not answer/.test(error))).toEqual([]);
  });

  test('a released replica that is still running loses and repeats nothing', SCENARIO, async (context) => {
    const rig = await rigAt(context, kind, (await emptyPlace(context, kind)).location);
    // Its leases outlast the migration, so its handlers end with tokens that still match.
    const old = await rig.start({ isReleased: true, worker: { leaseMs: 5_000 } });
    const held = ['gated', 'gated', 'gatedInTransaction'].map((behaviour) => rig.sender.send(behaviour));
    await until(() => held.every(({ started }) => started.length > 0));
    rig.sender.startLoad({ perSecond: 100 });
    await rig.answers(200, 100);

    const upgraded = await rig.start();
    await rig.answers(200, 20);
    old.open();
    await until(() => held.every(({ ended }) => ended.some(({ by }) => by === old)));
    upgraded.open();
    await rig.answers(200, 50);
    rig.workersOnly.add(old);
    await rig.expectPromisesKept({ upgrades: 1 });
  });
});
