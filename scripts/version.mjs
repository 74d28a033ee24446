// Applies the changesets. Changesets makes a major release of any package whose peer leaves its range, which
// would turn a minor release of 0.x into 1.0.0. So it sees our peers as `*`, and they are set afterwards.
import { execSync } from 'node:child_process';
import { packages, readManifest, writeManifest } from './workspace.mjs';

function setOurPeers(range) {
  for (const { folder } of packages) {
    const manifest = readManifest(folder);
    for (const { name } of packages) {
      if (manifest.peerDependencies?.[name]) manifest.peerDependencies[name] = range;
    }
    writeManifest(folder, manifest);
  }
}

setOurPeers('*');
try {
  execSync('changeset version', { stdio: 'inherit' });
} finally {
  setOurPeers(`^${readManifest(packages[0].folder).version}`);
}
