// Commits what each package's tarball holds to a branch of its own, as npm can install only the root
// of a git repository. The working tree, the index and the current branch are left alone.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { git, pack, packages, readManifest, writeManifest } from './workspace.mjs';

const source = git(['describe', '--always', '--dirty']);
const GIT_DIR = git(['rev-parse', '--absolute-git-dir']);

function writeTree(each, scratch) {
  execFileSync('tar', ['-xzf', pack(each, scratch)], { cwd: scratch });
  const cwd = join(scratch, 'package');
  // Package managers would try to build a git dependency that has a `build` script.
  const { scripts, devDependencies, ...manifest } = readManifest(cwd);
  writeManifest(cwd, manifest);
  const env = { ...process.env, GIT_DIR, GIT_WORK_TREE: cwd, GIT_INDEX_FILE: join(scratch, 'index') };
  git(['add', '--force', '.'], { cwd, env });
  return git(['write-tree'], { cwd, env });
}

for (const each of packages) {
  const scratch = mkdtempSync(join(tmpdir(), 'sume-branch-'));
  try {
    const branch = `packed/${each.id}`;
    // Apps' lockfiles name earlier commits, so a branch only grows, even from a new clone.
    const refs = [`refs/heads/${branch}`, `refs/remotes/origin/${branch}`];
    const parent = git(['for-each-ref', '--count=1', '--format=%(objectname)', ...refs]);
    const message = `Build ${each.name} from ${source}`;
    const commit = git([
      'commit-tree',
      '-m',
      message,
      ...(parent ? ['-p', parent] : []),
      writeTree(each, scratch),
    ]);
    git(['update-ref', refs[0], commit]);
    console.log(branch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
