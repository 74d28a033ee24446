import { jobCompleted, memoryStore } from '@org/sume-testing';
import { describe, expect, test } from 'vitest';
import { gate, recording, testReceiver } from './support/app.js';
import { signed } from './support/client.js';
import { bootContext, moduleOf, NESTS } from './support/nest.js';

describe.each(NESTS)('Nest $version', ({ nest }) => {
  const { Inject, Injectable, InjectSumeReceiver, SumeHandler, SumeModule, SumeReceiver } = nest;
  const options = (overrides) => recording({ handlers: {}, ...overrides }).options;
  const boot = (imports, providers = []) => bootContext(nest, { imports, providers });

  @Injectable()
  class Orders {
    constructor(@Inject(SumeReceiver) readonly sume) {}
  }
  const ordersModule = () => moduleOf(nest, { providers: [Orders] });

  test('with no HTTP, runs as a worker on what another process stored', async () => {
    const store = memoryStore();
    await testReceiver({ store, worker: false }).receiver.receive(signed());
    const { options, events } = recording({ store });
    await boot([SumeModule.forRoot(options)]);
    await expect.poll(() => events).toHaveLength(1);
  });

  test('forRootAsync takes its options from other providers, and any module can inject the receiver', async () => {
    const config = moduleOf(nest, { providers: [{ provide: 'NAME', useValue: 'shop' }], exports: ['NAME'] });
    const sume = SumeModule.forRootAsync({
      imports: [config],
      inject: ['NAME'],
      useFactory: async (name) => options({ name }),
    });
    expect((await boot([ordersModule(), sume])).get(Orders).sume.name).toBe('shop');
  });

  test('an only receiver needs no selecting, whatever its name', async () => {
    const app = await boot([SumeModule.forRoot(options({ name: 'shop' })), ordersModule()]);
    expect(app.get(Orders).sume.name).toBe('shop');
  });

  test('with several receivers, `name` selects for handlers and for injection', async () => {
    @Injectable()
    class Results {
      seen = [];
      constructor(@InjectSumeReceiver('eu') readonly eu) {}

      @SumeHandler('job', { name: 'eu' })
      onEu(event) {
        this.seen.push(`eu ${event.id}`);
      }

      @SumeHandler('job')
      onDefault(event) {
        this.seen.push(`default ${event.id}`);
      }
    }
    const eu = SumeModule.forRootAsync({ name: 'eu', useFactory: () => options() });
    const us = SumeModule.forRoot(options({ name: 'us' }));
    const app = await boot([eu, SumeModule.forRoot(options()), us, ordersModule()], [Results]);
    await app.get(Results).eu.receive(signed(jobCompleted({ id: 'job_1' })));
    await app.get(Orders).sume.receive(signed(jobCompleted({ id: 'job_2' })));
    await expect.poll(() => app.get(Results).seen.toSorted()).toEqual(['default job_2', 'eu job_1']);
    expect(app.get(nest.getSumeReceiverToken('us')).name).toBe('us');
  });

  test('when every receiver has a name, SumeReceiver refuses to guess', async () => {
    const named = ['eu', 'us'].map((name) => SumeModule.forRoot(options({ name })));
    const app = await boot([...named, ordersModule()]);
    expect(() => app.get(Orders).sume.expectJob({ request_id: 'job_1' })).toThrow(
      '@InjectSumeReceiver(name)',
    );
  });

  test('refuses two receivers of one name, and a factory that contradicts its name', async () => {
    const twins = ['/a', '/b'].map((path) => SumeModule.forRoot(options({ path })));
    await expect(boot(twins)).rejects.toThrow('Two Sume receivers are named "default"');
    const sume = SumeModule.forRootAsync({ name: 'eu', useFactory: () => options({ name: 'us' }) });
    await expect(boot([sume])).rejects.toThrow('its factory returns another');
  });

  test('starts handlers only after every module has initialised', async () => {
    const store = memoryStore();
    await testReceiver({ store, worker: false }).receiver.receive(signed());
    const steps = [];
    const onModuleInit = () => new Promise((done) => setTimeout(done, 50)).then(() => steps.push('init'));
    const sume = SumeModule.forRoot(options({ store, handlers: { job: () => steps.push('handler') } }));
    await boot([sume], [{ provide: 'DATABASE', useValue: { onModuleInit } }]);
    await expect.poll(() => steps).toEqual(['init', 'handler']);
  });

  /** Closes an app in the middle of `job`, and returns the event's entry. `database` is a global module. */
  async function closeDuring(job, onModuleDestroy) {
    const [began, closing] = [gate(), gate()];
    const handlers = {
      async job() {
        began.release();
        await closing.opened;
        job();
      },
    };
    const database = {
      module: class Database {},
      global: true,
      providers: [{ provide: 'DATABASE', useValue: { onModuleDestroy } }],
    };
    const app = await boot([database, SumeModule.forRoot(options({ handlers }))]);
    const receiver = app.get(SumeReceiver);
    await receiver.receive(signed(jobCompleted({ id: 'job_1' })));
    await began.opened;
    const closed = app.close();
    setTimeout(closing.release, 50);
    await closed;
    return receiver.inbox.get('job:job_1');
  }

  test('a running handler finishes before a global database module closes', async () => {
    const steps = [];
    const entry = await closeDuring(
      () => steps.push('handler'),
      () => steps.push('database'),
    );
    expect([entry.state, ...steps]).toEqual(['done', 'handler', 'database']);
  });

  test('a handler that fails once stopping has begun is released at no cost in attempts', async () => {
    const fail = () => {
      throw new Error('The database is closed.');
    };
    expect(await closeDuring(fail, () => {})).toMatchObject({ state: 'pending', attempts: 0 });
  });
});
