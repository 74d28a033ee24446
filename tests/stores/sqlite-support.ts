import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { sqliteStore } from '@org/sume-sqlite';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';

export const OPTIONS = { name: 'default', create: true, upgrade: true, background: true };

/** A session on a path or a store, closed after the test. */
export async function open(store, options = {}) {
  const session = await (typeof store === 'string' ? sqliteStore(store) : store).open({
    ...OPTIONS,
    ...options,
  });
  onTestFinished(() => session.close());
  return session;
}

/** A connection of the app's own. */
export function openBeside(file) {
  mkdirSync(dirname(file), { recursive: true });
  const db = new Database(file);
  onTestFinished(() => void db.close());
  return db;
}

export const event = (key, fields = {}) => ({
  ...{ key, type: 'job.completed', source: 'webhook', body: Buffer.from('{}'), trace: null, lease: null },
  ...fields,
});

/** The keys that a process would find in the file if it started now. */
export async function keysIn(file) {
  const session = await sqliteStore(file).open({ ...OPTIONS, create: false });
  return (await session.search('job:', 1000).finally(() => session.close())).sort();
}

/** Node's arguments for a script that has `sqliteStore`, `OPTIONS`, `event` and `file`. Run it in this folder. */
export const script = (file, code) => [
  '--input-type=module',
  '--eval',
  `import { sqliteStore } from '@org/sume-sqlite';
   const [OPTIONS, file] = ${JSON.stringify([OPTIONS, file])};
   const event = (key, fields) => ({ ...${JSON.stringify(event(''))}, body: Buffer.from('{}'), key, ...fields });
   ${code}`,
];

/** How many commits the write-ahead log holds: the frames whose header gives a database size. */
export function commitsIn(wal: Buffer) {
  const frameBytes = 24 + wal.readUInt32BE(8);
  let commits = 0;
  for (let at = 32; at < wal.length; at += frameBytes) if (wal.readUInt32BE(at + 4) > 0) commits += 1;
  return commits;
}
