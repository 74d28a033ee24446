import { once } from 'node:events';
import { startFakeSume } from '@org/sume-testing';
import { EXAMPLES, ExampleApp } from './example-app.js';
import { crash, deliveries, lostReply, type Observe, outage, type Scene } from './scenes.js';

type Entry = [name: string, title: string, scene: Scene];

/** The scenes of a group run at once, as they mostly wait. */
const GROUPS: Entry[][] = [
  EXAMPLES.map((name) => [name, 'good and bad deliveries', deliveries]),
  [
    ['fastify', 'killed between the acknowledgement and the end of the handler', crash],
    ['express', "killed between Sume's acceptance of a job and its reply", lostReply],
    ['nest', "down for 20 minutes of Sume's time", outage],
  ],
];

let checks = 0;
let failures = 0;

let isInterrupted = false;
const interruption = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]).then(() => {
  isInterrupted = true;
});

/** Runs a scene, and gives its report. */
async function run([name, title, scene]: Entry): Promise<string> {
  const lines = [`\nexamples/${name}: ${title}`];
  const observe: Observe = (what, seen, wanted) => {
    const isRight = seen === wanted;
    checks += 1;
    if (!isRight) failures += 1;
    lines.push(`  ${isRight ? '✓' : '✗'} ${what.padEnd(17)} ${seen}${isRight ? '' : ` (wanted: ${wanted})`}`);
  };
  const sume = await startFakeSume();
  const app = await ExampleApp.create(name);
  try {
    await Promise.race([scene(app, sume, observe), interruption]);
  } catch (error) {
    failures += 1;
    lines.push(`  ✗ ${error}\n${app.output}`);
  } finally {
    await Promise.all([app.remove(), sume.close()]);
  }
  return lines.join('\n');
}

console.log('Each example runs on SQLite with a random secret. Only Sume is simulated.');
for (const group of GROUPS) {
  for (const report of group.map(run)) console.log(await report);
  if (isInterrupted) process.exit(1);
}
console.log(failures === 0 ? `\nAll ${checks} checks passed.` : `\n${failures} failed.`);
process.exitCode = failures === 0 ? 0 : 1;
