import { normalizePath } from './intake/path.js';
import type { Receiver } from './receiver.js';
import { invalidOption, knownOptions } from './support/check.js';

/** Checks the arguments of `sumeWebhooks(receiver, { path })`, and returns the path to answer at. */
export function mountPath(receiver: Receiver, options: { path?: string | undefined } = {}): string {
  if (typeof receiver?.receive !== 'function') {
    throw invalidOption('sumeWebhooks(receiver)', 'what `createReceiver(options)` returns', receiver);
  }
  knownOptions('sumeWebhooks', options, ['path']);
  return normalizePath(options.path ?? receiver.path);
}
