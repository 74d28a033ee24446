// An app that takes orders at /app, and submits a job for each.
import { json } from 'node:stream/consumers';
import { note } from '../notes.mjs';
import { inTransaction, poolFor } from './database.mjs';

export default function orders({ store }) {
  const pool = poolFor(store);
  const submit = (receiver, order, joined) =>
    receiver.submitJob('/v1/image-router/generate', {
      input: { prompt: `Order ${order}` },
      idempotencyKey: `order-${order}`,
      meta: { order },
      ...joined,
    });
  return {
    location: pool,
    handlers: { job: ({ id, type }, { meta }) => note('result', { id, type, order: meta?.order }) },
    async serve(receiver, request, response) {
      try {
        const { order } = await json(request);
        // On PostgreSQL, every other order joins a transaction of the app's.
        if (pool && order % 2) await inTransaction(pool, (tx) => submit(receiver, order, { tx }));
        else await submit(receiver, order);
        response.end();
      } catch (error) {
        response.writeHead(503).end(JSON.stringify({ error: error.message }));
      }
    },
  };
}
