import { setTimeout as sleep } from 'node:timers/promises';
import { describe, type TestContext, test } from 'vitest';
import { sql } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';
import { SCENARIO, scale } from './harness/plan.ts';
import { startProxy } from './harness/proxy.ts';
import { sharedRig, until } from './harness/rig.ts';

/** Text that only the request that finishes a handler holds. */
const COMPLETION = { postgres: 'end_transaction', redis: '"done"' };

async function behindProxy(context: TestContext, kind: string) {
  const rig = await sharedRig(context, kind);
  const proxy = await startProxy(context, rig.place.location);
  // The app's own query on a silent connection ends only with the handler's timeout.
  return { rig, proxy, app: { location: proxy.url, worker: { timeoutMs: 5_000 } } };
}

describe.concurrent.each(STORES.filter((kind) => kind !== 'sqlite'))('%s', (kind) => {
  test('connections cut at random moments lose nothing', SCENARIO, async (context) => {
    const { rig, proxy, app } = await behindProxy(context, kind);
    await rig.startTwo(app);
    rig.sender.startLoad();
    const cuts = scale(5, 50);
    for (let cut = 0; cut < cuts; cut += 1) {
      await rig.answers(200);
      await sleep(rig.random(100));
      proxy.cut();
    }
    await rig.expectPromisesKept({ cuts });
  });

  test('a connection cut between a commit and its reply repeats nothing', SCENARIO, async (context) => {
    const { rig, proxy, app } = await behindProxy(context, kind);
    await rig.start(app);
    rig.sender.startLoad();
    const cuts = scale(6, 50);
    for (let cut = 0; cut < cuts; cut += 1) {
      await rig.answers(200);
      await proxy.loseReply(cut % 2 ? COMPLETION[kind] : rig.sender.send().key, 'cut');
    }
    await rig.expectPromisesKept({ cuts });
    context.expect(rig.ledger.totals.unheard).toBeGreaterThan(0);
  });

  test(
    'a commit that is never answered gets a 503 in time and repeats nothing',
    SCENARIO,
    async (context) => {
      const { rig, proxy, app } = await behindProxy(context, kind);
      await rig.start(app);
      rig.sender.startLoad({ perSecond: 15 });
      const silences = scale(1, 4);
      for (let silence = 0; silence < silences; silence += 1) {
        await rig.answers(200);
        await proxy.loseReply('job_id', 'silence');
        await rig.answers(503, 1);
      }
      await rig.expectPromisesKept({ silences });
    },
  );

  test(
    'a server that accepts and never answers gets 503s in time, then recovery',
    SCENARIO,
    async (context) => {
      const { rig, proxy, app } = await behindProxy(context, kind);
      await rig.start(app);
      rig.sender.startLoad({ perSecond: 15 });
      const outages = scale(1, 3);
      for (let outage = 0; outage < outages; outage += 1) {
        await rig.answers(200);
        proxy.blackHole();
        // This one boots during the outage.
        await Promise.all([outage === 0 && rig.start(app), rig.answers(503)]);
        proxy.heal();
      }
      await rig.answers(200);
      await rig.expectPromisesKept({ outages });
    },
  );

  if (kind === 'postgres')
    test(
      'a connection that the server ends as it opens does not end the process',
      SCENARIO,
      async (context) => {
        const { rig, proxy } = await behindProxy(context, kind);
        const { location, name } = rig.place;
        const terminate = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1 AND state = 'idle'`;
        proxy.hoard();
        await Promise.all([
          rig.start({ location: `${proxy.url}?application_name=${name}` }),
          until(async () => (await sql(location, terminate, [name])).length > 0).then(proxy.heal),
        ]);
        rig.sender.send();
        await rig.expectPromisesKept({ cuts: 1 });
      },
    );

  test(
    'a worker that goes silent while it receives a large claim holds up nobody',
    SCENARIO,
    async (context) => {
      const { rig, proxy, app } = await behindProxy(context, kind);
      await rig.start({ handles: [] });
      // More than the sockets' buffers can take, so that the server is left in mid-reply.
      const large = Array.from({ length: 3 }, () => rig.sender.send('plain', { padding: 4_000_000 }));
      await rig.sender.finish();
      // Only a claim names the types that the worker handles.
      const silenced = proxy.loseReply('job.canceled', 'silence');
      const worker = await rig.start(app);
      await silenced;
      await worker.end('SIGKILL');
      await rig.start();
      rig.sender.startLoad({ perSecond: 15 });
      await until(() => large.every(({ ended }) => ended.length > 0));
      await rig.expectPromisesKept({ silences: 1 });
    },
  );
});
