import { jobCompleted, jobFailed } from '@org/sume-testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gate, recording } from './support/app.js';
import { PATH, STORED, send, signed } from './support/client.js';
import { bootContext, bootNest, moduleOf, NESTS, PLATFORMS, QUIET } from './support/nest.js';

/** A module whose one handler notes each event's id in `seen`. */
function resultsApp(nest) {
  const seen = [];
  class Results {
    @nest.SumeHandler('job')
    save(event) {
      seen.push(event.id);
    }
  }
  const imports = [nest.SumeModule.forRoot(recording({ handlers: {} }).options)];
  return { seen, metadata: { imports, providers: [Results] } };
}

const job = (id) => signed(jobCompleted({ id }));
const tcp = (nest) => ({ transport: nest.Transport.TCP, options: { host: '127.0.0.1', port: 0 } });

describe.each(PLATFORMS)('$name runs each handler once', (platform) => {
  const { nest } = platform;

  test('in a hybrid app with deferInitialization', async () => {
    const { seen, metadata } = resultsApp(nest);
    const { origin } = await bootNest(platform, metadata, {
      async main(app) {
        app.connectMicroservice(tcp(nest), { deferInitialization: true });
        await app.startAllMicroservices();
      },
    });
    expect(await send(origin + PATH, job('job_1'))).toMatchObject(STORED);
    await expect.poll(() => seen).toEqual(['job_1']);
  });

  test('when one testing module makes an app for each test', async () => {
    const { seen, metadata } = resultsApp(nest);
    const module = await nest.Test.createTestingModule(metadata).compile();
    for (const id of ['job_1', 'job_2']) {
      const app = module.createNestApplication(platform.adapter(), QUIET);
      await app.listen(0, '127.0.0.1');
      expect(await send((await app.getUrl()) + PATH, job(id))).toMatchObject(STORED);
      await expect.poll(() => seen).toContain(id);
      await app.close();
    }
    expect(seen).toEqual(['job_1', 'job_2']);
  });
});

describe.each(NESTS)('Nest $version', ({ nest }) => {
  const { LazyModuleLoader, SumeHandler, SumeReceiver } = nest;

  test("runs each handler once after a microservice's init() and listen()", async () => {
    const { seen, metadata } = resultsApp(nest);
    const app = await nest.NestFactory.createMicroservice(moduleOf(nest, metadata), {
      ...QUIET,
      ...tcp(nest),
    });
    onTestFinished(() => app.close());
    await app.init();
    await app.listen();
    await app.get(SumeReceiver).receive(job('job_1'));
    await expect.poll(() => seen).toEqual(['job_1']);
  });

  test('runs a handler of a lazy module, however often that is loaded', async () => {
    const { seen, metadata } = resultsApp(nest);
    const app = await bootContext(nest, { imports: metadata.imports });
    const lazy = moduleOf(nest, { providers: metadata.providers });
    for (const _ of [1, 2]) await app.get(LazyModuleLoader).load(() => lazy);
    await app.get(SumeReceiver).receive(job('job_1'));
    await expect.poll(() => seen).toEqual(['job_1']);
  });

  test('finds a lazy handler once when another module loads while its dependency is being built', async () => {
    const [building, built] = [gate(), gate()];
    const seen = [];
    class Failures {
      constructor(@nest.Inject('SLOW') private readonly slow) {}

      @SumeHandler('job.failed')
      save() {
        seen.push(this.slow);
      }
    }
    const useFactory = () => {
      building.release();
      return built.opened.then(() => 'built');
    };
    const app = await bootContext(nest, resultsApp(nest).metadata);
    const load = (providers) => app.get(LazyModuleLoader).load(() => moduleOf(nest, { providers }));
    const slow = load([Failures, { provide: 'SLOW', useFactory }]);
    await building.opened;
    await load([]);
    built.release();
    await slow;
    await app.get(SumeReceiver).receive(signed(jobFailed()));
    await expect.poll(() => seen).toEqual(['built']);
  });

  test('refuses to load a lazy module whose handler has a mistyped key', async () => {
    class Late {
      @SumeHandler('job.complete') save() {}
    }
    const loader = (await bootContext(nest, resultsApp(nest).metadata)).get(LazyModuleLoader);
    await expect(loader.load(() => moduleOf(nest, { providers: [Late] }))).rejects.toThrow(/Late\.save/);
  });
});
