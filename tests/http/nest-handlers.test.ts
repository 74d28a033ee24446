import { jobCompleted, jobFailed } from '@org/sume-testing';
import { describe, expect, test } from 'vitest';
import { recording } from './support/app.js';
import { signed } from './support/client.js';
import { bootContext, NESTS } from './support/nest.js';

describe.each(NESTS)('Nest $version', ({ nest }) => {
  const { Inject, Injectable, Scope, SumeHandler, SumeModule, SumeReceiver } = nest;
  const sume = (overrides) =>
    SumeModule.forRoot(recording({ handlers: {}, worker: false, ...overrides }).options);
  const boot = (...providers) => bootContext(nest, { imports: [sume()], providers });

  /** Boots with `providers`, handles `bodies`, and returns what the handlers put in the `SEEN` list. */
  async function handle(providers, bodies, controllers = []) {
    const seen = [];
    const all = [...providers, { provide: 'SEEN', useValue: seen }];
    const receiver = (await bootContext(nest, { imports: [sume()], providers: all, controllers })).get(
      SumeReceiver,
    );
    for (const body of bodies) {
      await receiver.receive(signed(body));
      await receiver.drain();
    }
    return seen;
  }

  function counterOf(scope) {
    @Injectable({ scope })
    class Counter {
      count = 0;
      constructor(@Inject('SEEN') private readonly seen) {}

      @SumeHandler('job')
      onJob() {
        this.seen.push(++this.count);
      }
    }
    return Counter;
  }

  const factory = (provide, Class, scope) => ({
    provide,
    scope,
    inject: ['SEEN'],
    useFactory: (seen) => new Class(seen),
  });
  const [Singleton, PerRequest, Transient] = [Scope.DEFAULT, Scope.REQUEST, Scope.TRANSIENT].map(counterOf);
  class Inheritor extends Singleton {}

  test.each([
    ['a singleton', [Singleton], [1, 2]],
    ['a provider with an alias', [Singleton, { provide: 'ALIAS', useExisting: Singleton }], [1, 2]],
    ['a subclass', [Inheritor], [1, 2]],
    ['a factory provider', [factory('COUNTER', Singleton)], [1, 2]],
    ['a request-scoped provider', [PerRequest], [1, 1]],
    ['a transient provider', [Transient], [1, 1]],
    ['a request-scoped factory', [factory(Singleton, Singleton, Scope.REQUEST)], [1, 1]],
  ])(
    'a handler on %s gets its dependencies, and as many instances as its scope needs',
    async (_, providers, counts) => {
      expect(await handle(providers, [jobCompleted(), jobCompleted()])).toEqual(counts);
    },
  );

  test('a controller that is scoped through a dependency finds the event as its REQUEST', async () => {
    @nest.Controller()
    class Results {
      constructor(
        @Inject('SEEN') private readonly seen,
        @Inject(nest.REQUEST) private readonly request,
      ) {}

      @SumeHandler('job')
      onJob() {
        this.seen.push(this.request.id);
      }
    }
    const bodies = [jobCompleted({ id: 'job_1' }), jobCompleted({ id: 'job_2' })];
    expect(await handle([], bodies, [Results])).toEqual(['job_1', 'job_2']);
  });

  test('one method takes several keys, and may be wrapped by another decorator', async () => {
    const Wrapped = (_target, _key, { value }) => ({
      value(...args) {
        this.seen.push('wrapper');
        return value.apply(this, args);
      },
    });
    @Injectable()
    class Results {
      constructor(@Inject('SEEN') private readonly seen) {}

      @Wrapped
      @SumeHandler('job.completed')
      @SumeHandler('job.failed')
      save(event, ctx) {
        this.seen.push(`${event.type} ${ctx.attempt}`);
      }
    }
    const seen = await handle([Results], [jobCompleted(), jobFailed()]);
    expect(seen).toEqual(['wrapper', 'job.completed 1', 'wrapper', 'job.failed 1']);
  });

  test('methods that share a key each run, and a retry runs only the one that failed', async () => {
    const seen = [];
    class Billing {
      @SumeHandler('job', { id: 'billing' })
      charge(_event, ctx) {
        seen.push(`billing ${ctx.attempt}`);
      }
    }
    class Mail {
      @SumeHandler('job', { id: 'mail' })
      send(_event, ctx) {
        seen.push(`mail ${ctx.attempt}`);
        if (ctx.attempt === 1) throw new nest.RetryAfterError(1);
      }
    }
    const app = await bootContext(nest, { imports: [sume({ worker: {} })], providers: [Billing, Mail] });
    const receiver = app.get(SumeReceiver);
    await receiver.receive(signed());
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 1 });
    expect(seen.toSorted()).toEqual(['billing 1', 'mail 1', 'mail 2']);
  });

  test.each([
    ['no id', undefined, undefined],
    ['an id on only the first', 'a', undefined],
    ['an id on only the second', undefined, 'a'],
    ['the same id', 'a', 'a'],
  ])('fails at boot on two methods for one key with %s, and names both', async (_, first, second) => {
    class Results {
      @SumeHandler('job', { id: first }) first() {}
      @SumeHandler('job', { id: second }) second() {}
    }
    await expect(boot(Results)).rejects.toThrow(/Results\.first .* and Results\.second .* both handle "job"/);
  });

  test('fails at boot on a mistyped key, and names the method', async () => {
    class Results {
      @SumeHandler('job.complete') save() {}
    }
    await expect(boot(Results)).rejects.toThrow(/Results\.save .*"job\.complete"/);
  });

  test('fails at boot on a receiver name that nothing has', async () => {
    class Results {
      @SumeHandler('job', { name: 'eu' }) save() {}
    }
    await expect(boot(Results)).rejects.toThrow(/Results\.save .* belongs to no Sume receiver/);
  });

  test('refuses a static method', () => {
    expect(() => SumeHandler('job')(class Results {}, 'save', {})).toThrow('Results.save is static');
  });
});
