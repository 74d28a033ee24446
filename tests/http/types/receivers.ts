import * as forExpress from '@org/sume-express';
import sume, { type Receiver } from '@org/sume-fastify';
import * as forKoa from '@org/sume-koa';
import { sqliteStore } from '@org/sume-sqlite';
import { memoryStore } from '@org/sume-testing';
import express from 'express';
import Fastify from 'fastify';
import Koa from 'koa';

const secret = process.env.SUME_WEBHOOK_SECRET;
const store = sqliteStore('sume.db');
const app = Fastify();

await app.register(sume, {
  secret,
  store,
  prefix: '/api',
  handlers: {
    'job.completed': async (event, ctx) => {
      event.status satisfies 'completed';
      event.artifacts[0]?.url satisfies string | undefined;
      (await ctx.transaction((db) => db.prepare('select 1').run().changes)) satisfies number;
      // @ts-expect-error SQLite's callback is synchronous
      await ctx.transaction(async () => {});
      // @ts-expect-error the client is typed
      await ctx.transaction((db) => db.query('select 1'));
    },
    // @ts-expect-error a run has no artifacts
    run: (event) => event.artifacts,
  },
});
// @ts-expect-error the key is mistyped
app.register(sume, { secret, store, handlers: { 'job.complete': () => {} } });
// @ts-expect-error the store is required
app.register(sume, { secret });
// @ts-expect-error this store has no transactions
app.register(sume, { secret, store: memoryStore(), handlers: { job: (_, ctx) => ctx.transaction(() => 1) } });

app.sume satisfies Receiver;
app.sumeReceiver('eu') satisfies Receiver;
// Other plugins keep their own types.
app.register(async (scope, { size }: { size: number }) => void scope.log.info(size), { size: 1 });
app.register(async (scope) => void scope.get('/', async () => 'ok'), { prefix: '/api' });

const receiver = forKoa.createReceiver({
  secret,
  store,
  handlers: { job: (_, ctx) => ctx.transaction((db) => db.exec('select 1')) },
});
forExpress.createReceiver({
  secret,
  store: memoryStore(),
  // @ts-expect-error this store has no transactions
  handlers: { job: (_, ctx) => ctx.transaction(() => 1) },
});

new Koa().use(forKoa.sumeWebhooks(receiver, { path: '/hook' })).use((ctx) => ctx.cookies.get('a'));
express().use(forExpress.sumeWebhooks(receiver)).post('/hook', forExpress.sumeWebhooks(receiver));
// @ts-expect-error options are not a receiver
forKoa.sumeWebhooks({ secret, store });
