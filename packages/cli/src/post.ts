import { errorText } from '@org/sume-core/adapter';
import type { SignedRequest } from '@org/sume-testing';
import { clip } from './output/text.js';

/** Sume's own limit for an attempt. */
export const TIMEOUT_MS = 10_000;
const SHOWN_REPLY_LENGTH = 200;

export interface Outcome {
  /** Null if no answer came. */
  status: number | null;
  ms: number;
  /** The start of the reply, where a redirect points, or why no answer came. */
  detail: string;
}

export const isAccepted = ({ status }: Outcome): boolean => status !== null && status >= 200 && status < 300;

export const secondsFromNow = (seconds: number): number => Math.floor(Date.now() / 1000) + seconds;

/** Beyond the 600 s that the most lenient of Sume's SDKs allows. */
export const STALE_SECONDS = 900;

async function startOf(response: Response): Promise<string> {
  let text = '';
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk;
    if (text.length > SHOWN_REPLY_LENGTH) break;
  }
  return clip(text.trim(), SHOWN_REPLY_LENGTH);
}

/** One attempt, made as Sume makes it: a redirect is an answer, and is not followed. */
export async function post(url: URL, request: SignedRequest<string | Buffer>): Promise<Outcome> {
  const startedAt = performance.now();
  const elapsed = () => Math.round(performance.now() - startedAt);
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { ...request, redirect: 'manual', signal });
    const ms = elapsed();
    const reply = await startOf(response).catch(errorText);
    const location = response.headers.get('location');
    return { status: response.status, ms, detail: location ? `points to ${location}` : reply };
  } catch (error) {
    return { status: null, ms: elapsed(), detail: errorText(error) };
  }
}
