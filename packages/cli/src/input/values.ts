import { InvalidArgumentError } from 'commander';
import { parseDuration } from './duration.js';

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/;

export function duration(text: string): number {
  const seconds = parseDuration(text);
  if (seconds !== undefined) return seconds;
  throw new InvalidArgumentError('Give a duration with a unit (s, m, h or d), such as 90s, 20m or 1h30m.');
}

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

export const port = wholeNumber(0, 65_535);

/** That long ago, or an ISO time. One with no zone is refused: the tables are in UTC, and the reader may not be. */
export function time(text: string): Date {
  const ago = parseDuration(text);
  if (ago !== undefined) return new Date(Date.now() - ago * 1000);
  const day = ISO_TIME.exec(text)?.[1];
  // `Date` would read 30 February as a day in March.
  if (day && new Date(day).toJSON()?.startsWith(day) && Date.parse(text) >= 0) return new Date(text);
  throw new InvalidArgumentError(
    'Give an age such as 2h, a UTC date such as 2026-03-01, or a time with its zone such as 2026-03-01T09:30Z.',
  );
}

/** Checked in the command, not by the argument parser, whose error would repeat a password. */
export function endpoint(text: string): URL {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error('The URL must start with http:// or https://.');
  if (url.username || url.password) throw new Error('Sume refuses a URL that holds a user name or password.');
  return url;
}
