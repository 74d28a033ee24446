import {
  type Attributes,
  type Context,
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

/** What the gauges report. `problems` has every code, so that one that has cleared reads 0. */
interface Observed {
  backlog(): Promise<{
    counts: Record<string, number>;
    submissions: Record<string, number>;
    oldestPendingMs: number;
  }>;
  problems(): Record<string, number>;
}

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
  sends: meter.createCounter('sume.sends', { description: "Submissions sent, by Sume's answer" }),
  submissions: meter.createObservableGauge('sume.submissions', { description: 'Submissions, by state' }),
  problems: meter.createObservableGauge('sume.problems', { description: 'Problems in health(), by code' }),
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

function spanContextOf(parent: string | null | undefined): SpanContext | undefined {
  if (!parent) return undefined;
  const [, traceId = '', spanId = '', flags] = parent.split('-');
  const ids = { traceId, spanId, traceFlags: Number(flags), isRemote: true };
  return isSpanContextValid(ids) ? ids : undefined;
}

async function inSpan<T>(
  span: Span,
  parent: Context,
  work: () => Promise<T>,
  hasFailed: (result: T) => boolean,
) {
  let isError = true;
  try {
    const result = await context.with(trace.setSpan(parent, span), work);
    isError = hasFailed(result);
    return result;
  } finally {
    if (isError) span.setStatus({ code: SpanStatusCode.ERROR });
    span.end();
  }
}

/** Spans and metrics. With no SDK installed, the API's objects do nothing. */
export class Telemetry {
  readonly #receiver: Attributes;
  #observed: Observed | undefined;
  #tracerProvider: TracerProvider | undefined;
  #tracer!: Tracer;
  #provider: MeterProvider | undefined;
  #instruments!: ReturnType<typeof createInstruments>;
  #unobserve = () => {};

  constructor(name: string) {
    this.#receiver = { 'sume.receiver': name };
  }

  /** Reports the gauges whenever an SDK collects. `undefined` stops that. */
  observe(observed: Observed | undefined): void {
    this.#observed = observed;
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

  /** Stores a submission inside a span of the caller's trace. `work` gets the `traceparent` to store with it. */
  submitting<T>(key: string, work: (trace: string | null) => Promise<T>): Promise<T> {
    const attributes = { ...this.#receiver, 'sume.event.key': key };
    const span = this.#traces().startSpan('sume.submit', { kind: SpanKind.PRODUCER, attributes });
    return inSpan(
      span,
      context.active(),
      () => work(traceparent(span)),
      () => false,
    );
  }

  /** Runs an attempt inside a span that continues the submission's trace, if any, and links to the delivery's. */
  attempting<T extends { error?: string | undefined }>(
    name: 'sume.handle' | 'sume.on_dead' | 'sume.send',
    row: { key: string; type: string | null; attempts: number; trace: string | null },
    submitTrace: string | undefined,
    work: () => Promise<T>,
  ): Promise<T> {
    const attributes = {
      ...this.#receiver,
      'sume.event.key': row.key,
      'sume.event.type': row.type ?? undefined,
      'sume.attempt': row.attempts,
    };
    const [submitted, delivered] = [spanContextOf(submitTrace), spanContextOf(row.trace)];
    const parent = submitted ? trace.setSpanContext(ROOT_CONTEXT, submitted) : ROOT_CONTEXT;
    const options = { kind: SpanKind.CONSUMER, attributes, links: delivered && [{ context: delivered }] };
    const span = this.#traces().startSpan(name, options, parent);
    // No SDK. A span that is only unsampled must still be made active, to pass that decision on.
    if (span.spanContext().traceId === INVALID_TRACEID) return work();
    return inSpan(span, parent, work, ({ error }) => error !== undefined);
  }

  count(counter: 'attempts' | 'dead' | 'recovered' | 'sends', attributes: Attributes): void {
    this.#metrics()[counter].add(1, { ...this.#receiver, ...attributes });
  }

  /** A tracer stays with the provider that made it, and the SDK may come later or be replaced. */
  #traces(): Tracer {
    const provider = trace.getTracerProvider();
    if (provider !== this.#tracerProvider) this.#tracer = provider.getTracer(SCOPE);
    this.#tracerProvider = provider;
    return this.#tracer;
  }

  /** Makes the instruments again when the meter provider changes, for the same reason. */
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
    const { inbox, submissions, problems, age } = this.#instruments;
    const observed = this.#observed;
    if (!observed) return;
    const collect: Parameters<Meter['addBatchObservableCallback']>[0] = async (result) => {
      const report = (gauge: typeof inbox, attribute: string, values: Record<string, number>) => {
        for (const [label, value] of Object.entries(values))
          result.observe(gauge, value, { ...this.#receiver, [attribute]: label });
      };
      report(problems, 'sume.problem', observed.problems());
      const backlog = await within(COLLECT_DEADLINE_MS, observed.backlog()).catch(() => TIMED_OUT);
      if (typeof backlog === 'symbol') return;
      result.observe(age, backlog.oldestPendingMs / 1000, this.#receiver);
      report(inbox, 'sume.state', backlog.counts);
      report(submissions, 'sume.state', backlog.submissions);
    };
    const gauges = [inbox, submissions, problems, age];
    meter.addBatchObservableCallback(collect, gauges);
    this.#unobserve = () => meter.removeBatchObservableCallback(collect, gauges);
  }
}
