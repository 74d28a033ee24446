import { type OpenedInbox, openInbox, type Store, SumeError } from '@org/sume-core';
import type { Command } from 'commander';
import { variable } from './environment.js';

export interface StoreFlags {
  store?: string;
  name: string;
  schema?: string;
  prefix?: string;
}

const KIND_OF_SCHEME = new Map([
  ['postgres', 'postgres'],
  ['postgresql', 'postgres'],
  ['redis', 'redis'],
  ['rediss', 'redis'],
]);
const KIND_OF_FLAG = { schema: 'postgres', prefix: 'redis' } as const;
const PASSWORD = /:\/\/[^/]*:.*@|password=/i;

export const withStoreOptions = (command: Command): Command =>
  command
    .optionsGroup('Store:')
    .option('--store <location>', 'a SQLite path, or a postgres:// or redis:// URL (default: SUME_STORE)')
    .option('--name <name>', "the receiver's name", 'default')
    .option('--schema <schema>', "PostgreSQL: the app's schema option")
    .option('--prefix <prefix>', "Redis: the app's prefix option");

/** No error here quotes the location, which may hold a password. */
function kindOf(location: string): string {
  // Two letters or more, as one is a Windows drive.
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(location)?.[1];
  if (scheme === undefined && !PASSWORD.test(location)) return 'sqlite';
  const kind = KIND_OF_SCHEME.get(scheme?.toLowerCase() ?? '');
  if (kind) return kind;
  throw new Error('The store must be a SQLite path, or a postgres:// or redis:// URL.');
}

const notInstalled = (kind: string) => (error: NodeJS.ErrnoException) => {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  throw new Error(`Install @org/sume-${kind} and its driver beside this command`, { cause: error });
};

/** A driver's own error, such as "write EPIPE", does not say what it was talking to. */
const unreachable = (kind: string) => (cause: unknown) => {
  throw cause instanceof SumeError ? cause : new Error(`Cannot open the ${kind} store`, { cause });
};

export async function loadStore(flags: StoreFlags): Promise<Store> {
  if (PASSWORD.test(flags.store ?? '')) {
    throw new Error(
      'A flag shows in process lists and shell history. Put a URL with a password in SUME_STORE.',
    );
  }
  const location = flags.store ?? variable('SUME_STORE');
  if (!location) throw new Error('Name the store with --store or SUME_STORE.');
  const kind = kindOf(location);
  const options: Record<string, string> = {};
  for (const [flag, owner] of Object.entries(KIND_OF_FLAG)) {
    const value = flags[flag as keyof typeof KIND_OF_FLAG];
    if (value === undefined) continue;
    if (owner !== kind) throw new Error(`--${flag} is for a ${owner} store, and this one is ${kind}.`);
    options[flag] = value;
  }
  const loaded = await import(`@org/sume-${kind}`).catch(notInstalled(kind));
  const store: Store = loaded[`${kind}Store`](location, options);
  return { label: store.label, open: (given) => store.open(given).catch(unreachable(kind)) };
}

export async function withInbox(
  flags: StoreFlags,
  work: (inbox: OpenedInbox) => Promise<void>,
): Promise<void> {
  // A tool that is newer than the app must not migrate the store under it.
  const inbox = openInbox({ store: await loadStore(flags), name: flags.name, upgrade: false });
  try {
    await work(inbox);
  } finally {
    await inbox.close();
  }
}
