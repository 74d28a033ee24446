import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { readPage, root } from '../../docs/markdown.ts';
import { sh } from './shell.ts';

export const GIT_IDENTITY = {
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

/** Makes what a fresh clone would be if the working tree were committed as it stands. */
export async function copyCheckout(target: string) {
  const files = await sh('git ls-files -z --cached --others --exclude-standard', root);
  for (const file of files.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(target, file));
  }
  await sh('git init -qb main && git add . && git commit -qm Copy --no-gpg-sign', target, GIT_IDENTITY);
}

/** The shell blocks of one section of a page. */
export function commands(section: string, page = 'docs/installing.md'): string[] {
  const found = readPage(page).blocks.filter((block) => block.section === section && block.language === 'sh');
  if (found.length === 0) throw new Error(`${page} gives no command under #${section}.`);
  return found.map(({ code }) => code);
}

export const firstExample = (framework: string): string => readPage(`docs/${framework}.md`).blocks[0].code;
