import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export const STORES = { sqlite: 'SQLite', postgres: 'PostgreSQL', redis: 'Redis' };
const SCENARIOS = 'write empty job orms backlog handlers calls distance trips quiet adapters million'.split(
  ' ',
);
const USAGE = `pnpm bench [scenario...] [options]

Scenarios: ${SCENARIOS.join(', ')}

  --store NAME    only ${Object.keys(STORES).join(', ')}
  --ours          no peers
  --only REGEX    only the contenders whose names match
  --rounds N      instead of each scenario's own number
  --seconds N     about how long each rate is timed for (2)
  --scale N       multiplies the million, the backlog and the waiting callers (1)
  --profile DIR   writes a CPU profile of each server, and prints its busiest functions
  --write         puts the tables into docs/performance.md`;

function refuse(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    store: text,
    ours: flag,
    only: text,
    rounds: text,
    seconds: text,
    scale: text,
    profile: text,
    write: flag,
    help: flag,
  },
});
if (values.help) {
  console.log(USAGE);
  process.exit();
}

function positive(name, otherwise) {
  if (values[name] === undefined) return otherwise;
  return Number(values[name]) > 0 ? Number(values[name]) : refuse(`--${name} must be a number above 0.`);
}

for (const name of positionals) if (!SCENARIOS.includes(name)) refuse(`There is no scenario "${name}".`);
if (values.store && !STORES[values.store]) refuse(`There is no store "${values.store}".`);
const partial = ['store', 'ours', 'only', 'scale', 'profile'].find((name) => values[name]);
if (values.write && partial) refuse(`--write needs whole tables at full speed, so leave out --${partial}.`);

export const scenarios = positionals.length > 0 ? positionals : SCENARIOS;
export const settings = {
  ...values,
  only: new RegExp(values.only ?? '', 'i'),
  rounds: positive('rounds'),
  seconds: positive('seconds', 2),
  scale: positive('scale', 1),
  profile: values.profile && resolve(process.env.INIT_CWD ?? '.', values.profile),
};

export const scaled = (count) => Math.ceil(count * settings.scale);
