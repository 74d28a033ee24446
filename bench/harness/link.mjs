import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { serve } from './processes.mjs';

export const atPort = (url, port) => Object.assign(new URL(url), { port }).href;

/**
 * A proxy that holds each reply of the database for `delayMs`. Its `trips` grows by one for each round trip
 * that began after the last had ended, so calls that overlap count once.
 */
export async function startLink({ url, delayMs }) {
  const link = { trips: 0 };
  const server = createServer({ noDelay: true }, (app) => {
    const database = connect({ host: '127.0.0.1', port: new URL(url).port, noDelay: true });
    let trip = 0;
    app.on('data', (bytes) => {
      trip = link.trips + 1;
      database.write(bytes);
    });
    database.on('data', (bytes) => {
      const answered = trip;
      setTimeout(() => {
        link.trips = Math.max(link.trips, answered);
        app.write(bytes);
      }, delayMs);
    });
    for (const socket of [app, database]) socket.on('error', () => {});
    app.on('close', () => database.destroy());
    database.on('close', () => setTimeout(() => app.destroy(), delayMs));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(link, { port: server.address().port });
}

if (process.argv[1] === import.meta.filename) serve((await startLink(JSON.parse(process.argv[2]))).port, {});
