import { type FakeAttempt, startFakeSume } from '@org/sume-testing';
import type { Command } from 'commander';
import { variable } from '../input/environment.js';
import { duration, port, wholeNumber } from '../input/values.js';
import { interrupted } from '../interrupted.js';
import { note, print } from '../output/print.js';

interface Flags {
  port: number;
  webhookUrl?: string;
  finishAfter?: number;
  maxOpenJobs?: number;
}

const report = ({ id, attempt, statusCode, error }: FakeAttempt) =>
  note(`${id} ${attempt === null ? 'redelivery' : `attempt ${attempt}`}: ${statusCode ?? error}`);

async function fake(flags: Flags): Promise<void> {
  const stopped = interrupted();
  const secret = variable('SUME_WEBHOOK_SECRET');
  const apiKey = variable('SUME_API_KEY');
  const sume = await startFakeSume({
    secret,
    apiKey,
    port: flags.port,
    webhookUrl: flags.webhookUrl,
    finishAfterMs: (flags.finishAfter ?? 2) * 1000,
    maxOpenJobs: flags.maxOpenJobs,
    realTime: true,
    onAttempt: report,
  });
  // Only values made up just now are printed: those from the environment may be real.
  const settings = {
    SUME_API_BASE_URL: sume.url,
    ...(apiKey ? {} : { SUME_API_KEY: sume.apiKey }),
    ...(secret ? {} : { SUME_WEBHOOK_SECRET: sume.secret }),
  };
  print(settings, () =>
    Object.entries(settings)
      .map((pair) => pair.join('='))
      .join('\n'),
  );
  note('A fake Sume is running. Give your app the settings above. Ctrl-C stops it.');
  await stopped;
  await sume.close();
}

export function addFake(program: Command): void {
  program
    .command('fake')
    .summary('run a fake Sume for local development')
    .description(
      'Run a fake Sume on loopback. It uses SUME_WEBHOOK_SECRET and SUME_API_KEY, or makes them up.',
    )
    .option('--port <port>', 'on 127.0.0.1; 0 picks a free one', port, 4010)
    .option('--webhook-url <url>', 'for submissions that name none')
    .option('--finish-after <duration>', 'how long each job and run takes (default: 2s)', duration)
    .option('--max-open-jobs <count>', 'refuse jobs past this many (default: no limit)', wholeNumber(1, 1e6))
    .action(fake);
}
