import { styleText } from 'node:util';
import Table from 'cli-table3';

// Control characters drive the terminal, and the others break or reorder a line.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;

/** Shows what a terminal would obey as `\uXXXX`, which inside a JSON string still means the same. */
export const neutral = (text: string): string =>
  text.replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const jsonText = (value: unknown): string =>
  JSON.stringify(value, null, 2).split('\n').map(neutral).join('\n');

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;

export type Style = 'bold' | 'green' | 'red' | 'yellow';
export type Cell = string | number | null | { text: string; style: Style | undefined };

const hasColors = process.stdout.isTTY && process.stdout.hasColors();

export function cellText(cell: Cell): string {
  if (cell === null || typeof cell !== 'object') return neutral(`${cell ?? '-'}`);
  return hasColors && cell.style ? styleText(cell.style, neutral(cell.text)) : neutral(cell.text);
}

const BORDERS = ['top', 'bottom'].flatMap((edge) => [edge, `${edge}-left`, `${edge}-mid`, `${edge}-right`]);
const NO_BORDERS = Object.fromEntries(
  [...BORDERS, 'left', 'left-mid', 'mid', 'mid-mid', 'middle', 'right', 'right-mid'].map((part) => [
    part,
    '',
  ]),
);

/** Aligned columns with no borders, so that `grep` and `awk` can read them. */
export function table(head: string[], rows: Cell[][]): string {
  const drawn = new Table({
    head: head.map((text) => cellText({ text, style: 'bold' })),
    chars: NO_BORDERS,
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 2 },
  });
  drawn.push(...rows.map((row) => row.map(cellText)));
  const lines = drawn.toString().split('\n');
  return lines.map((line) => line.trimEnd()).join('\n');
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const timeText = (time: Date | null): string | null =>
  time?.toISOString().replace(/\.\d+/, '') ?? null;
