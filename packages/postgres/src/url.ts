import { SumeError } from '@org/sume-core';
import pg from 'pg';

/** A `#`, `/` or `?` in a password ends the host early, and part of the password is then taken for a port. */
const hasRawPassword = (url: string): boolean => /#.*@|^\w+:\/\/[^/?@]*:[^/?@]*(\/[^?]*|\?[^=]*)@/.test(url);

/** The URL as `pg` needs it. */
export function connectionString(url: string): string {
  if (hasRawPassword(url)) {
    throw new SumeError(
      'store_misconfigured',
      'The password in the PostgreSQL URL has a #, / or ?. Write them as %23, %2F and %3F, as `encodeURIComponent` does.',
    );
  }
  // `pg` would open a file named "system". As in libpq, it means the well-known CAs and a full check.
  const [address, query] = url.split(/\?(.*)/);
  const parameters = query?.split('&') ?? [];
  if (!parameters.includes('sslrootcert=system')) return url;
  const others = parameters.filter((parameter) => !/^ssl(rootcert|mode)=/.test(parameter));
  return `${address}?${[...others, 'sslmode=verify-full'].join('&')}`;
}

export function labelOf(source: string | pg.Pool, schema: string): string {
  try {
    const { host, port, database } = new pg.Client(
      typeof source === 'string' ? connectionString(source) : source.options,
    );
    return `PostgreSQL ${host}:${port}/${database}, schema ${schema}`;
  } catch {
    // `open` says what is wrong with the URL.
    return `PostgreSQL, schema ${schema}`;
  }
}
