import { execFileSync } from 'node:child_process';
import { newerNode } from '../../../scripts/newer-node.mjs';

/** The path of a Node of that major version. With none named, the one that is running. */
export function findNode(major?: 20 | 24): string {
  if (!major) return process.execPath;
  const binary = major === 24 ? newerNode() : (process.env.NODE20 ?? process.execPath);
  const version = execFileSync(binary, ['--version'], { encoding: 'utf8' }).trim();
  if (version.startsWith(`v${major}.`)) return binary;
  throw new Error(`This test needs Node ${major} and found ${version}. Set NODE${major} to the path of one.`);
}
