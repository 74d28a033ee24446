import { once } from 'node:events';
import { startFakeSume } from '@org/sume-testing';
import { EXAMPLES, ExampleApp } from './example-app.js';
import { crash, deliveries, lostReply, type Observe, outage, type Scene } from './scenes.js';

const PROGRAMME: [name: string, title: string, scene: Scene][] = [
  ...EXAMPLES.map((name): [string, string, Scene] => [name, 'good and bad deliveries', deliveries]),
  ['fastify', 'killed between the acknowledgement and the end of the handler', crash],
  ['express', "killed between Sume's acceptance of a job and its reply", lostReply],
  ['nest', "down for 20 minutes of Sume's time", outage],
];

let checks = 0;
let failures = 0;

const observe: Observe = (what, seen, wanted) => {
  const isRight = seen === wanted;
  checks += 1;
  if (!isRight) failures += 1;
  console.log(`  ${isRight ? '✓' : '✗'} ${what.padEnd(17)} ${seen}${isRight ? '' : ` (wanted: ${wanted})`}`);
};

let isInterrupted = false;
const interruption = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]).then(() => {
  isInterrupted = true;
});

console.log('Each example runs on SQLite with a random secret. Only Sume is simulated.');
for (const [name, title, scene] of PROGRAMME) {
  console.log(`\nexamples/${name}: ${title}`);
  const sume = await startFakeSume();
  const app = await ExampleApp.create(name);
  try {
    await Promise.race([scene(app, sume, observe), interruption]);
  } catch (error) {
    failures += 1;
    console.log(`  ✗ ${error}\n${app.output}`);
  } finally {
    await Promise.all([app.remove(), sume.close()]);
  }
  if (isInterrupted) process.exit(1);
}
console.log(failures === 0 ? `\nAll ${checks} checks passed.` : `\n${failures} failed.`);
process.exitCode = failures === 0 ? 0 : 1;
