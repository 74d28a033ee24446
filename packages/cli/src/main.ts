import { createRequire } from 'node:module';
import { errorText } from '@org/sume-core/adapter';
import { Command, CommanderError } from 'commander';
import { addDoctor } from './commands/doctor.js';
import { addFake } from './commands/fake.js';
import { addInbox } from './commands/inbox.js';
import { addPlan } from './commands/plan.js';
import { addReconcile } from './commands/reconcile.js';
import { addRedeliver } from './commands/redeliver.js';
import { addSchedule } from './commands/schedule.js';
import { addSend } from './commands/send.js';
import { addStatus } from './commands/status.js';
import { addUi } from './commands/ui.js';
import { addVerify } from './commands/verify.js';
import { loadDotenv } from './input/environment.js';
import { note, useJson } from './output/print.js';
import { neutral } from './output/text.js';

const COULD_NOT_RUN = 2;

const EPILOGUE = `
Environment (secrets are never taken from a flag):
  SUME_WEBHOOK_SECRET           the signing secret
  SUME_WEBHOOK_SECRET_PREVIOUS  the one before it, during a rotation
  SUME_API_KEY                  for reconcile and redeliver
  SUME_API_BASE_URL             where the key is sent
  SUME_STORE                    a SQLite path, or a postgres:// or redis:// URL

Exit codes: 0 yes or done; 1 no, or partly done; 2 the command could not run.`;

// A reader such as `head` may leave early. The work still finishes, and keeps its exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

const program = new Command('sume-webhooks')
  .description('Send, verify and plan Sume webhook deliveries, and operate the inbox.')
  .version(createRequire(import.meta.url)('../package.json').version)
  .option('--json', 'print JSON, and nothing else, on stdout')
  // Not --env-file: Node takes that flag for itself, even after the script's name.
  .option('--dotenv <file>', 'read SUME_* variables from a file; the environment wins')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(neutral).join('\n')) })
  .addHelpText('after', EPILOGUE)
  .exitOverride()
  .hook('preAction', async (root) => {
    const { json, dotenv } = root.opts<{ json?: true; dotenv?: string }>();
    if (json) useJson();
    if (dotenv !== undefined) await loadDotenv(dotenv);
  });

const COMMANDS = [
  addSend,
  addVerify,
  addDoctor,
  addSchedule,
  addPlan,
  addStatus,
  addInbox,
  addReconcile,
  addRedeliver,
  addUi,
  addFake,
];
for (const add of COMMANDS) add(program);

try {
  await program.parseAsync();
} catch (error) {
  const isReported = error instanceof CommanderError;
  if (!isReported) note(`error: ${errorText(error)}`);
  process.exitCode = isReported && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
}
