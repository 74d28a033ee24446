import { stripVTControlCharacters, styleText } from 'node:util';
import align from 'text-table';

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

/** Aligned columns with no borders, so that `grep` and `awk` can read them. */
export function table(head: string[], rows: Cell[][]): string {
  const titles = head.map((text): Cell => ({ text, style: 'bold' }));
  const lines = (head.length > 0 ? [titles, ...rows] : rows).map((row) => row.map(cellText));
  return align(lines, { stringLength: (text) => stripVTControlCharacters(text).length });
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const timeText = (time: Date | null): string | null =>
  time?.toISOString().replace(/\.\d+/, '') ?? null;
