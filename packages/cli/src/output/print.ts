import { clearLine, cursorTo } from 'node:readline';
import { jsonText, neutral } from './text.js';

const PROGRESS_EVERY_MS = process.stderr.isTTY ? 100 : 2_000;

let isJson = false;
let progressDueAt = performance.now() + 1_000;

export function useJson(): void {
  isJson = true;
}

function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  cursorTo(process.stderr, 0);
  clearLine(process.stderr, 0);
}

/** The command's result, on stdout. Text from outside must reach `render` through `table` or `neutral`. */
export function print(data: unknown, render: () => string): void {
  clearProgress();
  process.stdout.write(`${isJson ? jsonText(data) : render()}\n`);
}

/** A result that may be "no", which is exit code 1. */
export function answer(ok: boolean, data: object, render: () => string): void {
  print({ ok, ...data }, render);
  if (!ok) process.exitCode = 1;
}

/** A line for the person, on stderr. */
export function note(text: string): void {
  clearProgress();
  process.stderr.write(`${neutral(text)}\n`);
}

/** Says nothing during the first second, so quick work stays quiet. */
export function progress(text: string): void {
  if (performance.now() < progressDueAt) return;
  progressDueAt = performance.now() + PROGRESS_EVERY_MS;
  clearProgress();
  process.stderr.write(neutral(text) + (process.stderr.isTTY ? '' : '\n'));
}
