import { SumeError } from '@org/sume-core';
import { checkSchemaVersion, needsUpgrade, type OpenOptions } from '@org/sume-core/store';
import { ask, type Client } from './connection.js';
import { runScript } from './scripts.js';
import { FORMAT_VERSION } from './wire.js';

/**
 * Creates the name or brings it to this format, as far as `options` allow. The first step of a migration
 * makes every write of format 1 fail. Each later step is short and atomic, and any process may run the next.
 */
export async function prepare(client: Client, base: string, options: OpenOptions): Promise<void> {
  const run = async (script: 'open' | 'migrate', input: object) =>
    Number(await ask(client, () => runScript(client, base, script, input)));

  for (let version = await run('open', {}); version !== FORMAT_VERSION; ) {
    checkSchemaVersion(version, FORMAT_VERSION);
    if (version === 0 && !options.create) {
      throw new SumeError(
        'store_not_found',
        `There is no Sume inbox named "${options.name}" under this prefix. Check the URL, the prefix and the name.`,
      );
    }
    if (version > 0 && !options.upgrade) throw needsUpgrade(version, FORMAT_VERSION);
    version = await run('open', { write: true });
    if (version === 1) while (await run('migrate', {}));
  }
}
