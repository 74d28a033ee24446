import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Slugger from 'github-slugger';
import { marked } from 'marked';

export const root = join(import.meta.dirname, '../..');

/** A page's code blocks and table rows, each with the anchor of its section, and its links, anchors and words of code. */
export function readPage(path: string) {
  const text = readFileSync(join(root, path), 'utf8');
  const slugger = new Slugger();
  const blocks = [];
  const links: string[] = [];
  const anchors: string[] = [];
  const rows = [];
  const codeWords: string[] = [];
  marked.walkTokens(marked.lexer(text), (token) => {
    if (token.type === 'code' || token.type === 'codespan')
      codeWords.push(...(token.text.match(/\w+/g) ?? []));
    if (token.type === 'table')
      rows.push(...token.rows.map(([{ text }]) => ({ firstCell: text, section: anchors.at(-1) })));
    if (token.type === 'heading') anchors.push(slugger.slug(token.text));
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
    if (token.type === 'code')
      blocks.push({ language: token.lang, code: token.text, section: anchors.at(-1) });
  });
  return { blocks, rows, codeWords, links, anchors };
}
