import { randomUUID } from 'node:crypto';
import { openInbox } from '@org/sume-core';
import { jobCompleted, signedRequest } from '@org/sume-testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { secret } from '../support/receiver.ts';
import { freshStore, STORES } from '../support/stores.ts';
import { askAll, launch, launchAll } from './launch.ts';

const post = (port, id) => fetch(`http://127.0.0.1:${port}`, signedRequest(jobCompleted({ id }), { secret }));

function stats({ store, name }, timeout = 60_000) {
  const inbox = openInbox({ store, name });
  onTestFinished(() => inbox.close());
  return expect.poll(() => inbox.stats(), { timeout, interval: 50 });
}

describe.each(STORES)('%s', { timeout: 120_000 }, (kind) => {
  test('four processes that each receive all of 10,000 deliveries run each handler exactly once', async (context) => {
    const target = freshStore(kind);
    const children = await launchAll(context, 4, target);
    await askAll(children, 'start');
    const answers = await askAll(children, 'receiveAll', 10_000);
    const total = (result) =>
      answers.reduce((sum, counts) => sum + (counts[JSON.stringify({ result })] ?? 0), 0);
    expect([total('stored'), total('duplicate')]).toEqual([10_000, 30_000]);
    await stats(target).toMatchObject({ done: 10_000, pending: 0, running: 0 });
    const reports = await askAll(children, 'stop');
    const handled = reports.flatMap((report) => report.handled);
    expect([handled.length, new Set(handled).size]).toEqual([10_000, 10_000]);
    expect(reports.flatMap((report) => report.problems)).toEqual([]);
  });

  test('50 copies at once over several processes all get 200, and the handler runs once', async (context) => {
    const target = freshStore(kind);
    const children = await launchAll(context, 3, target);
    const ports = await askAll(children, 'start');
    const responses = await Promise.all(
      Array.from({ length: 50 }, (_, index) => post(ports[index % 3], 'a')),
    );
    expect(responses.map((response) => response.status)).toEqual(Array(50).fill(200));
    await stats(target).toMatchObject({ done: 1 });
    expect((await askAll(children, 'stop')).flatMap((report) => report.handled)).toEqual(['a']);
  });

  test('a worker-only process is woken by a receive-only one, and both exit by themselves when stopped', async (context) => {
    const target = freshStore(kind);
    const pair = await Promise.all(['receive', 'work'].map((role) => launch(context, { ...target, role })));
    const [port] = await askAll(pair, 'start');
    for (const done of [1, 2, 3]) {
      await post(port, `${done}`);
      // The idle poll is ten seconds away.
      await stats(target, 4_000).toMatchObject({ done });
    }
    expect((await askAll(pair, 'stop')).map((report) => report.handled)).toEqual([[], ['1', '2', '3']]);
    const stoppedAt = performance.now();
    expect(await Promise.all(pair.map((child) => child.exited))).toEqual([
      [0, null],
      [0, null],
    ]);
    expect(performance.now() - stoppedAt).toBeLessThan(1_000);
  });

  test('20 processes start at once on an empty database', async (context) => {
    const options = { postgres: { schema: `cold_${randomUUID().slice(0, 8)}` } }[kind];
    const children = await launchAll(context, 20, { ...freshStore(kind), options });
    await askAll(children, 'start');
    const stored = (await askAll(children, 'receiveAll', 1)).filter(
      (answers) => answers['{"result":"stored"}'],
    );
    expect(stored).toHaveLength(1);
    // On a busy machine, opening may outlast the four seconds that `start` waits.
    const problems = (await askAll(children, 'stop')).flatMap((report) => report.problems);
    expect(problems.filter(({ error }) => !/did not answer/.test(error))).toEqual([]);
  });
});
