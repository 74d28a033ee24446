import { checkWebhookUrl } from '@org/sume-core';
import type { Command } from 'commander';
import { currentSecret } from '../input/environment.js';
import { endpoint } from '../input/values.js';
import { answer, progress } from '../output/print.js';
import { type Cell, type Style, table } from '../output/text.js';
import { isAccepted, type Outcome, post, TIMEOUT_MS } from '../post.js';
import { type Probe, probes } from './doctor-probes.js';

const SLOW_MS = 2_000;
const STYLES = { pass: 'green', warn: 'yellow', fail: 'red', skip: undefined } satisfies Record<
  string,
  Style | undefined
>;

interface Check {
  name: string;
  result: keyof typeof STYLES;
  detail: string;
}

function checkUrl(target: string, isLocal: boolean): Check {
  const name = "URL meets Sume's rules";
  if (isLocal) return { name, result: 'skip', detail: '--local' };
  const { ok, problems } = checkWebhookUrl(target);
  const messages = problems.map((problem) => problem.message).join(' ');
  return { name, result: ok ? 'pass' : 'fail', detail: ok ? '' : `${messages} (--local skips this.)` };
}

function checkAnswer({ name, wanted, fix }: Probe, outcome: Outcome): Check {
  const { status, detail } = outcome;
  if (status === null) return { name, result: 'fail', detail: `No answer: ${detail}` };
  if (status >= 300 && status < 400) {
    return {
      name,
      result: 'fail',
      detail: `${status} ${detail}. Sume follows no redirect: give it the final URL.`,
    };
  }
  const isRight = wanted === 'accepted' ? isAccepted(outcome) : status >= 400 && status < 500;
  if (isRight) return { name, result: 'pass', detail: `${status}` };
  const advice = status >= 500 ? "See the endpoint's log." : status === 404 ? 'Check the path.' : fix;
  return { name, result: 'fail', detail: `${status}. ${advice} Reply: ${detail || 'empty'}` };
}

function checkTime(accepted: Outcome[]): Check {
  const name = 'acknowledges quickly';
  if (accepted.length === 0) return { name, result: 'skip', detail: '' };
  const slowest = Math.max(...accepted.map((outcome) => outcome.ms));
  const detail = `${slowest} ms at worst; Sume waits ${TIMEOUT_MS / 1000} s`;
  return { name, result: slowest > SLOW_MS ? 'warn' : 'pass', detail };
}

async function doctor(target: string, flags: { local?: true }): Promise<void> {
  const url = endpoint(target);
  const checks = [checkUrl(target, flags.local === true)];
  const accepted: Outcome[] = [];
  const keys = new Set<string>();
  for (const [index, probe] of probes(currentSecret()).entries()) {
    // An endpoint that refuses everything would pass each check for a refusal.
    if (index > 0 && accepted.length === 0) {
      checks.push({ name: probe.name, result: 'skip', detail: '' });
      continue;
    }
    progress(`Checking: ${probe.name}`);
    const outcome = await post(url, probe.request);
    checks.push(checkAnswer(probe, outcome));
    if (!isAccepted(outcome)) continue;
    accepted.push(outcome);
    keys.add(probe.key);
  }
  checks.push(checkTime(accepted));

  const rows = checks.map(({ name, result, detail }): Cell[] => [
    { text: result, style: STYLES[result] },
    name,
    detail,
  ]);
  const cleanUp = `\n\nThe endpoint now holds test events of the family "other". To clear them from an inbox:\nsume-webhooks inbox discard ${[...keys].join(' ')}`;
  const ok = checks.every((check) => check.result !== 'fail');
  answer(ok, { checks, keys: [...keys] }, () => table([], rows) + (keys.size > 0 ? cleanUp : ''));
}

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .summary('check your own endpoint')
    .description(
      'Check your own endpoint. It sends only events of the family "other", which no job or run handler takes. Exits with 1 if a check fails.',
    )
    .argument('<url>', 'the URL that you give to Sume')
    .option('--local', "skip Sume's rule that the URL is public HTTPS")
    .action(doctor);
}
