import { setTimeout as sleep } from 'node:timers/promises';
import { SumeApiError, type SumeClient } from '@org/sume-core';
import { errorText } from '@org/sume-core/adapter';
import type { Command } from 'commander';
import { durationText } from '../input/duration.js';
import { apiClient } from '../input/environment.js';
import { answer, note, progress } from '../output/print.js';
import { type Cell, table } from '../output/text.js';

const MAX_PAUSES = 3;
const LONGEST_PAUSE_MS = 120_000;

async function ask(client: SumeClient, given: string, isRun: boolean): Promise<void> {
  const [, family = isRun ? 'run' : 'job', id = ''] = /^(?:(job|run):)?(.*)$/s.exec(given) ?? [];
  for (let pauses = 0; ; pauses += 1) {
    try {
      return await (family === 'run' ? client.redeliverRun(id) : client.redeliverJob(id));
    } catch (error) {
      const waitMs =
        error instanceof SumeApiError && error.code === 'api_rate_limited' ? error.retryAfterMs : undefined;
      if (waitMs === undefined || waitMs > LONGEST_PAUSE_MS || pauses === MAX_PAUSES) throw error;
      note(`Waiting ${durationText(waitMs / 1000)} for the rate limit.`);
      await sleep(Math.ceil(waitMs) + 10);
    }
  }
}

async function redeliver(ids: string[], flags: { run?: true }): Promise<void> {
  const client = apiClient();
  const requests: { id: string; error: string | null }[] = [];
  for (const id of ids) {
    requests.push({ id, error: await ask(client, id, flags.run === true).then(() => null, errorText) });
    progress(`Asked for ${requests.length} of ${ids.length}`);
  }
  const rows = requests.map(({ id, error }): Cell[] => [
    id,
    { text: error ?? 'requested', style: error ? 'red' : 'green' },
  ]);
  answer(
    requests.every(({ error }) => error === null),
    { requests },
    () => table([], rows),
  );
}

export function addRedeliver(program: Command): void {
  program
    .command('redeliver')
    .summary('ask Sume to send a webhook again')
    .description(
      'Ask Sume to send a webhook again. An event that is already stored comes back as a duplicate: use "inbox retry" for that.',
    )
    .argument('<ids...>', 'job ids, or keys such as run:ID')
    .option('--run', 'the bare ids are Format runs, the only runs that Sume redelivers')
    .action(redeliver);
}
