// The faults that run both on the real stores and on sabotaged ones.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Rig, until } from './rig.ts';

/** Kills one of two replicas at a time, under load, and starts another in its place. */
export async function killAtRandom(rig: Rig, kills: number, app?: Record<string, unknown>) {
  const replicas = await rig.startTwo(app);
  rig.sender.startLoad();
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
