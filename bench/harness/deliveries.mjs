import { createHmac, randomUUID } from 'node:crypto';
import { SECRET } from './secret.mjs';

export const newJobId = () => `job_${randomUUID()}`;

/** A completed job of 700 bytes, in which every id and the checksum are random. */
export function jobBody(id = newJobId()) {
  const file = randomUUID();
  const checksum = (randomUUID() + randomUUID()).replaceAll('-', '');
  const artifact = `{"id":"art_${file}","type":"image","url":"https://media.example.com/${id}/${file}.png","content_type":"image/png","size_bytes":1482113,"width":1024,"height":1024,"duration_ms":null,"checksum_sha256":"${checksum}"}`;
  const start = `{"event":"job.completed","request_id":"${id}","job_id":"${id}","status":"OK","payload":{"artifacts":[${artifact}]},"prompt":"`;
  return `${start.padEnd(698, randomUUID())}"}`;
}

export function signedHeaders(body) {
  const timestamp = `${Math.floor(Date.now() / 1000)}`;
  const digest = createHmac('sha256', SECRET).update(`${timestamp}.${body}`).digest('hex');
  return {
    'content-type': 'application/json',
    'x-sume-webhook-timestamp': timestamp,
    'x-sume-webhook-signature': `sume-v1=${digest}`,
  };
}

/** A whole HTTP request, signed beforehand so that the sender costs little. */
export function httpRequest(body, path = '/webhooks/sume') {
  let head = `POST ${path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: ${body.length}\r\n`;
  for (const [name, value] of Object.entries(signedHeaders(body))) head += `${name}: ${value}\r\n`;
  return Buffer.from(`${head}\r\n${body}`, 'latin1');
}

export const deliveries = (count) => Array.from({ length: count }, () => httpRequest(jobBody()));

export const PING = Buffer.from('GET /ping HTTP/1.1\r\nhost: localhost\r\n\r\n');
