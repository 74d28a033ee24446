import { cpus, totalmem } from 'node:os';
import { stopDatabases } from './harness/databases.mjs';
import { markdown, targets, writeToPage } from './harness/report.mjs';
import { scenarios, settings } from './harness/settings.mjs';

const gib = Math.round(totalmem() / 2 ** 30);
const machine = `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}, ${gib} GiB.`;
console.log(machine);
if (settings.write) writeToPage('machine', machine);

for (const name of scenarios) {
  const startedAt = performance.now();
  const rows = await (await import(`./scenarios/${name}.mjs`)).default();
  if (rows.length < 2) continue;
  console.log(
    `\n### ${name} (${Math.round((performance.now() - startedAt) / 1000)} s)\n\n${markdown(rows)}\n`,
  );
  if (settings.write) writeToPage(name, markdown(rows));
}
if (targets.length > 1) console.log(`### Targets\n\n${markdown(targets)}`);
await stopDatabases();
