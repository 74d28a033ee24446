import { execFile, execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { delimiter } from 'node:path';

/** A user's shell has none of what pnpm and Vitest add, through which an app could find our modules. */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|pnpm_|VITEST|(NODE_PATH|NODE_ENV|INIT_CWD)$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NO_COLOR: '1',
  npm_config_prefer_offline: 'true',
  DO_NOT_TRACK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  DENO_NO_UPDATE_CHECK: '1',
  YARN_ENABLE_TELEMETRY: '0',
  // Yarn does not read npm's settings.
  YARN_NPM_REGISTRY_SERVER: execFileSync('npm', ['config', 'get', 'registry'], { cwd: tmpdir() })
    .toString()
    .trim(),
};

/** Runs a Bash script and gives its output. If any command fails, it rejects with all that was printed. */
export function sh(script: string, cwd: string, env = {}) {
  return new Promise<string>((resolve, reject) => {
    execFile('bash', ['-ec', script], { cwd, env: { ...userEnv, ...env } }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout.trim());
    });
  });
}
