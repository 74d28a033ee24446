import { SumeError } from '@org/sume-core';

/** The first word of an error that Redis itself sent, such as NOAUTH. */
export const replyCode = (error: unknown): string | undefined =>
  error instanceof Error && error.name === 'ReplyError' ? error.message.split(' ', 1)[0] : undefined;

export const isTimeout = (error: unknown): boolean =>
  error instanceof SumeError && error.code === 'store_timeout';

const GRANT = "Let the user run scripts, INFO and WAIT, and reach the prefix's keys.";

/** What waiting cannot cure. */
const MISCONFIGURED: Record<string, string> = {
  NOAUTH: 'Put the password in the URL.',
  WRONGPASS: 'Check the user name and the password.',
  NOPERM: GRANT,
  MOVED: 'This is a Cluster: pass an ioredis Cluster client instead of a URL.',
  WRONGTYPE: 'Other data is using the prefix: choose another.',
};

const TEMPORARY: Record<string, string> = {
  OOM: 'Redis is at `maxmemory`, and takes no new events. Raise `maxmemory`, or lower `retentionMs`.',
  READONLY: 'Redis is a read-only replica. Connect to the primary, or wait for the failover to end.',
  NOREPLICAS: 'Redis has fewer replicas than `min-replicas-to-write`. Bring one back, or lower that setting.',
  MISCONF: 'Redis cannot write to its disk. Free some space, and see its log.',
  LOADING: 'Redis is loading its data, and will take events when it has finished.',
};

/** An error of this package's own, which `explain` leaves as it is. */
export class RedisUnavailable extends Error {}

export const unreachable = (code?: string): Error =>
  new RedisUnavailable(
    `Redis cannot be reached${code ? ` (${code})` : ''}. Check that it is running, and its address and network.`,
  );

/** Says what is wrong and what to do. It never keeps the driver's error, which holds passwords and bodies. */
export function explain(error: unknown): Error {
  if (error instanceof SumeError || error instanceof RedisUnavailable) return error;
  const { message, command, code } = error as Error & { command?: { name: string }; code?: string };
  // Redis repeats the arguments of a command that it does not know.
  const said = String(message).replace(/(, with args beginning| script: \w+, on @).*|\.$/s, '');
  const misconfigured = (fix: string) => new SumeError('store_misconfigured', `Redis: ${said}. ${fix}`);
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(String(code)))
    return misconfigured(
      "Check the URL. For a private CA, set NODE_EXTRA_CA_CERTS to its certificate's path.",
    );
  // The client has followed a Cluster's redirections until it gave up, and gives that no code.
  if (/Last error: .*\b(ASK|MOVED|TRYAGAIN)\b/.test(said))
    return new RedisUnavailable(
      "The inbox's slot is moving to another node of the Cluster. It works again after that.",
    );
  const reply = replyCode(error);
  if (reply === undefined) return unreachable(code);
  if (reply === 'ERR' && ['auth', 'hello', 'select'].includes(command?.name ?? ''))
    return misconfigured('Check the URL.');
  // A refusal inside a script has no code of its own.
  if (reply === 'ERR' && /user executing the script|ACL failure/.test(said)) return misconfigured(GRANT);
  const fix = MISCONFIGURED[reply];
  return fix ? misconfigured(fix) : new RedisUnavailable(TEMPORARY[reply] ?? `Redis: ${said}.`);
}
