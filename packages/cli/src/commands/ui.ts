import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Inbox } from '@org/sume-core';
import { createDashboard } from '@org/sume-dashboard';
import type { Command } from 'commander';
import { type StoreFlags, withInbox, withStoreOptions } from '../input/store.js';
import { port } from '../input/values.js';
import { interrupted } from '../interrupted.js';
import { note, print } from '../output/print.js';

// Any port is allowed, for an SSH tunnel. Another name is a site that has pointed its DNS here.
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

const randomToken = () => randomBytes(32).toString('base64url');
const digest = (text: string) => createHash('sha256').update(text).digest();
const isSame = (given: string, expected: string) => timingSafeEqual(digest(given), digest(expected));

/** Lets one browser in: the first to bring `token` swaps it for a cookie. */
function gate(inbox: Inbox, path: string, token: string): RequestListener {
  const cookie = `sume_ui=${randomToken()}`;
  let isSpent = false;
  const authorize = ({ headers }: IncomingMessage) =>
    (headers.cookie ?? '').split(';').some((pair) => isSame(pair.trim(), cookie));
  const dashboard = createDashboard({ inbox, authorize });

  return (request, response) => {
    const refuse = (why: string) => response.writeHead(403, { 'content-type': 'text/plain' }).end(`${why}\n`);
    if (!LOOPBACK_HOST.test(request.headers.host ?? ''))
      return refuse('Open this at 127.0.0.1 or localhost.');
    const url = URL.parse(request.url ?? '', 'http://localhost');
    const given = url?.searchParams.get('token') ?? null;
    if (url?.pathname === path && given === null) return dashboard.node(request, response);
    const isFirst = !isSpent && isSame(given ?? '', token);
    if (url?.pathname !== path || request.method !== 'GET' || !(isFirst || authorize(request))) {
      return refuse(
        'Open the link that `sume-webhooks ui` printed. It works in one browser: restart the command for another.',
      );
    }
    isSpent = true;
    // Lax, because a Strict cookie is not sent after this redirect if the link was clicked on another site.
    const setCookie = `${cookie}; Path=${path}; HttpOnly; SameSite=Lax`;
    return response
      .writeHead(303, { location: path, 'set-cookie': setCookie, 'cache-control': 'no-store' })
      .end();
  };
}

async function serve(inbox: Inbox, flags: { port: number }): Promise<void> {
  // A wrong store should fail here, not in the browser.
  await inbox.stats();
  const stopped = interrupted();
  const token = randomToken();
  // Cookies ignore ports. A path that nobody can guess keeps the cookie from other servers on this machine.
  const path = `/${randomToken()}/`;
  const server = createServer(gate(inbox, path, token)).listen(flags.port, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}?token=${token}`;
  print({ url }, () => url);
  note(`Inbox "${inbox.name}" in ${inbox.storeLabel}`);
  note('Open the link above. It works in the first browser that does. Ctrl-C stops the dashboard.');
  await stopped;
  server.close();
  server.closeAllConnections();
}

export function addUi(program: Command): void {
  const command = program
    .command('ui')
    .description('serve the dashboard on loopback, behind a link for one browser')
    .option('--port <port>', 'on 127.0.0.1; 0 picks a free one', port, 0);
  withStoreOptions(command).action((flags: StoreFlags & { port: number }) =>
    withInbox(flags, (inbox) => serve(inbox, flags)),
  );
}
