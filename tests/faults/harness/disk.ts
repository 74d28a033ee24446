import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'vitest';

/** A process that writes the database, and the user that it runs as. */
export interface Writer {
  pid: number;
  user?: { uid: number; gid: number };
}

function limitFileSize(writers: Writer[], limit: string) {
  for (const { pid, user } of writers) {
    const children = spawnSync('pgrep', ['-P', `${pid}`], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];
    // A child may have gone by now. The test sees for itself whether writes fail.
    for (const one of [pid, ...children]) spawnSync('prlimit', [`--pid=${one}`, `--fsize=${limit}:`], user);
  }
}

/** A folder that can run out of room: a small tmpfs or, where mounting is not permitted, a file-size limit. */
export function smallDisk(context: TestContext) {
  const folder = mkdtempSync(join(tmpdir(), 'sume-disk-'));
  const ballast = join(folder, 'ballast');
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=128m', 'tmpfs', folder]).status === 0;
  if (!isMounted) execFileSync('chmod', ['777', folder]);
  context.onTestFinished(() => {
    if (isMounted) execFileSync('umount', ['--lazy', folder]);
    rmSync(folder, { recursive: true });
  });
  return {
    folder,
    method: isMounted ? 'tmpfs' : 'file-size limit',
    fill(writers: Writer[]) {
      if (!isMounted) return limitFileSize(writers, '4096');
      const { bavail, bsize } = statfsSync(folder);
      context.expect(() => writeFileSync(ballast, Buffer.alloc(2 * bavail * bsize))).toThrow('ENOSPC');
    },
    free: (writers: Writer[]) => (isMounted ? rmSync(ballast) : limitFileSize(writers, 'unlimited')),
  };
}
