// The faults that run both on the real stores and on sabotaged ones.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Rig, until } from './rig.ts';
import type { Shop } from './shop.ts';

/** Kills one of two replicas at a time, under load, and starts another in its place. */
export async function killAtRandom(rig: Rig, kills: number, app?: Record<string, unknown>) {
  const replicas = await rig.startTwo(app);
  rig.sender.startLoad({ behaviours: ['flaky', 'refuses'] });
  for (let kill = 0; kill < kills; kill += 1) {
    await rig.answers(200, 6);
    // A burst just before, so that the kill finds commits and handlers under way.
    for (let burst = 0; burst < 20; burst += 1) rig.sender.send();
    await sleep(rig.random(40));
    const victim = rig.random(2);
    await replicas[victim].end('SIGKILL');
    replicas[victim] = await rig.start(app);
  }
}

/**
 * Freezes a worker in its handlers until another has taken its events, and lets it finish first:
 * half of its handlers then try to commit, and half to declare the event dead.
 */
export async function freezePastLease(rig: Rig, app?: Record<string, unknown>) {
  // As the only replica, it is sure to hold every first attempt.
  const frozen = await rig.start({ ...app, worker: { leaseMs: 3_000 } });
  const held = ['gated', 'gatedThenRefuses'].flatMap((how) => [rig.sender.send(how), rig.sender.send(how)]);
  await until(() => held.every(({ started }) => started.length > 0));
  rig.workersOnly.add(frozen);
  await rig.sender.finish();
  frozen.child.kill('SIGSTOP');

  const heir = await rig.start({ ...app, worker: { leaseMs: 5_000 } });
  rig.sender.startLoad();
  await until(() => held.every(({ started }) => started.some(({ by }) => by === heir)));
  frozen.open();
  frozen.child.kill('SIGCONT');
  await until(() => held.every(({ ended }) => ended.length > 0));
  // A stop waits until its verdicts have reached the store.
  await frozen.end('SIGTERM');
  heir.open();
  await rig.sender.finish();
  return heir;
}

const STEP_BEHAVIOURS = ['flaky', 'bounces', 'rollsBack', 'refunded', 'plain'];

/** Kills one of two replicas of apps/steps.mjs, or freezes it for twice its lease, in turn. */
export async function breakSteps(rig: Rig, faults: number, others?: Record<string, unknown>) {
  const app = { ...others, app: 'steps' };
  const replicas = await rig.startTwo(app);
  rig.sender.startLoad({ behaviours: STEP_BEHAVIOURS, perSecond: 15 });
  for (let fault = 0; fault < faults; fault += 1) {
    await rig.answers(200, 3);
    for (let burst = 0; burst < 20; burst += 1) rig.sender.send(STEP_BEHAVIOURS[burst % 5]);
    await sleep(10 + rig.random(100));
    const victim = rig.random(2);
    if (fault % 4 === 1) {
      replicas[victim].child.kill('SIGSTOP');
      await sleep(2_000);
      replicas[victim].child.kill('SIGCONT');
    } else {
      await replicas[victim].end('SIGKILL');
      replicas[victim] = await rig.start(app);
    }
  }
}

/** Places ten orders for each kill. Each kill comes just after Sume has accepted a job. */
export async function orderThroughKills(rig: Rig, shop: Shop, kills: number) {
  const replicas = await rig.startTwo(shop.app);
  const ahead = Math.min(kills, 4);
  shop.place(10 * ahead);
  for (let kill = 0; kill < kills; kill += 1) {
    await until(() => shop.sume.billed() > 10 * kill + 2);
    if (kill + ahead < kills) shop.place(10);
    await Promise.race([shop.nextAcceptance(), sleep(500)]);
    await sleep(rig.random(60));
    const victim = rig.random(2);
    await replicas[victim].end('SIGKILL');
    replicas[victim] = await rig.start(shop.app);
  }
}
