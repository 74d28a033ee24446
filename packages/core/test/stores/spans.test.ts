import { context, propagation, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { jobCompleted } from '@org/sume-testing';
import { describe, expect, it } from 'vitest';
import { freshStore, STORES } from '#stores';
import { deliver, fail, receiverWith, registerSdk } from '../support/sdk.ts';

const ids = ({ traceId, spanId }) => ({ traceId, spanId });
const linksOf = (span) => span.links.map((link) => ids(link.context));
const _appSpan = (name) => trace.getTracer('app').startSpan(name).end();

/** Runs `work` as an instrumented HTTP server would: inside a span, with the caller's baggage. */
function _inRequest(work) {
  const baggage = propagation.createBaggage({ tenant: { value: 'first' } });
  const parent = propagation.setBaggage(context.active(), baggage);
  return trace
    .getTracer('app')
    .startActiveSpan('request', {}, parent, (span) => work().finally(() => span.end()));
}

describe.each(STORES)('on %s', (kind) => {
  it('links every attempt to the delivery, though another receiver took it', async () => {
    const sdk = registerSdk();
    const { store, name } = await freshStore(kind);
    await deliver(receiverWith({ store, name }), jobCompleted({ id: 'job_1' }));
    const handlers = { job: (_event, ctx) => ctx.attempt === 1 && fail(new Error('not yet')) };
    await receiverWith({ store, name, handlers, retry: { baseMs: 1 } }).start();

    await expect.poll(() => sdk.spans('sume.handle').length).toBe(2);
    const [receive] = sdk.spans('sume.receive');
    const attempts = sdk.spans('sume.handle');
    const event = {
      'sume.receiver': name,
      'sume.event.key': 'job:job_1',
      'sume.event.type': 'job.completed',
    };
    expect(receive.kind).toBe(SpanKind.PRODUCER);
    expect(receive.attributes).toEqual({ ...event, 'sume.result': 'stored' });
    expect(attempts.map((span) => span.status.code)).toEqual([SpanStatusCode.ERROR, SpanStatusCode.UNSET]);
    for (const [index, span] of attempts.entries()) {
      expect(span.kind).toBe(SpanKind.CONSUMER);
      expect(span.attributes).toEqual({ ...event, 'sume.attempt': index + 1 });
      expect(linksOf(span)).toEqual([ids(receive.spanContext())]);
    }
  });
});
