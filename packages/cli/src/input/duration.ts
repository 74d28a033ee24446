const SECONDS = { d: 86_400, h: 3_600, m: 60, s: 1 };
const TEN_YEARS = 3_650 * SECONDS.d;
const PART = /(\d+(?:\.\d+)?) ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?) ?/gy;

/** Seconds in text such as `90s`, `20 min` or `1h30m`. A number with no unit is ambiguous, so it is not one. */
export function parseDuration(text: string): number | undefined {
  const trimmed = text.trim();
  let seconds = 0;
  let read = 0;
  for (const [part, amount, unit = ''] of trimmed.matchAll(PART)) {
    seconds += Number(amount) * SECONDS[unit[0] as keyof typeof SECONDS];
    read += part.length;
  }
  // Rounded to milliseconds: 1.1 hours is 3960.0000000000005 s in floating point.
  return read > 0 && read === trimmed.length && seconds <= TEN_YEARS
    ? Math.round(seconds * 1000) / 1000
    : undefined;
}

/** To the nearest second, in the form that `parseDuration` reads. */
export function durationText(seconds: number): string {
  let left = Math.round(seconds);
  const parts: string[] = [];
  for (const [unit, size] of Object.entries(SECONDS)) {
    if (left >= size) parts.push(`${Math.floor(left / size)}${unit}`);
    left %= size;
  }
  return parts.join(' ') || '0s';
}
