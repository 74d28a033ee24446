import { SumeError } from '@org/sume-core';

export const sqlState = (error: unknown): string => String((error as { code?: unknown } | null)?.code);

export const LOCK_TIMEOUT = '55P03';
/** No such schema, table or function. */
export const SCHEMA_MISSING = /^(3F000|42P01|42883)$/;

/** Keeps the message and the code. The other fields of a server's error can quote a row or a parameter. */
export const withoutData = ({ message, code }: { message: string; code?: unknown }): Error =>
  Object.assign(new Error(`PostgreSQL: ${message}`), { code });

const CHECK_URL = 'Check the URL and the credentials.';

/** What no retry can mend, by the error's code and message, each with its fix. The first match counts. */
const FIXES: [RegExp, string][] = [
  [/^42501 /, 'Grant the right, or have the owner run the SQL from `postgresSchemaSql()`.'],
  [/^2BP01 /, 'The upgrade replaces the table `sume_events`. Drop your views and foreign keys on it first.'],
  [/^(28...|3D000|3F000|42...) /, CHECK_URL],
  [/^ERR_INVALID_URL |URI malformed/, 'Check the URL, and escape its password with `encodeURIComponent`.'],
  [
    /^(ENOENT|EACCES|EISDIR) .*, (open|read)\b/,
    '`sslrootcert`, `sslcert` and `sslkey` must each name a file that this process can read.',
  ],
  [
    /^\w*(SELF_SIGNED|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER)/,
    "The server's certificate is from a CA that Node does not know. Download the CA's certificate from your host, and add `sslmode=verify-full&sslrootcert=/path/to/ca.pem` to the URL.",
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID /, "Use a host name that the server's certificate has."],
  [/^(\w*CERT|ERR_OSSL_)/, "Check the server's certificate, and the files that the URL names."],
  // `pg` gives the rest no code, and poolers give them the code of any protocol or internal error.
  [/does not support SSL/, 'Turn TLS on in the server, or take `sslmode` and `sslrootcert` out of the URL.'],
  [/SSL required|connection is insecure/i, 'Add `sslmode=verify-full` to the URL.'],
  [
    /unsupported startup parameter/,
    'The pooler does not pass this setting on. Take it out of the URL, and set it with ALTER ROLE … SET.',
  ],
  [
    /tenant or user not found|tenant\/user .* not found/i,
    "Copy the pooler's URL from your host again: its user name and its host must both be those of your project.",
  ],
  [/SASL:|authentication failed|no such (database|user)|sslmode|sslnegotiation/, CHECK_URL],
];

/** Makes a `store_misconfigured` error of one that a person must fix, and returns any other as it is. */
export function explainOpenError(error: unknown): unknown {
  if (error instanceof SumeError) return error;
  const message = (error as Error).message.replace(/^PostgreSQL: |\.$/g, '');
  const fix = FIXES.find(([pattern]) => pattern.test(`${sqlState(error)} ${message}`))?.[1];
  return fix ? new SumeError('store_misconfigured', `PostgreSQL: ${message}. ${fix}`) : error;
}
