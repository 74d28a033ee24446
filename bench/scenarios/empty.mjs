// An empty handler, which leaves only the queue's own cost.
import { VERSUS, versus } from '../harness/report.mjs';
import { deliveryRate, interleave, onEachStore } from '../harness/trial.mjs';

const PEERS = [
  { name: 'plainjob', store: 'sqlite', peer: 'plainjob', floor: 9, goal: 12 },
  { name: 'pg-boss, batched', store: 'postgres', peer: 'pg-boss', isBatched: true, floor: 1.5, goal: 2 },
  { name: 'pg-boss', store: 'postgres', peer: 'pg-boss', floor: 6, goal: 10 },
  { name: 'graphile-worker', store: 'postgres', peer: 'graphile-worker', floor: 6, goal: 10 },
  { name: 'bee-queue', store: 'redis', peer: 'bee-queue', floor: 1.7, goal: 2 },
  { name: 'BullMQ', store: 'redis', peer: 'bullmq', floor: 2.2, goal: 3 },
];
const peersOf = ({ store }) => PEERS.filter((peer) => peer.store === store);

export default async function empty() {
  const contenders = onEachStore().flatMap((ours) => [ours, ...peersOf(ours)]);
  const results = await interleave(
    contenders.map((each) => ({ ...each, concurrency: 100 })),
    deliveryRate,
    3,
  );
  const rows = onEachStore().flatMap((ours) =>
    peersOf(ours).flatMap(({ name, floor, goal }) =>
      versus(ours.name, results[ours.name], results[name], floor, goal),
    ),
  );
  return [['Empty handler', ...VERSUS], ...rows];
}
