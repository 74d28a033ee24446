import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { settings } from './harness/trial.mjs';

const SCENARIOS = [
  'throughput',
  'latency',
  'neighbour',
  'adapters',
  'shapes',
  'backlog',
  'million',
  'expectations',
  'verify',
  'imports',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    profile: { type: 'string' },
  },
});
const unknown = positionals.find((name) => !SCENARIOS.includes(name));
if (unknown) throw new Error(`There is no scenario "${unknown}". Choose from: ${SCENARIOS.join(', ')}.`);
Object.assign(settings, {
  ...values,
  rounds: Number(values.rounds),
  seconds: Number(values.seconds),
  only: new RegExp(values.only),
});

console.log(
  `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`,
);
for (const name of positionals.length > 0 ? positionals : SCENARIOS) {
  await (await import(`./scenarios/${name}.mjs`)).default();
}
