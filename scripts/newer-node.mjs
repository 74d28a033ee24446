import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of a Node 24: `NODE24`, this one, or conda-forge's, which micromamba installs once. */
export function newerNode() {
  if (process.env.NODE24) return process.env.NODE24;
  if (process.versions.node.startsWith('24.')) return process.execPath;
  const prefix = fileURLToPath(new URL('../node_modules/.cache/node24', import.meta.url));
  try {
    const create = [
      'create',
      '-y',
      '-q',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      'nodejs=24',
    ];
    if (!existsSync(`${prefix}/bin/node`)) execFileSync('micromamba', create, { stdio: ['ignore', 2, 2] });
  } catch (cause) {
    throw new Error(
      'This needs Node 24. Run it on Node 24, set NODE24 to the path of one, or install micromamba.',
      { cause },
    );
  }
  return `${prefix}/bin/node`;
}
