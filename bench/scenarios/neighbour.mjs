import { spawn } from 'node:child_process';
import { deliveries, PING } from '../harness/deliveries.mjs';
import { flood, repeat, steady } from '../harness/load.mjs';
import { ms, quantile, table, times } from '../harness/report.mjs';
import { CEILING, interleave, OURS, PEERS, warmRate } from '../harness/trial.mjs';

/** Holds SQLite's write lock for 200 ms in every 500. */
const LOCKER = `
  const db = new (require('better-sqlite3'))(process.argv[1]);
  setInterval(() => db.exec('BEGIN IMMEDIATE') && setTimeout(() => db.exec('COMMIT'), 200), 500);`;

export default async function neighbour() {
  const locked = [OURS[0], PEERS[0]].map((each) => ({
    ...each,
    name: `${each.name}, file locked 40% of the time`,
    isLocked: true,
  }));
  async function measure(server, requests, { isLocked }) {
    await warmRate(server, requests.slice(2_000), { seconds: 1, connections: 4 });
    await flood(server.port, repeat([PING]), { connections: 1, seconds: 0.5 });
    const locker =
      isLocked && spawn(process.execPath, ['--input-type=commonjs', '-e', LOCKER, server.location]);
    const [, pings] = await Promise.all([
      steady(server.port, requests.values(), { perSecond: 200, seconds: 6 }),
      steady(server.port, repeat([PING]), { perSecond: 333, seconds: 6 }),
    ]);
    if (locker) locker.kill();
    return { p99: quantile(pings, 0.99) };
  }
  const results = await interleave([CEILING, ...OURS, ...locked], measure, {
    prepare: () => deliveries(12_000),
  });
  table(
    "Another route's p99, beside 200 deliveries a second",
    ['Contender', 'p99, ms', 'Beside the ceiling'],
    results.map(({ name, p99 }) => [name, ms(p99), times(p99, results[0].p99)]),
  );
}
