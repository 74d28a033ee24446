import {
  type Attributes,
  context,
  isSpanContextValid,
  type Meter,
  type MeterProvider,
  metrics,
  type Span,
  type SpanContext,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';

const SCOPE = '@org/sume-core';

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
  readonly #tracer = trace.getTracer(SCOPE);
  readonly #receiver: Attributes;
  #backlog: Backlog | undefined;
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
    return this.#tracer.startSpan('sume.receive', { kind: SpanKind.PRODUCER, attributes: this.#receiver });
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
    const span = this.#tracer.startSpan('sume.handle', {
      kind: SpanKind.CONSUMER,
      root: true,
      links: linksTo(run.trace),
    });
    if (!span.isRecording()) return void (await handler());
    span.setAttributes({
      ...this.#receiver,
      'sume.event.key': run.key,
      'sume.event.type': run.type,
      'sume.attempt': run.attempts,
    });
    try {
      await context.with(trace.setSpan(context.active(), span), handler);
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

  /** Unlike a tracer, a meter made before the SDK was registered stays dead, so follow the provider. */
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
      const { counts, oldestPendingMs } = await backlog();
      result.observe(age, oldestPendingMs / 1000, this.#receiver);
      for (const [state, count] of Object.entries(counts)) {
        result.observe(inbox, count, { ...this.#receiver, 'sume.state': state });
      }
    };
    meter.addBatchObservableCallback(collect, [inbox, age]);
    this.#unobserve = () => meter.removeBatchObservableCallback(collect, [inbox, age]);
  }
}
