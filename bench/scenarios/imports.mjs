import { execFileSync } from 'node:child_process';
import { median, table } from '../harness/report.mjs';

const SETS = [
  ['@org/sume-core'],
  ['@org/sume-fastify', '@org/sume-sqlite'],
  ['plainjob', 'better-sqlite3'],
  ['@org/sume-fastify', '@org/sume-postgres'],
  ['pg-boss'],
  ['graphile-worker'],
  ['@org/sume-fastify', '@org/sume-redis'],
  ['bullmq', 'ioredis'],
];

function importMs(names) {
  const code = `const start = performance.now(); for (const name of ${JSON.stringify(names)}) await import(name); console.log(String(performance.now() - start));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', code]));
}

export default function imports() {
  const rounds = Array.from({ length: 9 }, () => SETS.map(importMs));
  const rows = SETS.map((names, index) => [
    names.join(' + '),
    median(rounds.map((round) => round[index])).toFixed(0),
  ]);
  table('Import time in a new process', ['Packages', 'ms'], rows);
}
