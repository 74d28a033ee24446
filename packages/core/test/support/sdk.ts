import { context, metrics, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { createReceiver } from '@org/sume-core';
import { memoryStore, signedRequest } from '@org/sume-testing';
import { onTestFinished } from 'vitest';

export const secret = 'whsec_never_exported';

class OnDemandReader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

export function unregisterSdk() {
  for (const api of [trace, metrics, context]) api.disable();
}

/** Registers the real SDK for one test. */
export function registerSdk(tracing = {}) {
  const exporter = new InMemorySpanExporter();
  const reader = new OnDemandReader();
  const spanProcessors = [new SimpleSpanProcessor(exporter)];
  // Not `register()`: SDK 2 would use its own, older copy of the API, which core's copy cannot see.
  trace.setGlobalTracerProvider(new NodeTracerProvider({ spanProcessors, ...tracing }));
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
  onTestFinished(unregisterSdk);

  const collect = async () =>
    (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
  /** A metric's values, keyed by the values of the given attributes. */
  async function read(name, ...by) {
    const points = (await collect()).find((metric) => metric.descriptor.name === name)?.dataPoints ?? [];
    const label = (point) => by.flatMap((key) => point.attributes[key] ?? []).join(' ');
    return Object.fromEntries(points.map((point) => [label(point), point.value]));
  }
  const spans = (name?) => exporter.getFinishedSpans().filter((span) => !name || span.name === name);
  return { collect, read, spans };
}

export function receiverWith(options = {}) {
  const logger = { info() {}, warn() {}, error() {} };
  const receiver = createReceiver({ secret, store: memoryStore(), logger, ...options });
  onTestFinished(() => receiver.stop({ graceMs: 0 }));
  return receiver;
}

export const deliver = (receiver, body, signing = {}) =>
  receiver.receive(signedRequest(body, { secret, ...signing }));

export function fail(error): never {
  throw error;
}

/** A memory store that awaits `before` ahead of each call of one method. */
export function watchedStore(method, before) {
  const store = memoryStore();
  return {
    async open(options) {
      const session = await store.open(options);
      const call = session[method].bind(session);
      session[method] = async (...args) => {
        await before();
        return call(...args);
      };
      return session;
    },
  };
}
