import { parseEvent, type Verification, verifySignature } from '@org/sume-core';
import { findSecretMistake, SIGNATURE_HEADER, TIMESTAMP_HEADER } from '@org/sume-core/adapter';
import type { Command } from 'commander';
import { type Capture, parseCapture } from '../input/capture.js';
import { durationText } from '../input/duration.js';
import { secrets } from '../input/environment.js';
import { readInput } from '../input/file.js';
import { time } from '../input/values.js';
import { answer } from '../output/print.js';
import { cellText, neutral } from '../output/text.js';

interface Flags {
  signature?: string;
  timestamp?: string;
  at?: Date;
}

/** What editors, loggers and body parsers do to a body, and how to undo each. They are tried in every combination. */
const DAMAGE: [what: string, undo: (text: string) => string][] = [
  ['a byte order mark was added', (text) => text.replace(/^\uFEFF/, '')],
  ['line ends were changed to CRLF', (text) => text.replaceAll('\r\n', '\n')],
  ['line ends were changed to LF', (text) => text.replaceAll('\n', '\r\n')],
  ['a final newline or spaces were added', (text) => text.trimEnd()],
  ['the final newline was removed', (text) => `${text}\n`],
  ['accents were decomposed', (text) => text.normalize()],
  // Strings are matched so that the spaces inside them stay. Parsing would also rewrite numbers and escapes.
  ['the JSON was reformatted', (text) => text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|[ \t\r\n]+/gs, '$1')],
];

const isSigned = (result: Verification) => result.ok || result.code === 'timestamp_outside_window';

/** The fewest changes that explain the mismatch. */
function findDamage(body: Buffer, signs: (body: string) => boolean): string[] | undefined {
  const combinations = DAMAGE.reduce<(typeof DAMAGE)[]>(
    (all, damage) => all.concat(all.map((chosen) => [...chosen, damage])),
    [[]],
  );
  return combinations
    .sort((a, b) => a.length - b.length)
    .find((chosen) => signs(chosen.reduce((text, [, undo]) => undo(text), body.toString())))
    ?.map(([what]) => what);
}

function doubtsAbout({ headers, body, declaredBytes = body.length }: Capture): string {
  if (headers['transfer-encoding'])
    return 'The request was chunked: the capture must hold the decoded body. ';
  if (body.includes(0)) return 'The body has NUL bytes, so it was compressed or saved as UTF-16. ';
  if (declaredBytes !== body.length) {
    return `The body has ${body.length} bytes and Content-Length says ${declaredBytes}, so it was cut or changed. `;
  }
  try {
    parseEvent(body);
    return 'Either the secret is wrong, or the JSON was rewritten, such as by sorting its keys. ';
  } catch {
    return 'The body is not a JSON object, so it is not all and only what Sume sent. ';
  }
}

function judge(capture: Capture, at: Date | undefined): { code: string; message: string } {
  const options = { secret: secrets(), headers: capture.headers, nowMs: at?.getTime() };
  const result = verifySignature({ ...options, body: capture.body });
  if (result.ok) return { code: 'verified', message: 'The signature and the timestamp are right.' };
  if (result.skewSeconds !== undefined && !at) {
    const age = `${durationText(Math.abs(result.skewSeconds))} ${result.skewSeconds > 0 ? 'old' : 'ahead'}`;
    const message = `The signature is right. Its timestamp is now ${age}: to check that too, give the time of arrival with --at.`;
    return { code: 'verified', message };
  }
  if (result.code !== 'signature_mismatch') return { code: result.code, message: result.message };
  const damage = findDamage(capture.body, (body) => isSigned(verifySignature({ ...options, body })));
  if (!damage) {
    const doubts = findSecretMistake(options.secret) ? '' : doubtsAbout(capture);
    return { code: result.code, message: doubts + result.message };
  }
  const message = `The secret is right, but the body changed after it was signed: ${damage.join('; ')}. Look at how it was saved, then at any proxy or body parser.`;
  return { code: 'body_changed', message };
}

async function readCapture(file: string, { signature, timestamp }: Flags): Promise<Capture> {
  if (signature === undefined && timestamp === undefined) return parseCapture(await readInput(file));
  if (signature === undefined || timestamp === undefined)
    throw new Error('Give both --signature and --timestamp.');
  const headers = { [SIGNATURE_HEADER]: [signature], [TIMESTAMP_HEADER]: [timestamp] };
  return { headers, body: await readInput(file) };
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .summary('say why a captured delivery does not verify')
    .description('Check a captured delivery against your secret. Exits with 1 if it does not verify.')
    .argument('<file>', 'a saved HTTP request: headers, an empty line, the body; - is stdin')
    .option('--signature <value>', `the ${SIGNATURE_HEADER} header, if the file is only the body`)
    .option('--timestamp <value>', `the ${TIMESTAMP_HEADER} header, likewise`)
    .option('--at <time>', 'when it arrived, to check the 300 s window too', time)
    .action(async (file: string, flags: Flags) => {
      const { code, message } = judge(await readCapture(file, flags), flags.at);
      const ok = code === 'verified';
      const label = cellText({ text: code, style: ok ? 'green' : 'red' });
      answer(ok, { code, message }, () => `${label}: ${neutral(message)}`);
    });
}
