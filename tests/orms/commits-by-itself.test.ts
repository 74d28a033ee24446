import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { postgresStore } from '@org/sume-postgres';
import { inject, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { testReceiver } from '../support/receiver.ts';
import { createDatabase, sql } from '../support/servers.ts';

test.runIf(has('postgres')).for(['drizzle', 'typeorm'])(
  'when %s commits inside ctx.transaction and the process is killed, the next worker does not refund again',
  async (orm, { expect, onTestFinished }) => {
    const url = await createDatabase(
      inject('shared').postgres,
      'CREATE TABLE refunds (id serial PRIMARY KEY)',
    );
    await testReceiver({ store: postgresStore(url), worker: false }).deliver('a');
    const child = spawn(process.execPath, [join(import.meta.dirname, 'commits-by-itself.mjs'), url, orm]);
    onTestFinished(() => void child.kill());
    expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);

    const job = (_event, ctx) =>
      ctx.transaction((client) => client.query('INSERT INTO refunds DEFAULT VALUES'));
    const { receiver, reaches } = testReceiver({ store: postgresStore(url), handlers: { job } });
    await receiver.start();
    await reaches('job:a', { state: 'done', attempts: 2 });
    expect(await sql(url, 'SELECT id FROM refunds')).toEqual([{ id: 1 }]);
  },
);
