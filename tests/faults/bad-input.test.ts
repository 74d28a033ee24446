import { once } from 'node:events';
import { connect } from 'node:net';
import { SIGNATURE_HEADER } from '@org/sume-core/adapter';
import { jobCompleted, signedRequest } from '@org/sume-testing';
import { describe, type TestContext, test } from 'vitest';
import { STORES } from '../support/stores.ts';
import { digest } from './harness/notes.mjs';
import { SCENARIO, scale } from './harness/plan.ts';
import type { Replica } from './harness/replica.ts';
import { type Rig, sharedRig, until } from './harness/rig.ts';
import { SECRET } from './harness/sender.ts';

/** Resident memory. The heap has its own cap, in replica.ts. */
const MEMORY_CAP_MB = 512;
const LONG_LEASE = { worker: { leaseMs: 20_000 } };

async function expectUnharmed(context: TestContext, rig: Rig, replica: Replica, counts: object) {
  await rig.sender.finish();
  context.expect(rig.ledger.crashes).toEqual([]);
  const peakMemoryMb = await replica.peakMemoryMb();
  context.expect(peakMemoryMb).toBeLessThan(MEMORY_CAP_MB);
  await rig.expectPromisesKept({ ...counts, peakMemoryMb });
}

/** Sends the start of an unsigned body, and then nothing. Resolves to the answer's status. */
async function stall(context: TestContext, port: number, start: Buffer) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  context.onTestFinished(() => void socket.destroy());
  socket.write('POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4000000\r\n\r\n');
  socket.write(start);
  const [reply] = await once(socket, 'data');
  return Number(`${reply}`.split(' ')[1]);
}

describe.concurrent('before the store', () => {
  test('thousands of signatures are searched or refused', SCENARIO, async (context) => {
    const rig = await sharedRig(context, 'sqlite');
    const body = JSON.stringify(jobCompleted({ id: 'job_plain_1' }));
    const { headers } = signedRequest(body, { secret: SECRET });
    const wrong = Array.from({ length: 10_000 }, (_, n) => `sume-v1=${`${n}`.padStart(64, '0')}`).join();
    const post = (signatures: string) =>
      rig.sender.post({ body, headers: { ...headers, [SIGNATURE_HEADER]: signatures } });

    const byDefault = await rig.start();
    context.expect(await post(wrong.slice(0, 20_000))).toMatchObject({ status: 431 });
    await byDefault.end('SIGTERM');

    const replica = await rig.start({ maxHeaderSize: 1_000_000 });
    const requests = scale(10, 200);
    for (let request = 0; request < requests; request += 1)
      context.expect(await post(wrong)).toMatchObject({ status: 401, error: 'signature_mismatch' });
    rig.sender.enter(body).answers.push(await post(`${wrong},${headers[SIGNATURE_HEADER]}`));
    context.expect(rig.ledger.answers).toMatchObject([{ result: 'stored' }]);
    await expectUnharmed(context, rig, replica, { requests, signatures: 10_000 });
  });

  test.for([10, 1_000_000])(
    '1,000 uploads that stall after %i bytes shut nobody out',
    SCENARIO,
    async (bytes, context) => {
      const rig = await sharedRig(context, 'sqlite');
      const replica = await rig.start(LONG_LEASE);
      const start = Buffer.alloc(bytes, ' ');
      const stalled: Promise<number>[] = [];
      rig.sender.startLoad({ perSecond: 15 });
      for (let wave = 0; wave < 20; wave += 1) {
        stalled.push(...Array.from({ length: 50 }, () => stall(context, replica.port, start)));
        await rig.answers(200, 1);
      }
      rig.sender.send('plain', { padding: 3_000_000 });
      const statuses = await Promise.all(stalled);
      context.expect(statuses.filter((status) => status !== 408 && status !== 503)).toEqual([]);
      await expectUnharmed(context, rig, replica, { stalled: stalled.length });
      context.expect(rig.ledger.totals.refused).toBe(0);
    },
  );
});

describe.concurrent.each(STORES)('%s', (kind) => {
  test('deep JSON and very long ids are stored and handled, or refused', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const replica = await rig.start(LONG_LEASE);
    const depth = 500_000;
    const nestings = ['['.repeat(depth) + ']'.repeat(depth), `${'{"a":'.repeat(depth)}0${'}'.repeat(depth)}`];
    for (const [n, nesting] of nestings.entries()) {
      // It fails once, so that its second attempt reads the body back from the store.
      const id = `job_flaky_${n}`;
      const body = `{"event":"job.completed","job_id":"${id}","deep":${nesting}}`;
      const sent = Object.assign(rig.sender.enter(body), { digest: digest(id) });
      await rig.sender.deliver(sent);
      await until(() => sent.effect.length > 0);
      const unclosed = await rig.sender.post(signedRequest(body.slice(0, -depth), { secret: SECRET }));
      context.expect(unclosed).toMatchObject({ status: 400, error: 'body_invalid' });
    }
    // Each pair differs only in its last character.
    const tails = ['x'.repeat(243), '😀'.repeat(243), 'x'.repeat(1_000_000), '\0\ud800'.repeat(10_000)];
    for (const id of tails.flatMap((tail) => [`job_flaky_0_${tail}a`, `job_flaky_0_${tail}b`])) {
      const sent = rig.sender.enter(JSON.stringify(jobCompleted({ id })));
      await rig.sender.deliver(sent);
      await rig.sender.deliver(sent);
      context.expect(sent.answers.map(({ result }) => result)).toEqual(['stored', 'duplicate']);
    }
    await expectUnharmed(context, rig, replica, { depth, longestId: 1_000_013 });
  });
});
