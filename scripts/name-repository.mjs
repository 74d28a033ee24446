// Writes the GitHub repository into each package, as npm refuses provenance from any other than the one named.
import { packages, readManifest, writeManifest } from './workspace.mjs';

const url = `git+${process.env.GITHUB_SERVER_URL}/${process.env.GITHUB_REPOSITORY}.git`;

for (const { id, folder } of packages) {
  const repository = { type: 'git', url, directory: `packages/${id}` };
  writeManifest(folder, { ...readManifest(folder), repository });
}
