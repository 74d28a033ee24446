/** Node's header object, any plain object, or the Fetch API's `Headers`. */
export type HeaderSource =
  | { get(name: string): string | null }
  | Readonly<Record<string, string | readonly string[] | number | undefined>>;

type HeaderRecord = Exclude<HeaderSource, { get(name: string): string | null }>;

/** A header by its lower-case name. Repeats are joined with commas, as HTTP defines. */
export function readHeader(headers: HeaderSource, name: string): string | undefined {
  if (typeof headers.get === 'function') return headers.get(name) ?? undefined;
  const record = headers as HeaderRecord;
  if (record[name] !== undefined) return String(record[name]);
  for (const key in record) {
    if (key.length === name.length && key.toLowerCase() === name) return record[key]?.toString();
  }
  return undefined;
}
