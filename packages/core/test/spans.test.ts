import { inspect } from 'node:util';
import { context, propagation, SpanStatusCode, trace } from '@opentelemetry/api';
import { SamplingDecision } from '@opentelemetry/sdk-trace-node';
import { PermanentError } from '@org/sume-core';
import { artifact, jobCompleted, signedRequest } from '@org/sume-testing';
import { describe, expect, it } from 'vitest';
import { setUpOrders } from './support/ordering.ts';
import {
  deliver,
  fail,
  receiverWith,
  registerSdk,
  secret,
  unregisterSdk,
  watchedStore,
} from './support/sdk.ts';

const ids = ({ traceId, spanId }) => ({ traceId, spanId });
const linksOf = (span) => span.links.map((link) => ids(link.context));
const appSpan = (name) => trace.getTracer('app').startSpan(name).end();

/** Runs `work` as an instrumented HTTP server would: inside a span, with the caller's baggage. */
function inRequest(work) {
  const baggage = propagation.createBaggage({ tenant: { value: 'first' } });
  const parent = propagation.setBaggage(context.active(), baggage);
  return trace
    .getTracer('app')
    .startActiveSpan('request', {}, parent, (span) => work().finally(() => span.end()));
}

it('links a retry by hand to the first delivery, not to a duplicate', async () => {
  const sdk = registerSdk();
  const receiver = receiverWith({ worker: false, handlers: { job: () => fail(new PermanentError('no')) } });
  const body = jobCompleted({ id: 'job_1' });
  await deliver(receiver, body);
  await receiver.drain();
  await deliver(receiver, body);
  await receiver.inbox.retry('job:job_1');
  await receiver.drain();

  const first = ids(sdk.spans('sume.receive')[0].spanContext());
  expect(sdk.spans('sume.handle').map(linksOf)).toEqual([[first], [first]]);
});

it('marks a 503 as an error and a forgery as none, and records nothing that a forger wrote', async () => {
  const sdk = registerSdk();
  const receiver = receiverWith();
  await deliver(receiver, jobCompleted(), { secret: 'wrong' });
  receiver.maintenance();
  await deliver(receiver, jobCompleted());

  const refused = { 'sume.receiver': 'default', 'sume.result': 'refused' };
  expect(sdk.spans().map((span) => [span.status.code, span.attributes])).toEqual([
    [SpanStatusCode.UNSET, { ...refused, 'sume.reason': 'signature_mismatch' }],
    [SpanStatusCode.ERROR, { ...refused, 'sume.reason': 'maintenance' }],
  ]);
});

it('exports no secret, signature, body, meta or error text', async () => {
  const sdk = registerSdk();
  const handlers = { job: (event) => fail(new PermanentError(JSON.stringify(event.body))) };
  const receiver = receiverWith({ worker: false, handlers });
  const artifacts = [artifact({ url: 'https://media.example.com/confidential.png' })];
  const request = signedRequest(jobCompleted({ id: 'job_1', artifacts }), { secret });
  await receiver.expectJob({ request_id: 'job_1' }, { meta: 'confidential' });
  await receiver.receive(request);
  await receiver.drain();

  const spans = sdk
    .spans()
    .map(({ name, attributes, events, status, links }) => [name, attributes, events, status, links]);
  const exported = inspect([spans, await sdk.collect()], { depth: null });
  expect(exported).toMatch(/sume\.handle.*sume\.dead/s);
  for (const text of [secret, 'confidential', request.headers['x-sume-webhook-signature'].slice(-64)]) {
    expect(exported).not.toContain(text);
  }
});

describe('the SDK', () => {
  it('may be registered, or replaced, after the receiver has started', async () => {
    const receiver = receiverWith({ worker: false, handlers: { job() {} } });
    await deliver(receiver, jobCompleted());
    await receiver.drain();
    for (const done of [2, 3]) {
      const sdk = registerSdk();
      await deliver(receiver, jobCompleted());
      await receiver.drain();
      expect(sdk.spans().map((span) => span.name)).toEqual(['sume.receive', 'sume.handle']);
      expect(await sdk.read('sume.deliveries', 'sume.result')).toEqual({ stored: 1 });
      expect(await sdk.read('sume.inbox', 'sume.state')).toMatchObject({ done });
      unregisterSdk();
    }
  });

  it('may be absent: the handler has no span, and the event leaves nothing to link to', async () => {
    const active = [];
    const receiver = receiverWith({
      worker: false,
      handlers: { job: () => active.push(trace.getActiveSpan()) },
    });
    await deliver(receiver, jobCompleted());
    await receiver.drain();
    expect(active).toEqual([undefined]);

    await deliver(receiver, jobCompleted());
    const sdk = registerSdk();
    await receiver.drain();
    expect(sdk.spans('sume.handle').map(linksOf)).toEqual([[]]);
  });
});

describe("the app's own traces", () => {
  it('get the receiving span as a child of the request, and keep their active span', async () => {
    const sdk = registerSdk();
    const receiver = receiverWith({ handlers: { job() {} } });
    await inRequest(() => deliver(receiver, jobCompleted()).then(() => appSpan('after')));
    await expect.poll(() => sdk.spans('sume.handle').length).toBe(1);

    const request = ids(sdk.spans('request')[0].spanContext());
    for (const name of ['sume.receive', 'after'])
      expect(ids(sdk.spans(name)[0].parentSpanContext)).toEqual(request);
    expect(sdk.spans('sume.handle')[0].parentSpanContext).toBeUndefined();
    expect(trace.getActiveSpan()).toBeUndefined();
  });

  it("get each handler's spans under its own attempt, when several run at once", async () => {
    const sdk = registerSdk();
    const waiting = [];
    async function job(event) {
      await new Promise((resolve) => {
        if (waiting.push(resolve) === 3) for (const release of waiting) release();
      });
      appSpan(event.key);
    }
    const receiver = receiverWith({ handlers: { job } });
    await Promise.all([1, 2, 3].map(() => deliver(receiver, jobCompleted())));

    await expect.poll(() => sdk.spans('sume.handle').length).toBe(3);
    for (const attempt of sdk.spans('sume.handle')) {
      const [child] = sdk.spans(attempt.attributes['sume.event.key']);
      expect(ids(child.parentSpanContext)).toEqual(ids(attempt.spanContext()));
    }
  });

  it('do not lend a handler the baggage of whichever request woke the worker', async () => {
    registerSdk();
    const seen = [];
    const receiver = receiverWith({ handlers: { job: () => seen.push(propagation.getActiveBaggage()) } });
    await inRequest(() => deliver(receiver, jobCompleted()));
    await expect.poll(() => seen).toEqual([undefined]);
  });

  it('do not adopt the spans of an attempt that was not sampled', async () => {
    const shouldSample = (_context, _traceId, name) => ({
      decision: name === 'sume.handle' ? SamplingDecision.NOT_RECORD : SamplingDecision.RECORD_AND_SAMPLED,
    });
    const sdk = registerSdk({ sampler: { shouldSample } });
    const receiver = receiverWith({ handlers: { job: () => appSpan('save') } });
    await inRequest(() => deliver(receiver, jobCompleted()));

    await expect.poll(() => sdk.spans('save').length).toBe(1);
    expect(sdk.spans('save')[0].spanContext().traceId).not.toBe(
      sdk.spans('request')[0].spanContext().traceId,
    );
  });

  it("do not collect the worker's later queries under the request that started it", async () => {
    registerSdk();
    const parents = [];
    const store = watchedStore('commit', () => void parents.push(trace.getActiveSpan()?.name));
    const handlers = { job: (_event, ctx) => ctx.attempt === 1 && fail(new Error('not yet')) };
    const receiver = receiverWith({ store, handlers, retry: { baseMs: 100 } });
    await inRequest(() => deliver(receiver, jobCompleted()));
    parents.length = 0;

    await expect.poll(async () => (await receiver.inbox.stats()).done).toBe(1);
    expect(new Set(parents)).toEqual(new Set([undefined]));
  });
});

it('runs one trace from the submit, through the send, to the handler', async () => {
  const sdk = registerSdk();
  const { sume, receiver, order, accepted } = await setUpOrders();
  const key = await inRequest(() => order('a'));
  await sume.finish(await accepted(key));
  await receiver.waitFor(key);

  const [request, submit, send, handle] = ['request', 'sume.submit', 'sume.send', 'sume.handle'].map(
    (name) => sdk.spans(name)[0],
  );
  const parents = [submit, send, handle].map((span) => ids(span.parentSpanContext));
  expect(parents).toEqual([request, submit, submit].map((span) => ids(span.spanContext())));
  expect(linksOf(handle)).toEqual([ids(sdk.spans('sume.receive')[0].spanContext())]);
});
