import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { has, missingSuites } from './binaries.ts';
import { startPostgres, startRedis } from './servers.ts';

/** Starts the servers that most suites share. Suites that break a server start their own. */
export default async function setup(project: TestProject) {
  const missing = missingSuites();
  if (missing.length > 0 && process.env.REQUIRE_ALL_SUITES) throw new Error(missing.join('\n'));
  const [postgres, redis] = await Promise.all([
    has('postgres') && startPostgres(),
    has('redis') && startRedis(),
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'sume-test-'));
  project.provide('shared', {
    folder,
    postgres: postgres ? postgres.url : '',
    redis: redis ? redis.url : '',
  });
  return async () => {
    for (const server of [postgres, redis]) if (server) await server.remove();
    rmSync(folder, { recursive: true, force: true });
    for (const line of missing) console.warn(line);
  };
}
