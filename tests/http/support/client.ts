import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import { jobCompleted, runCompleted, signedRequest } from '@org/sume-testing';

export const SECRET = 'whsec_for_the_http_suite';
export const PATH = '/webhooks/sume';
export const STORED = { status: 200, body: { result: 'stored' } };

export const refused = (status, error) => ({ status, body: { error } });

export const signed = (body = jobCompleted(), options = {}) =>
  signedRequest(body, { secret: SECRET, ...options });

/** A run's webhook of exactly `bytes` bytes. */
export function receiptOf(bytes) {
  const body = JSON.stringify(runCompleted({ payload: { text: '' } }));
  return body.replace('"text":""', `"text":"${'x'.repeat(bytes - body.length)}"`);
}

/** Opens a request and leaves its body to the caller. Unlike `fetch`, it sends any header and follows nothing. */
export function open(url, { method = 'POST', headers = {} }) {
  const request = httpRequest(url, {
    method,
    headers: { connection: 'keep-alive', ...headers },
    agent: false,
  });
  const answer = once(request, 'response').then(async ([response]) => {
    const body = await text(response);
    request.destroy();
    const isJson = body && response.headers['content-type']?.includes('json');
    return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(body) : body };
  });
  // A refused upload may be cut off after its answer.
  request.on('error', () => {});
  return { request, answer };
}

export function send(url, delivery = signed()) {
  const { request, answer } = open(url, delivery);
  request.end(delivery.body);
  return answer;
}

export const postJson = (url, json) =>
  send(url, { headers: { 'content-type': 'application/json' }, body: JSON.stringify(json) });
