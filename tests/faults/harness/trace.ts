import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a command in its own place, with each thread's writes and syncs traced to a file in `folder`. */
export const strace = (folder: string, label: string) => [
  'strace',
  ...['-D', '-ff', '-ttt', '-T', '-y', '-s', '1000000', '-o', join(folder, `trace.${label}`)],
  ...['-e', 'trace=write,writev,pwrite64,pwritev,fsync,fdatasync'],
];

const CALL = /^([\d.]+) (\w+)\(\d+<(.*?)>(.*) = \d+ <([\d.]+)>$/;

/** The calls that succeeded, in the order that they began. Times are in microseconds. */
export function readTrace(folder: string) {
  const microseconds = (seconds: string) => Number(seconds.replace('.', ''));
  return readdirSync(folder)
    .filter((file) => file.startsWith('trace.'))
    .flatMap((file) => readFileSync(join(folder, file), 'latin1').split('\n'))
    .flatMap((line) => {
      const [, at, name, file, data, took] = CALL.exec(line) ?? [];
      if (!at) return [];
      const began = microseconds(at);
      return { isSync: name.endsWith('sync'), file, data, began, ended: began + microseconds(took) };
    })
    .sort((a, b) => a.began - b.began);
}

type Trace = ReturnType<typeof readTrace>;

export const findAnswer = (trace: Trace, key: string) =>
  trace.find(({ data }) => data.includes('HTTP/1.1 200') && data.includes(`x-answers: /${key}\\r`));

/** Whether the event was written to the log, and a sync of that file then began and ended, before its 200. */
export function isSyncedFirst(trace: Trace, key: string, log: RegExp): boolean {
  const answer = findAnswer(trace, key);
  const write = trace.find(({ file, data }) => log.test(file) && data.includes(key));
  return trace.some(
    (call) =>
      call.isSync && call.file === write?.file && call.began >= write.ended && call.ended <= answer.began,
  );
}
