import { ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler';
import express from 'express';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recording } from './support/app.js';
import { PATH, postJson, receiptOf, STORED, send, signed } from './support/client.js';
import { bootNest, PLATFORMS } from './support/nest.js';

describe.each(PLATFORMS)('$name', (platform) => {
  const { nest } = platform;
  const isExpress = platform.name.endsWith('Express');

  @nest.Controller()
  class EchoController {
    @nest.Post('echo')
    echo(@nest.Req() request) {
      return { body: request.body, raw: request.rawBody?.toString(), query: request.query };
    }
  }

  const sume = (overrides) => nest.SumeModule.forRoot(recording(overrides).options);
  const boot = (imports, setup) => bootNest(platform, { imports, controllers: [EchoController] }, setup);

  test.each([
    ['a default main.ts', {}],
    ['rawBody on', { options: { rawBody: true } }],
    ['bodyParser off', { options: { bodyParser: false } }],
    ['rawBody on and bodyParser off', { options: { rawBody: true, bodyParser: false } }],
  ])('with %s, takes a 1 MB receipt and other routes answer as they do without us', async (_name, setup) => {
    const [{ origin }, without] = [await boot([sume()], setup), await boot([], setup)];
    expect(await send(origin + PATH, signed(receiptOf(1_000_000)))).toMatchObject(STORED);
    const { status, body } = await postJson(`${without.origin}/echo`, { a: 1 });
    expect(status).toBe(201);
    expect((await postJson(`${origin}/echo`, { a: 1 })).body).toEqual(body);
  });

  test('answers ahead of app.use(json())', async () => {
    const { origin } = await boot([sume()], { main: (app) => void app.use(express.json()) });
    expect(await send(origin + PATH, signed(receiptOf(1_000_000)))).toMatchObject(STORED);
  });

  if (isExpress)
    test("leaves Express's settings for main.ts to choose", async () => {
      const main = (app) => void app.set('query parser', (text) => ({ text }));
      const { origin } = await boot([sume()], { main });
      expect((await postJson(`${origin}/echo?a=1`, {})).body.query).toEqual({ text: 'a=1' });
    });

  test("answers at `path` despite a global prefix and versioning, and says so in Nest's log", async () => {
    const lines = [];
    const write = (message, ...rest) => lines.push(`${rest.at(-1)}: ${message}`);
    const { origin } = await boot([sume({ logger: undefined })], {
      options: { logger: { log: write, warn: write, error: write } },
      main: (app) =>
        void app
          .setGlobalPrefix('api')
          .enableVersioning({ type: nest.VersioningType.URI, defaultVersion: '1' }),
    });
    expect(await send(origin + PATH)).toMatchObject(STORED);
    expect((await postJson(`${origin}/api/v1/echo`, {})).status).toBe(201);
    await send(origin + PATH, signed({}, { secret: 'another' }));
    expect(lines.filter((line) => line.startsWith('Sume: '))).toEqual([
      expect.stringContaining("'job.completed': 'fallback'"),
      expect.stringContaining(`Mapped {${PATH}, POST}`),
      expect.stringContaining('signature_mismatch'),
    ]);
  });

  test('no global guard, pipe, interceptor or filter touches a delivery or a handler', async () => {
    const touched = [];
    const deny = (name) => () => {
      touched.push(name);
      throw new nest.ForbiddenException();
    };
    @nest.Injectable()
    class Results {
      @nest.SumeHandler('job')
      save() {
        throw new nest.PermanentError('The handler ran.');
      }
    }
    const filter = (error, host) => {
      touched.push('filter');
      host.switchToHttp().getResponse().status(error.getStatus()).send();
    };
    const providers = [
      Results,
      { provide: nest.APP_GUARD, useValue: { canActivate: deny('guard') } },
      { provide: nest.APP_PIPE, useValue: { transform: deny('pipe') } },
      { provide: nest.APP_INTERCEPTOR, useValue: { intercept: deny('interceptor') } },
      { provide: nest.APP_FILTER, useValue: { catch: filter } },
    ];
    const dead = [];
    const imports = [sume({ onDead: ({ lastError }) => dead.push(lastError) })];
    const { origin } = await bootNest(platform, { imports, providers, controllers: [EchoController] });
    expect(await send(origin + PATH)).toMatchObject(STORED);
    await expect.poll(() => dead).toEqual(['The handler ran.']);
    expect(touched).toEqual([]);
    expect((await postJson(`${origin}/echo`, {})).status).toBe(403);
    expect(touched).toEqual(['guard', 'filter']);
  });

  // The throttler is installed beside the newest Nest only.
  if (platform.name.includes('12'))
    test('a global throttler does not count deliveries', async () => {
      const { origin } = await bootNest(platform, {
        imports: [ThrottlerModule.forRoot([{ ttl: 60_000, limit: 1 }]), sume()],
        providers: [{ provide: nest.APP_GUARD, useClass: ThrottlerGuard }],
        controllers: [EchoController],
      });
      for (const expected of [201, 429]) {
        expect(await send(origin + PATH)).toMatchObject(STORED);
        expect((await postJson(`${origin}/echo`, {})).status).toBe(expected);
      }
    });

  test('receives under Test.createTestingModule, on each of two receivers', async () => {
    const imports = [sume(), sume({ name: 'eu', path: '/eu' })];
    const module = await nest.Test.createTestingModule({ imports }).compile();
    const app = module.createNestApplication(platform.adapter(), { forceCloseConnections: true });
    onTestFinished(() => app.close());
    await app.listen(0, '127.0.0.1');
    for (const path of [PATH, '/eu']) {
      expect(await send((await app.getUrl()) + path, signed(receiptOf(1_000_000)))).toMatchObject(STORED);
    }
  });

  test('a receiver that takes no webhooks leaves its path to another', async () => {
    const { origin } = await boot([sume({ name: 'worker', secret: false }), sume()]);
    expect(await send(origin + PATH)).toMatchObject(STORED);
  });

  test('refuses two receivers on one path', async () => {
    await expect(boot([sume(), sume({ name: 'eu' })])).rejects.toThrow(
      `Two Sume receivers answer at ${PATH}`,
    );
  });
});
