// Latency and memory at 20 events a second, and then another route's latency beside 200.
import { deliveries, PING } from '../harness/deliveries.mjs';
import { steady } from '../harness/load.mjs';
import { atMost, byColumn, median, quantile } from '../harness/report.mjs';
import { settings } from '../harness/settings.mjs';
import { CEILING, interleave, onEachStore, untilHandled } from '../harness/trial.mjs';

const countFor = (perSecond, share) => Math.ceil(perSecond * share * settings.seconds);

async function send(server, perSecond, share) {
  const requests = deliveries(countFor(perSecond, share));
  let sent;
  await untilHandled(server, requests.length, async () => {
    sent = await steady(server.port, requests, perSecond);
  });
  return sent;
}

async function measure(server) {
  await send(server, 20, 0.5);
  const sent = await send(server, 20, 2.5);
  const handledAt = (await server.ask('handledAt')).slice(-sent.length);
  const toHandler = sent.map(({ sentAt }, index) => handledAt[index] - sentAt);
  const memoryMb = await server.ask('memoryMb');
  const [pings] = await Promise.all([
    steady(server.port, Array(countFor(333, 1)).fill(PING), 333),
    send(server, 200, 1),
  ]);
  return {
    acknowledgement: median(sent.map(({ tookMs }) => tookMs)),
    handler: median(toHandler),
    handlerP95: quantile(toHandler, 0.95),
    memoryMb,
    otherRoute: quantile(
      pings.map(({ tookMs }) => tookMs),
      0.99,
    ),
  };
}

export default async function quiet() {
  const results = await interleave(
    [...onEachStore(), CEILING].map((each) => ({ ...each, isTimed: true })),
    measure,
  );
  for (const { name, peer, memoryMb } of Object.values(results))
    if (!peer)
      atMost(`MB more than storing nothing, ${name}`, memoryMb - results[CEILING.name]?.memoryMb, 30);
  return byColumn('20 events/s', results, {
    acknowledgement: 'Acknowledged, ms',
    handler: 'Handler starts, ms',
    handlerP95: 'Its p95',
    memoryMb: 'Memory, MB',
    otherRoute: "Another route's p99 at 200/s, ms",
  });
}
