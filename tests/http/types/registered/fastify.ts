import sume from '@org/sume-fastify';
import { sqliteStore } from '@org/sume-sqlite';
import Fastify from 'fastify';

const app = Fastify();

await app.register(sume, {
  secret: '',
  store: sqliteStore('sume.db'),
  handlers: {
    'job.completed': {
      async billing(_event, ctx) {
        ctx.meta?.orderId satisfies number | undefined;
        // @ts-expect-error there is no such field
        ctx.meta?.userId;
        await ctx.transaction((db) => db.exec('select 1'));
        // @ts-expect-error the client is SQLite's
        await ctx.transaction((db) => db.query('select 1'));
      },
    },
  },
});

const request = { input: {}, idempotencyKey: 'key' };
await app.sume.submitJob('/v1/generate', { ...request, meta: { orderId: 1 } });
// @ts-expect-error the id is a number
await app.sume.submitJob('/v1/generate', { ...request, meta: { orderId: '1' } });
// @ts-expect-error the field is mistyped
await app.sumeReceiver('eu').expectJob({ request_id: 'job_1' }, { meta: { order: 1 } });
