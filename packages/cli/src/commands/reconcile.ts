import { reconcileOnce } from '@org/sume-core';
import type { Command } from 'commander';
import { apiAccess } from '../input/environment.js';
import { loadStore, type StoreFlags, withStoreOptions } from '../input/store.js';
import { duration } from '../input/values.js';
import { answer, note, progress } from '../output/print.js';
import { neutral } from '../output/text.js';

async function reconcile(flags: StoreFlags & { giveUp?: number }): Promise<void> {
  // The app's `giveUpMs` is not known here and its `onDead` would not be told, so by default nothing is lost.
  const giveUpMs =
    flags.giveUp === undefined ? Number.MAX_SAFE_INTEGER : Math.max(1, Math.round(flags.giveUp * 1000));
  const settings = { ...apiAccess(), giveUpMs };
  const store = await loadStore(flags);
  const log = ({ key, error }: { key?: string; error?: string }, message: string) =>
    note([key, message, error].filter(Boolean).join(' '));
  const ticker = setInterval(() => progress('Polling Sume…'), 1_000);
  const { polled, recovered, lost, error } = await reconcileOnce({
    store,
    name: flags.name,
    upgrade: false,
    reconcile: settings,
    logger: { info: log, warn: log, error: log },
  }).finally(() => clearInterval(ticker));

  const lines = [`Polled ${polled}, recovered ${recovered}, lost ${lost}.`];
  if (recovered > 0) lines.push("What was recovered is pending, for your app's worker to handle.");
  if (error) lines.push(`A call failed: ${neutral(error)}`);
  else if (polled === 0)
    lines.push('Nothing was due. `inbox retry --state expected,lost` makes every expectation due.');
  answer(!error && lost === 0, { polled, recovered, lost, error }, () => lines.join('\n'));
}

export function addReconcile(program: Command): void {
  const command = program
    .command('reconcile')
    .summary('poll Sume once for expected work')
    .description('Poll Sume for each expectation that is due. Exits with 1 if a call fails or one is lost.')
    .option(
      '--give-up <duration>',
      'mark as lost what has no result after this long (default: never)',
      duration,
    );
  withStoreOptions(command).action(reconcile);
}
