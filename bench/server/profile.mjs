import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { join } from 'node:path';

const threads = new Set();
process.on('worker', (thread) => threads.add(thread.once('exit', () => threads.delete(thread))));

/** Profiles every thread from now, which leaves start-up out. Resolves to the function that saves the files. */
export async function startProfiles(dir) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  const others = await Promise.all([...threads].map((thread) => thread.startCpuProfile()));
  const save = (name, json) => writeFileSync(join(dir, `${name}.cpuprofile`), json);
  return async () => {
    save('main', JSON.stringify((await session.post('Profiler.stop')).profile));
    for (const [index, other] of others.entries()) save(`thread-${index + 1}`, await other.stop());
  };
}
