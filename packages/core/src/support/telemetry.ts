import {
  type Attributes,
  context,
  INVALID_TRACEID,
  isSpanContextValid,
  type Meter,
  type MeterProvider,
  metrics,
  ROOT_CONTEXT,
  type Span,
  type SpanContext,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  type TracerProvider,
  trace,
} from '@opentelemetry/api';
import { TIMED_OUT, within } from './timers.js';

const SCOPE = '@org/sume-core';
/** An SDK waits for every gauge, so a stalled store would hold back all of the app's metrics. */
const COLLECT_DEADLINE_MS = 2_000;

type Backlog = () => Promise<{ counts: Record<string, number>; oldestPendingMs: number }>;

const createInstruments = (meter: Meter) => ({
  deliveries: meter.createCounter('sume.deliveries', { description: 'Deliveries, by result and reason' }),
  acknowledgement: meter.createHistogram('sume.acknowledgement.duration', {
    description: 'Time to answer a delivery',
    unit: 's',
    advice: { explicitBucketBoundaries: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 5, 10] },
  }),
  attempts: meter.createCounter('sume.attempts', { description: 'Handler attempts, by outcome' }),
  dead: meter.createCounter('sume.dead', { description: 'Events that died and expectations that were lost' }),
  recovered: meter.createCounter('sume.recovered', { description: 'Events recovered by polling' }),
  inbox: meter.createObservableGauge('sume.inbox', { description: 'Events and expectations, by state' }),
  age: meter.createObservableGauge('sume.backlog.age', {
    description: 'Age of the oldest pending event',
    unit: 's',
  }),
});

/** The W3C `traceparent` of a span, which is stored with the event so that any process can link to it. */
export function traceparent(span: Span): string | null {
  const ids = span.spanContext();
  return span.isRecording() ? `00-${ids.traceId}-${ids.spanId}-0${ids.traceFlags & 1}` : null;
}

function linksTo(parent: string | null): { context: SpanContext }[] {
  if (parent === null) return [];
  const [, traceId = '', spanId = '', flags] = parent.split('-');
  const linked = { traceId, spanId, traceFlags: Number(flags), isRemote: true };
  return isSpanContextValid(linked) ? [{ context: linked }] : [];
}

/** Spans and metrics. With no SDK installed, the API's objects do nothing. */
export class Telemetry {
  readonly #receiver: Attributes;
  #backlog: Backlog | undefined;
  #tracerProvider: TracerProvider | undefined;
  #tracer!: Tracer;
  #provider: MeterProvider | undefined;
  #instruments!: ReturnType<typeof createInstruments>;
  #unobserve = () => {};

  constructor(name: string) {
    this.#receiver = { 'sume.receiver': name };
  }

  /** Reports the backlog whenever an SDK collects. `undefined` stops that. */
  observe(backlog: Backlog | undefined): void {
    this.#backlog = backlog;
    this.#provider = undefined;
    this.#metrics();
  }

  startReceiving(): Span {
    return this.#traces().startSpan('sume.receive', { kind: SpanKind.PRODUCER, attributes: this.#receiver });
  }

  received(span: Span, answer: { status: number; attributes: Attributes }, elapsedMs: number): void {
    const attributes = { ...this.#receiver, ...answer.attributes };
    const { deliveries, acknowledgement } = this.#metrics();
    deliveries.add(1, attributes);
    acknowledgement.record(elapsedMs / 1000, attributes);
    if (answer.status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
    span.setAttributes(attributes).end();
  }

  /** Runs a handler inside a span of its own trace, linked to the delivery's. */
  async handling(
    run: { key: string; type: string; attempts: number; trace: string | null },
    handler: () => unknown,
  ): Promise<void> {
    const attributes = {
      ...this.#receiver,
      'sume.event.key': run.key,
      'sume.event.type': run.type,
      'sume.attempt': run.attempts,
    };
    // The active context belongs to whichever request woke the worker, so nothing is taken from it.
    const options = { kind: SpanKind.CONSUMER, attributes, links: linksTo(run.trace) };
    const span = this.#traces().startSpan('sume.handle', options, ROOT_CONTEXT);
    // No SDK. A span that is only unsampled must still be made active, to pass that decision on.
    if (span.spanContext().traceId === INVALID_TRACEID) return void (await handler());
    try {
      await context.with(trace.setSpan(ROOT_CONTEXT, span), handler);
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  }

  count(counter: 'attempts' | 'dead' | 'recovered', attributes: Attributes): void {
    this.#metrics()[counter].add(1, { ...this.#receiver, ...attributes });
  }

  /** A tracer stays with the provider that made it, and the SDK may come later or be replaced. */
  #traces(): Tracer {
    const provider = trace.getTracerProvider();
    if (provider !== this.#tracerProvider) this.#tracer = provider.getTracer(SCOPE);
    this.#tracerProvider = provider;
    return this.#tracer;
  }

  /** The same holds for a meter. */
  #metrics(): ReturnType<typeof createInstruments> {
    const provider = metrics.getMeterProvider();
    if (provider !== this.#provider) this.#bind(provider);
    return this.#instruments;
  }

  #bind(provider: MeterProvider): void {
    this.#unobserve();
    this.#provider = provider;
    const meter = provider.getMeter(SCOPE);
    this.#instruments = createInstruments(meter);
    const { inbox, age } = this.#instruments;
    const backlog = this.#backlog;
    if (!backlog) return;
    const collect: Parameters<Meter['addBatchObservableCallback']>[0] = async (result) => {
      const found = await within(COLLECT_DEADLINE_MS, backlog());
      if (found === TIMED_OUT) return;
      const { counts, oldestPendingMs } = found;
      result.observe(age, oldestPendingMs / 1000, this.#receiver);
      for (const [state, count] of Object.entries(counts)) {
        result.observe(inbox, count, { ...this.#receiver, 'sume.state': state });
      }
    };
    meter.addBatchObservableCallback(collect, [inbox, age]);
    this.#unobserve = () => meter.removeBatchObservableCallback(collect, [inbox, age]);
  }
}
