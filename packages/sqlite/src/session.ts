import { leavesPending, type StoreSession } from '@org/sume-core/store';
import type { Database, Target } from './database.js';
import { Doorbell } from './doorbell.js';
import type { Reads, Writes } from './thread/main.js';
import { ThreadClient } from './thread-client.js';
import { AppConnection } from './transaction.js';
import { Turns } from './turns.js';
import { decodeResult, encodeBatch } from './wire.js';

type AfterNow<F> = F extends (now: number, ...args: infer Args) => unknown ? Args : never;

export async function openSession(target: Target): Promise<StoreSession> {
  const thread = new ThreadClient(target);
  const app = new AppConnection(target);
  const turns = new Turns();
  const doorbell = new Doorbell(target.file);

  const read = <K extends keyof Reads>(operation: K, ...args: Parameters<Reads[K]>) =>
    thread.call(operation, args) as Promise<ReturnType<Reads[K]>>;
  const write = <K extends keyof Writes>(operation: K, args: AfterNow<Writes[K]>, transfer?: ArrayBuffer[]) =>
    turns.write(() => thread.call(operation, args, transfer)) as Promise<ReturnType<Writes[K]>>;

  // The first call opens the file, and reports what is wrong with it.
  await read('bookmark').catch(async (error) => {
    await thread.terminate();
    throw error;
  });

  return {
    async commit(batch) {
      const [rows, bodies] = encodeBatch(batch);
      const result = decodeResult(
        batch,
        await write('commit', [rows, bodies], [bodies.buffer as ArrayBuffer]),
      );
      if (leavesPending(batch, result)) doorbell.ring();
      return result;
    },
    async move(keys, from, to) {
      const moved = await write('move', [keys, from, to]);
      if (moved > 0 && to === 'pending') doorbell.ring();
      return moved;
    },
    claim: (request) => write('claim', [request]),
    // A copy of each body, as a view would take its whole buffer across with it.
    expect: (rows) => write('expect', [rows.map((row) => ({ ...row, body: new Uint8Array(row.body) }))]),
    prune: (olderThanMs, limit) => write('prune', [olderThanMs, limit]),
    swapBookmark: (from, to) => write('swapBookmark', [from, to]),
    get: (key) => read('get', key),
    list: (query) => read('list', query),
    summary: () => read('summary'),
    activity: (hours) => read('activity', hours),
    bookmark: () => read('bookmark'),
    watch: (wake) => doorbell.listen(wake),
    transaction(fn, claim, signal) {
      const askedAt = performance.now();
      return turns.transaction(() => app.run(fn as (db: Database) => unknown, claim, signal, askedAt));
    },
    async close() {
      doorbell.close();
      await turns.transaction(async () => app.close());
      await thread.call('close', []).finally(() => thread.terminate());
    },
  };
}
