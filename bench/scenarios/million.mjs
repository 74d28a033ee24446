import { redisCommand } from '../../tests/support/servers.ts';
import { deliveries } from '../harness/deliveries.mjs';
import { median, ms, table, times, whole } from '../harness/report.mjs';
import { CEILING, handledRate, interleave, OURS, withServer } from '../harness/trial.mjs';

const PART = 50_000;
const PARTS = 20;
const FLAG = '--max-semi-space-size=8';
const SMALL_HEAP = { name: `ours on sqlite, \`node ${FLAG}\``, store: 'sqlite', nodeFlags: [FLAG] };

const sendPart = async (server) => (await handledRate(server, deliveries(PART).values(), {})).perSecond;
const redisBytes = async (url) =>
  Number(/used_memory:(\d+)/.exec(await redisCommand(url, 'INFO', 'memory'))[1]);

/** The full store and a new one take turns, so that both see the same machine. */
function compareWithEmpty(full, contender) {
  return withServer(contender, async (empty) => {
    await handledRate(empty, deliveries(1_000).values(), {});
    const many = await full.ask('timeReads');
    const few = Object.entries(await empty.ask('timeReads')).map(([name, value]) => [`${name}Few`, value]);
    await handledRate(empty, deliveries(20_000).values(), {});
    const rates = { full: [], empty: [] };
    for (let round = 0; round < 3; round += 1) {
      rates.empty.push(await sendPart(empty));
      rates.full.push(await sendPart(full));
    }
    return {
      ...many,
      ...Object.fromEntries(few),
      fullRate: median(rates.full),
      emptyRate: median(rates.empty),
    };
  });
}

async function measure(server, _input, contender) {
  const samples = [];
  while (samples.length < PARTS) {
    await sendPart(server);
    samples.push(await server.ask('memory'));
  }
  const rss = samples.map((sample) => sample.rss);
  const memory = {
    earlyMb: median(rss.slice(2, 7)),
    lateMb: median(rss.slice(-5)),
    youngMb: samples.at(-1).young,
  };
  if (!contender.store || contender.nodeFlags) return memory;
  const figures = { ...memory, ...(await compareWithEmpty(server, contender)) };
  if (contender.store !== 'redis') return figures;
  const count = (PARTS + 3) * PART;
  const eventBytes = (await redisBytes(server.location)) / count;
  await server.ask('prune');
  return { ...figures, eventBytes, keyBytes: (await redisBytes(server.location)) / count };
}

export default async function million() {
  const results = await interleave([CEILING, ...OURS, SMALL_HEAP], measure, { rounds: 1 });
  const stores = results.filter((result) => result.fullRate);
  const read = (result, name) => `${ms(result[name])} (${times(result[name], result[`${name}Few`])})`;
  table(
    'With 1,000,000 finished events, beside a new store',
    ['Store', 'Events/s', 'Claim, ms', 'List, ms', 'stats(), ms'],
    stores.map((result) => [
      result.store,
      `${whole(result.fullRate)} (${times(result.fullRate, result.emptyRate)})`,
      ...['claimMs', 'listMs', 'statsMs'].map((name) => read(result, name)),
    ]),
  );
  table(
    "The server's resident memory, MB",
    ['Contender', 'Near 250,000 events', 'Near 1,000,000', "Of that, V8's young generation"],
    results.map(({ name, earlyMb, lateMb, youngMb }) => [name, ...[earlyMb, lateMb, youngMb].map(whole)]),
  );
  table(
    "Redis's memory, bytes",
    ['For each stored event of 700 bytes', 'For each key kept after pruning'],
    stores
      .filter((result) => result.eventBytes)
      .map((result) => [whole(result.eventBytes), whole(result.keyBytes)]),
  );
}
