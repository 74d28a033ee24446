import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import swagger from '@fastify/swagger';
import sume, { SumeError } from '@org/sume-fastify';
import Fastify from 'fastify';
import rawBody from 'fastify-raw-body';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { gate, recording } from './support/app.js';
import { PATH, postJson, receiptOf, STORED, send, signed } from './support/client.js';

function create(options = {}) {
  const app = Fastify({ forceCloseConnections: true, ...options });
  onTestFinished(() => app.close());
  return app;
}

const listen = (app) => app.listen({ host: '127.0.0.1', port: 0 });
const options = (overrides) => recording(overrides).options;
const forgery = () => signed({}, { secret: 'another' });

describe.each([
  [
    'its own JSON parser',
    (app) =>
      app.addContentTypeParser('application/json', { parseAs: 'string' }, async (_, text) =>
        JSON.parse(text),
      ),
  ],
  ['fastify-raw-body', (app) => app.register(rawBody, { runFirst: true })],
])('an app with %s', (_name, addParser) => {
  test.each(['before', 'after'])(
    'registered %s ours, receives and still parses for others',
    async (order) => {
      const app = create();
      if (order === 'before') await addParser(app);
      await app.register(sume, options());
      if (order === 'after') await addParser(app);
      app.post('/echo', async (request) => ({ got: request.body }));
      const origin = await listen(app);
      expect(await send(origin + PATH)).toMatchObject(STORED);
      expect((await postJson(`${origin}/echo`, { a: 1 })).body).toEqual({ got: { a: 1 } });
    },
  );
});

test.each(['/v1', '/v1/'])('answers under the prefix %s, inside that of its scope', async (prefix) => {
  const app = create();
  app.register(async (api) => api.register(sume, { ...options(), prefix, logLevel: 'warn' }), {
    prefix: '/api',
  });
  const origin = await listen(app);
  for (const end of ['', '/']) expect(await send(`${origin}/api/v1${PATH}${end}`)).toMatchObject(STORED);
  expect((await send(origin + PATH)).status).toBe(404);
});

test('boots and answers with ignoreTrailingSlash', async () => {
  const origin = await listen(
    create({ routerOptions: { ignoreTrailingSlash: true } }).register(sume, options()),
  );
  for (const end of ['', '/']) expect(await send(origin + PATH + end)).toMatchObject(STORED);
});

test("our limit governs our route, and the app's bodyLimit governs the app's", async () => {
  const origin = await listen(
    create()
      .register(sume, options())
      .post('/echo', async () => 'ok'),
  );
  const large = signed(receiptOf(2_000_000));
  expect(await send(origin + PATH, large)).toMatchObject(STORED);
  expect((await send(`${origin}/echo`, large)).status).toBe(413);
});

test('keeps two receivers apart, and selects each by name', async () => {
  const [eu, main] = [recording({ name: 'eu', path: '/eu', secret: 'eu secret' }), recording()];
  const app = create().register(sume, eu.options).register(sume, main.options);
  const origin = await listen(app);
  expect((await send(`${origin}/eu`)).status).toBe(401);
  expect(await send(`${origin}/eu`, signed(undefined, { secret: 'eu secret' }))).toMatchObject(STORED);
  await expect.poll(() => app.sumeReceiver('eu').inbox.stats()).toMatchObject({ done: 1 });
  expect([app.sume.name, main.events]).toEqual(['default', []]);
  expect(() => app.sumeReceiver('us')).toThrow('Registered: eu, default');
});

test('refuses two receivers of one name, even in separate scopes', async () => {
  const app = create();
  for (const prefix of ['/a', '/b'])
    app.register(async (scope) => scope.register(sume, options()), { prefix });
  await expect(app.ready()).rejects.toThrow('Two Sume receivers are named "default"');
});

test('an app-wide hook can let deliveries pass by the route config', async () => {
  const app = create().addHook('onRequest', async (request, reply) => {
    if (!request.routeOptions.config.sumeWebhook) return reply.code(403).send();
  });
  const origin = await listen(app.register(sume, options()).post('/orders', async () => 'ok'));
  expect(await send(origin + PATH)).toMatchObject(STORED);
  expect((await send(`${origin}/orders`)).status).toBe(403);
});

test('is hidden from swagger', async () => {
  const app = create();
  await app.register(swagger);
  await app.register(sume, options());
  await app.get('/orders', async () => []).ready();
  expect(Object.keys(app.swagger().paths)).toEqual(['/orders']);
});

test('loads through require(), is known by name to other plugins, and answers inject()', async () => {
  const app = create();
  await app.register(createRequire(import.meta.url)('@org/sume-fastify'), options());
  expect(app.hasPlugin('@org/sume-fastify')).toBe(true);
  expect((await app.inject({ url: PATH, ...signed() })).json()).toEqual(STORED.body);
});

test("logs through Fastify's logger", async () => {
  const lines = [];
  const app = create({
    logger: { level: 'warn', stream: { write: (line) => lines.push(JSON.parse(line)) } },
  });
  await send((await listen(app.register(sume, options({ logger: undefined })))) + PATH, forgery());
  expect(lines).toMatchObject([{ code: 'signature_mismatch' }]);
});

test("logs to the console when Fastify's logger is off", async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  await send((await listen(create().register(sume, options({ logger: undefined })))) + PATH, forgery());
  expect(warn.mock.calls.join()).toContain('signature_mismatch');
});

test('starts the worker on ready, with no delivery to prompt it', async () => {
  const idle = recording({ worker: false });
  await create()
    .register(sume, idle.options)
    .inject({ url: PATH, ...signed() });
  const { options, events } = recording({ store: idle.options.store });
  await create().register(sume, options).ready();
  await expect.poll(() => events).toHaveLength(1);
});

test('fails to boot on a misconfigured store', async () => {
  const store = { open: () => Promise.reject(new SumeError('store_misconfigured', 'Wrong password.')) };
  await expect(create().register(sume, options({ store })).ready()).rejects.toThrow('Wrong password.');
});

test("on close, takes deliveries until handlers end, however long, and only then runs the app's hooks", async () => {
  const steps = [];
  const { opened, release } = gate();
  const job = async () => {
    steps.push('handler began');
    await opened;
    steps.push('handler ended');
  };
  const pluginTimeout = 1000;
  const app = create({ pluginTimeout }).addHook('onClose', async () => steps.push('earlier hook'));
  await app.register(sume, options({ handlers: { job } }));
  const url = (await listen(app.addHook('onClose', async () => steps.push('later hook')))) + PATH;
  await send(url);
  await expect.poll(() => steps).toEqual(['handler began']);

  const closing = app.close();
  await sleep(pluginTimeout + 200);
  expect(await send(url)).toMatchObject(STORED);
  release();
  await closing;
  expect(steps).toEqual(['handler began', 'handler ended', 'later hook', 'earlier hook']);
});
