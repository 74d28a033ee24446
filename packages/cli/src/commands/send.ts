import { randomUUID } from 'node:crypto';
import {
  jobCanceled,
  jobCompleted,
  jobFailed,
  runCompleted,
  runFailed,
  signedRequest,
} from '@org/sume-testing';
import { type Command, Option } from 'commander';
import { currentSecret } from '../input/environment.js';
import { readInput } from '../input/file.js';
import { endpoint, wholeNumber } from '../input/values.js';
import { answer, progress } from '../output/print.js';
import { type Cell, neutral, table } from '../output/text.js';
import { isAccepted, type Outcome, post, STALE_SECONDS, secondsFromNow } from '../post.js';

const BUILDERS = {
  'job.completed': jobCompleted,
  'job.failed': jobFailed,
  'job.canceled': jobCanceled,
  'run.completed': runCompleted,
  'run.failed': runFailed,
};

interface Flags {
  event: keyof typeof BUILDERS;
  id?: string;
  file?: string;
  repeat: number;
  stale?: true;
  wrongSecret?: true;
}

async function content({ file, event, id }: Flags): Promise<{ id?: string; body: Buffer }> {
  if (file !== undefined) return { body: await readInput(file) };
  const envelope = BUILDERS[event]({ id });
  return { id: envelope.request_id, body: Buffer.from(JSON.stringify(envelope)) };
}

const row = (outcome: Outcome): Cell[] => [
  { text: `${outcome.status ?? 'no answer'}`, style: isAccepted(outcome) ? 'green' : 'red' },
  `${outcome.ms} ms`,
  outcome.detail,
];

async function send(target: string, flags: Flags): Promise<void> {
  const url = endpoint(target);
  const secret = flags.wrongSecret ? randomUUID() : currentSecret();
  const { id, body } = await content(flags);
  const deliveries: Outcome[] = [];
  while (deliveries.length < flags.repeat && deliveries.at(-1)?.status !== null) {
    const timestamp = secondsFromNow(flags.stale ? -STALE_SECONDS : 0);
    deliveries.push(await post(url, signedRequest(body, { secret, timestamp })));
    progress(`Sent ${deliveries.length} of ${flags.repeat}`);
  }
  const title = neutral(`${flags.file ?? `${flags.event} ${id}`}, ${body.length} bytes`);
  answer(
    deliveries.every(isAccepted),
    { id, deliveries },
    () => `${title}\n${table(['STATUS', 'TIME', 'REPLY'], deliveries.map(row))}`,
  );
}

export function addSend(program: Command): void {
  program
    .command('send')
    .summary('sign an event and post it to your endpoint')
    .description('Sign an event and post it, without Sume. Exits with 1 unless every answer is a 2xx.')
    .argument('<url>', 'your endpoint, such as http://localhost:3000/webhooks/sume')
    .addOption(
      new Option('--event <type>', 'a built-in event')
        .choices(Object.keys(BUILDERS))
        .default('job.completed'),
    )
    .option('--id <id>', "the built-in event's id (default: random)")
    .addOption(
      new Option('--file <path>', "send a file's exact bytes; - is stdin").conflicts(['event', 'id']),
    )
    .option('--repeat <times>', 'send the same body this many times', wholeNumber(1, 10_000), 1)
    .option('--stale', `sign with a timestamp ${STALE_SECONDS / 60} minutes old`)
    .option('--wrong-secret', 'sign with a random secret')
    .action(send);
}
