import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Preview } from '../wire.js';
import { count } from './format.js';

const MAX_LINES = 2_000;
const MAX_INDENT = 24;
const TOKEN = /("(?:[^"\\]|\\.)*"?)(\s*:)?|[{[]\s*[}\]]|[{}[\],]|[^\s"{}[\],]+/g;

/**
 * Indents and colours JSON without parsing it. Numbers and escapes stay as they were sent, a text
 * that was cut short still shows, and depth costs nothing.
 */
function layOut(text: string): { parts: ComponentChild[]; isWhole: boolean } {
  const parts: ComponentChild[] = [];
  let depth = 0;
  let lines = 0;
  const newLine = (step: number) => {
    depth += step;
    lines += 1;
    return `\n${'  '.repeat(Math.max(0, Math.min(depth, MAX_INDENT)))}`;
  };
  for (const [token, string, colon] of text.matchAll(TOKEN)) {
    if (lines >= MAX_LINES) return { parts, isWhole: false };
    if (colon) parts.push(<span class="name">{string}</span>, ': ');
    else if (string) parts.push(<span class="string">{string}</span>);
    else if (token === '{' || token === '[') parts.push(token + newLine(1));
    else if (token === '}' || token === ']') parts.push(newLine(-1) + token);
    else if (token === ',') parts.push(token + newLine(0));
    else parts.push(<span class="literal">{token}</span>);
  }
  return { parts, isWhole: true };
}

export function Json({ text, bytes, isCut }: Preview) {
  const { parts, isWhole } = useMemo(() => layOut(text), [text]);
  return (
    <>
      {(isCut || !isWhole) && <p class="note">Only the start of {count(bytes)} bytes is shown.</p>}
      <pre class="json">{parts}</pre>
    </>
  );
}
