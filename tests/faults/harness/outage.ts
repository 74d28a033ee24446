import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import type { TestContext } from 'vitest';
import { startProxy } from './proxy.ts';
import type { Rig } from './rig.ts';

/** Ways to keep any store from the replicas that are started with `location`. */
export async function outagesOf(context: TestContext, { place: { kind, location } }: Rig) {
  if (kind === 'sqlite') {
    const lock = async (ms: number) => {
      const other = new Database(location, { timeout: 30_000 }).exec('BEGIN IMMEDIATE');
      await sleep(ms);
      other.close();
    };
    return { location, stall: lock, vanish: lock };
  }
  const proxy = await startProxy(context, location);
  return {
    location: proxy.url,
    /** Every call is answered in the end. */
    stall: proxy.stall,
    /** No call gets through. */
    async vanish(ms: number) {
      proxy.blackHole();
      await sleep(ms);
      proxy.heal();
      proxy.cut();
    },
  };
}
