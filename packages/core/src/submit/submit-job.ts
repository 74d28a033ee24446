import { SumeError } from '../errors.js';
import { txUnsupported } from '../handlers/records.js';
import type { Meta, RegisteredStore, TxOf } from '../handlers/types.js';
import type { Services } from '../services.js';
import { toSubmission } from './request.js';

/** Required once the app has declared a `meta` type that leaves out `undefined`. */
export type MetaOption = undefined extends Meta ? { meta?: Meta } : { meta: Meta };

export type SubmitOptions<Tx = TxOf<RegisteredStore>> = MetaOption & {
  /** The model's input: a JSON object of up to 1 MiB. */
  input: object;
  /** Names one generation in the whole workspace. It goes to Sume as it is. */
  idempotencyKey: string;
  /** The app's open PostgreSQL transaction. Nothing is sent unless that commits. */
  tx?: Tx;
};

/** Stores a submission, and resolves to its key. */
export async function submitJob(
  { connection, batched, notifications, telemetry }: Services,
  endpoint: string,
  options: SubmitOptions<unknown>,
  webhookUrl: string | undefined,
): Promise<string> {
  const fields = toSubmission(endpoint, options, webhookUrl);
  const digest = await telemetry.submitting(fields.key, (trace) => {
    if (!('tx' in options)) return batched.submit.add({ ...fields, trace });
    return connection.use((session) => {
      if (!session.join) throw txUnsupported();
      return session.join(options.tx).submit({ ...fields, trace });
    });
  });
  if (digest !== fields.digest) {
    throw new SumeError(
      'idempotency_conflict',
      'This `idempotencyKey` was already used with another `endpoint` or `input`. To generate something else, use a new key.',
    );
  }
  if ('tx' in options) notifications.expect('submissions');
  else notifications.emit('work', 'submissions');
  return fields.key;
}
