import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestContext } from 'vitest';

type Ending = 'cut' | 'silence';

/** One connection. Once silenced it stays so, as when a firewall has forgotten it. */
class Link {
  isSilent = false;
  readonly sockets: Socket[];

  constructor(...sockets: Socket[]) {
    this.sockets = sockets;
  }

  cut() {
    for (const socket of this.sockets) socket.destroy();
  }

  silence() {
    this.isSilent = true;
    for (const socket of this.sockets) socket.pause();
  }
}

/** A loopback TCP proxy in front of a database of the test's own. */
export async function startProxy(context: TestContext, databaseUrl: string) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const links = new Set<Link>();
  let isBlackHole = false;
  let isHoarding = false;
  let isStalled = false;
  let bytesPerSecond = Number.POSITIVE_INFINITY;
  let trap: { request: string; ending: Ending; sprung(): void } | undefined;

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ port, host: '127.0.0.1', noDelay: true });
    const link = new Link(client, database);
    let caught: typeof trap;
    links.add(link);
    client.on('data', (bytes) => {
      if (trap && bytes.includes(trap.request)) [caught, trap] = [trap, undefined];
      database.write(bytes);
    });
    database.on('data', (bytes) => {
      if (caught) {
        link[caught.ending]();
        return caught.sprung();
      }
      client.write(bytes);
      const takesMs = (1000 * bytes.length) / bytesPerSecond;
      if (takesMs < 1) return;
      database.pause();
      setTimeout(() => database.resume(), takesMs);
    });
    for (const socket of link.sockets) {
      socket.on('error', () => {});
      socket.on('close', () => {
        if (link.isSilent) return;
        client.end();
        database.destroy();
        links.delete(link);
      });
    }
    if (isBlackHole) link.silence();
    if (isHoarding) client.cork();
    if (isStalled) client.pause();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  url.port = `${(server.address() as AddressInfo).port}`;

  const all = (ending: Ending) => {
    for (const link of links) link[ending]();
  };
  context.onTestFinished(() => {
    server.close();
    all('cut');
  });
  return {
    url: url.href,
    cut: () => all('cut'),
    /** Silences every connection, and accepts new ones without ever answering them. */
    blackHole() {
      isBlackHole = true;
      all('silence');
    },
    /** Holds every request back for a time. */
    async stall(ms: number) {
      isStalled = true;
      for (const { sockets } of links) sockets[0].pause();
      await sleep(ms);
      isStalled = false;
      for (const { sockets } of links) sockets[0].resume();
    },
    /** Limits what the server sends on each connection. */
    limitRate(limit: number) {
      bytesPerSecond = limit;
    },
    /** New connections get all of the server's words in one piece, when it hangs up. */
    hoard() {
      isHoarding = true;
    },
    /** Only for new connections. */
    heal() {
      isBlackHole = isHoarding = false;
    },
    /** Passes on the next request that holds this text, and ends its connection when the reply comes. */
    loseReply: (request: string, ending: Ending) =>
      new Promise<void>((sprung) => {
        trap = { request, ending, sprung };
      }),
  };
}
