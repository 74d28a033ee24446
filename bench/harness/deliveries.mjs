import { randomBytes } from 'node:crypto';
import { artifact, jobCompleted, signedRequest } from '@org/sume-testing';
import { SECRET } from './secret.mjs';

/** A completed job with a random id. Its filler is random too, so that no store can compress it away. */
export function jobBody(bytes = 700, id = undefined) {
  const job = jobCompleted({
    id,
    artifacts: [artifact({ checksum_sha256: randomBytes(32).toString('hex') })],
  });
  const missing = Math.max(0, bytes - JSON.stringify(job).length - 12);
  return JSON.stringify({ ...job, prompt: randomBytes(Math.floor((missing * 3) / 4)).toString('base64') });
}

/** A whole HTTP request, signed beforehand so that the sender costs little. */
export function httpRequest(body, secret = SECRET) {
  const { headers } = signedRequest(body, { secret });
  const lines = Object.entries({ host: 'localhost', 'content-length': body.length, ...headers }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  return Buffer.from(`POST /webhooks/sume HTTP/1.1\r\n${lines.join('')}\r\n${body}`, 'latin1');
}

export const deliveries = (count, bytes, secret) =>
  Array.from({ length: count }, () => httpRequest(jobBody(bytes), secret));

export const PING = Buffer.from('GET /ping HTTP/1.1\r\nhost: localhost\r\n\r\n');
