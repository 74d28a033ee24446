import { once } from 'node:events';
import { createServer } from 'node:http';
import { createReceiver } from '@org/sume-core';
import { memoryStore, startFakeSume } from '@org/sume-testing';
import { onTestFinished } from 'vitest';
import { freshStore } from '#stores';

export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export async function fakeSume(options?) {
  const sume = await startFakeSume(options);
  onTestFinished(() => sume.close());
  return sume;
}

export const refusal = (status, headers = {}) =>
  Response.json({ error: { code: 'staged' } }, { status, headers });

/** A fake Sume, an empty inbox and a first receiver. Webhooks fail until `connect` is called. */
export async function setUp(kind = 'memory', firstOptions = {}, sumeOptions = {}) {
  const sume = await fakeSume(sumeOptions);
  // `skew.ms` moves a memory store's clock.
  const skew = { ms: 0 };
  const inMemory = () => ({ store: memoryStore({ now: () => Date.now() + skew.ms }), name: 'default' });
  const { store, name } = kind === 'memory' ? inMemory() : freshStore(kind);
  const [handled, dead, logs] = [[], [], []];
  const log = (level) => (fields, message) => logs.push({ level, message, ...fields });
  const logger = { info() {}, warn: log('warn'), error: log('error') };
  const account = { apiKey: sume.apiKey, baseUrl: sume.url, firstPollMs: 0 };

  /** Another receiver on the same inbox. By default it works only inside `drain`. */
  function replica({ reconcile = {}, ...options } = {}) {
    const receiver = createReceiver({
      secret: sume.secret,
      store,
      name,
      worker: false,
      reconcile: reconcile && { ...account, ...reconcile },
      handlers: { fallback: (event, { meta }) => handled.push({ ...event, meta }) },
      onDead: (letter) => dead.push(letter),
      logger,
      ...options,
    });
    onTestFinished(() => receiver.stop({ graceMs: 0 }));
    return receiver;
  }

  let target: unknown;
  const webhookUrl = await listen((request, response) =>
    target ? target.node(request, response) : request.socket.destroy(),
  );
  // A test of `submitJob` gives the URL to the receiver, or to nobody.
  if (!('webhookUrl' in sumeOptions)) sume.deliverTo(webhookUrl);
  const connect = (receiver) => {
    target = receiver;
  };

  async function submit(family, outcome?, submission?) {
    const { data } = family === 'job' ? sume.submitJob(submission) : sume.submitRun(submission);
    if (outcome) await sume.finish(data.request_id, outcome);
    return { ...data, key: `${family}:${data.request_id}` };
  }

  const receiver = replica(firstOptions);
  /** Submits work, ends it if told how, and has the first receiver expect it. */
  async function expected(family, outcome?, meta?) {
    const work = await submit(family, outcome);
    await (family === 'job' ? receiver.expectJob(work, { meta }) : receiver.expectRun(work, { meta }));
    return work;
  }

  /** Lets the next drain sweep, as if discovery's interval had passed. */
  async function sweepIsDue() {
    const session = await store.open({ name, create: true, upgrade: true, background: false });
    const { notes, now } = await session.summary();
    const due = JSON.stringify({ ...JSON.parse(notes.discovery), nextAt: now });
    await session.swapNote('discovery', notes.discovery, due);
    await session.close();
  }

  return {
    sweepIsDue,
    skew,
    webhookUrl,
    sume,
    store,
    name,
    account,
    logger,
    receiver,
    replica,
    connect,
    submit,
    expected,
    handled,
    dead,
    logs,
  };
}
