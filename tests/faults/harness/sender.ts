import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseEvent } from '@org/sume-core';
import { jobCompleted, signedRequest } from '@org/sume-testing';
import { type Answer, type Entry, isAcknowledged, type Ledger, SUME_TIMEOUT_MS } from './ledger.ts';
import { digest } from './notes.mjs';
import { scale } from './plan.ts';

export const SECRET = 'fault-harness-secret';
const ATTEMPTS = 10;
const DOOMED = ['hangs', 'ignoresSignal', 'refuses', 'refusesGated', 'refunded', 'killsProcess'];

interface Sent extends Entry {
  key: string;
  body: string;
}

/** Delivers as Sume does: ten attempts of ten seconds, each signed afresh. Only the waits are shorter. */
export class Sender {
  readonly #ledger: Ledger;
  readonly #ports: () => number[];
  readonly #random: (below: number) => number;
  /** With a timeout, Node drops an idle socket before the server does, so no request meets a closing one. */
  readonly #agent = new Agent({ keepAlive: true, timeout: 2 * SUME_TIMEOUT_MS });
  readonly #sent: Sent[] = [];
  readonly #inFlight = new Set<Promise<void>>();
  #load: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(ledger: Ledger, ports: () => number[], random: (below: number) => number) {
    this.#ledger = ledger;
    this.#ports = ports;
    this.#random = random;
  }

  /** One request, to any replica that is up. */
  async post({ headers, body }, path = '/'): Promise<Answer> {
    const ports = this.#ports();
    if (ports.length === 0) return { status: 0, ms: 0 };
    const port = ports[this.#random(ports.length)];
    const startedAt = performance.now();
    const signal = AbortSignal.timeout(SUME_TIMEOUT_MS);
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const target = { host: '127.0.0.1', port, path, method: 'POST', agent: this.#agent };
        request({ ...target, headers, signal }, resolve)
          .on('error', reject)
          .end(body);
      });
      const reply = JSON.parse((await text(response)) || '{}');
      const retryAfter = response.headers['retry-after'];
      return { ...reply, status: response.statusCode, retryAfter, ms: performance.now() - startedAt };
    } catch {
      return { status: 0, ms: signal.aborted ? SUME_TIMEOUT_MS : performance.now() - startedAt };
    }
  }

  /** Enters a body in the ledger, without sending it. */
  enter(body: string, fate = 'done'): Sent {
    const { key } = parseEvent(body);
    const sent = Object.assign(this.#ledger.open(key, digest(body), fate), { key, body });
    this.#sent.push(sent);
    return sent;
  }

  /** Starts to deliver an event whose handler will behave as named in the app. */
  send(behaviour = 'plain', { build = jobCompleted, padding = this.#random(2_000) } = {}): Sent {
    const event = { ...build({ id: `job_${behaviour}_${this.#sent.length}` }), padding: 'x'.repeat(padding) };
    const sent = this.enter(JSON.stringify(event), DOOMED.includes(behaviour) ? 'dead' : 'done');
    this.deliver(sent);
    return sent;
  }

  deliver(sent: Sent) {
    const delivery = this.#attempts(sent).finally(() => this.#inFlight.delete(delivery));
    this.#inFlight.add(delivery);
    return delivery;
  }

  /** Steady traffic in small bursts. A tenth of it fails once, and a tenth is a copy of an earlier event. */
  startLoad({ behaviours = ['flaky'], perSecond = scale(30, 60) } = {}) {
    const one = () => {
      const draw = this.#random(10);
      if (draw === 0 && this.#sent.length > 0) this.deliver(this.#sent[this.#random(this.#sent.length)]);
      else this.send(behaviours[draw - 1] ?? 'plain');
    };
    this.#load = setInterval(() => Array.from({ length: 3 }, one), 3_000 / perSecond);
  }

  /** Ends the load, and redelivers whatever used up its attempts. */
  async finish() {
    clearInterval(this.#load);
    await Promise.all(this.#inFlight);
    await Promise.all(this.#sent.filter((sent) => !isAcknowledged(sent)).map((sent) => this.deliver(sent)));
  }

  close() {
    this.#isClosed = true;
    clearInterval(this.#load);
    this.#agent.destroy();
  }

  async #attempts(sent: Sent) {
    for (let attempt = 1; attempt <= ATTEMPTS && !this.#isClosed; attempt += 1) {
      const answer = await this.post(signedRequest(sent.body, { secret: SECRET }), encodeURI(`/${sent.key}`));
      sent.answers.push(answer);
      if (answer.status === 200) return;
      await sleep(Math.min(100 * 2 ** attempt, 2_000));
    }
  }
}
