import { type IncomingMessage, validateHeaderValue } from 'node:http';
import type { Inbox } from '@org/sume-core';
import { invalidOption, knownOptions } from '@org/sume-core/store';

export interface DashboardOptions {
  /** `receiver.inbox`, or what `openInbox` returns. */
  inbox: Inbox;
  /**
   * Asked for every request. Only `true` lets it in, and a throw denies it.
   * `context` is Koa's `ctx` or Fastify's `request`, where those keep the signed-in user.
   */
  authorize(request: IncomingMessage, context: unknown): boolean | Promise<boolean>;
  /** Denies with 401 and this `WWW-Authenticate` header, such as `Basic realm="Sume"`, in place of 403. */
  challenge?: string | undefined;
}

export function checkOptions(options: DashboardOptions): void {
  knownOptions('createDashboard', options, ['inbox', 'authorize', 'challenge']);
  const { inbox, authorize, challenge } = options;
  if (typeof inbox?.backlog !== 'function') {
    throw invalidOption('inbox', '`receiver.inbox` or the result of `openInbox`', inbox);
  }
  if (typeof authorize !== 'function') {
    throw invalidOption(
      'authorize',
      'a function that returns true for those who may use the dashboard',
      authorize,
    );
  }
  if (challenge === undefined) return;
  if (typeof challenge !== 'string' || challenge === '') {
    throw invalidOption('challenge', 'a WWW-Authenticate value, such as \'Basic realm="Sume"\'', challenge);
  }
  validateHeaderValue('challenge', challenge);
}
