export interface Capture {
  headers: Record<string, string[]>;
  body: Buffer;
  /** What `Content-Length` says, if it is there. */
  declaredBytes?: number | undefined;
}

const REQUEST_LINE = /^[A-Z]+ \S+( HTTP\/[\d.]+)?$/;
// HTTP/2 tools also show pseudo-headers, such as `:method`.
const HEADER = /^(:?[\w!#$%&'*+.^`|~-]+):(.*)$/;
const FORM =
  'A capture is UTF-8 text: headers, an empty line, then the body. For a body alone, add --signature and --timestamp.';

/** Reads a saved HTTP request. The request line is optional, and the body keeps its exact bytes. */
export function parseCapture(bytes: Buffer): Capture {
  // Latin-1 has one character to a byte, so positions in the text are positions in the file.
  const text = bytes.toString('latin1');
  const start = /^(?:\xEF\xBB\xBF)?\s*/.exec(text)?.[0].length ?? 0;
  const gap = /\n\r?\n/.exec(text.slice(start));
  if (!gap) throw new Error(`No empty line ends the headers. ${FORM}`);

  const headers: Capture['headers'] = Object.create(null);
  for (const [index, line] of text
    .slice(start, start + gap.index)
    .split('\n')
    .entries()) {
    if (index === 0 && REQUEST_LINE.test(line.trim())) continue;
    const [, name, value = ''] = HEADER.exec(line.trim()) ?? [];
    if (name === undefined) throw new Error(`Line ${index + 1} of the headers is not "Name: value". ${FORM}`);
    const values = headers[name.toLowerCase()] ?? [];
    values.push(value.trim());
    headers[name.toLowerCase()] = values;
  }

  const bodyAt = start + gap.index + gap[0].length;
  const length = headers['content-length']?.[0] ?? '';
  const declaredBytes = /^\d+$/.test(length) ? Number(length) : undefined;
  // White space beyond the declared length is an editor's. Anything else stays, to be reported.
  const end = bodyAt + (declaredBytes ?? bytes.length);
  return { headers, declaredBytes, body: bytes.subarray(bodyAt, text.slice(end).trim() ? undefined : end) };
}
