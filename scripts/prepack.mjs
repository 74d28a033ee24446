// Builds the package in the working directory if it never was, as when pnpm installs it from a git URL.
// A release packs several at once, and a second build would rewrite files that are being packed.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readManifest } from './workspace.mjs';

const build = `pnpm --workspace-root exec turbo run build --filter=${readManifest('.').name}`;

if (!existsSync('dist')) execSync(build, { stdio: 'inherit' });
