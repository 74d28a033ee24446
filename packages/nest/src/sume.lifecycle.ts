import type { OnApplicationBootstrap, OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import type { DiscoveryService, HttpAdapterHost, LazyModuleLoader } from '@nestjs/core';
import { SumeError } from '@org/sume-core';
import { errorText } from '@org/sume-core/adapter';
import { afterLazyLoads, type FoundHandler, findNewHandlers } from './handler.explorer.js';
import { nestLogger } from './sume.logger.js';
import { DEFAULT_NAME, type SumeReceiver } from './sume.receiver.js';
import { mountWebhookRoute } from './sume.route.js';

/** Ties one receiver to the app: its route, its handlers, its start and its stop. */
export class SumeLifecycle implements OnModuleInit, OnApplicationBootstrap, OnModuleDestroy {
  readonly #receiver: SumeReceiver;
  /** The name in its injection token. A factory may give the receiver itself another. */
  readonly #label: string;
  readonly #discovery: DiscoveryService;
  readonly #host: HttpAdapterHost;
  readonly #explored = new Set<unknown>();
  readonly #added: FoundHandler[] = [];
  #isInitialised = false;

  constructor(
    receiver: SumeReceiver,
    label: string,
    discovery: DiscoveryService,
    host: HttpAdapterHost,
    loader: LazyModuleLoader,
  ) {
    this.#receiver = receiver;
    this.#label = label;
    this.#discovery = discovery;
    this.#host = host;
    // Every lifecycle hook runs after Nest's body parser is in place.
    if (receiver.takesWebhooks) mountWebhookRoute(host, receiver);
    afterLazyLoads(loader, () => {
      if (this.#isInitialised) this.#addNewHandlers();
    });
  }

  /** Nest may call this more than once: in a hybrid app, and for each app made from one testing module. */
  onModuleInit(): void {
    for (const other of this.#all()) if (other !== this) this.#refuseClash(other);
    this.#isInitialised = true;
    this.#addNewHandlers();
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.#receiver.start();
    if (!this.#hasRoute) return;
    nestLogger.log(`Mapped {${this.#receiver.path}, POST} route, outside any global prefix or version`);
  }

  /** Nest destroys modules one by one, so the first of ours stops every receiver. */
  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.#all().map((each) => each.#receiver.stop()));
  }

  get #hasRoute(): boolean {
    return Boolean(this.#host.httpAdapter) && this.#receiver.takesWebhooks;
  }

  #addNewHandlers(): void {
    const all = this.#all();
    for (const found of findNewHandlers(this.#discovery, this.#explored)) {
      if (SumeLifecycle.#ownerOf(found, all) === this) this.#addHandler(found);
    }
  }

  #addHandler(found: FoundHandler): void {
    const { key, id, origin, handler } = found;
    const clash = this.#added.find((other) => other.key === key && (!id || !other.id || other.id === id));
    if (clash) {
      const message = `${clash.origin} and ${origin} both handle "${key}". Give each an id of its own, as in @SumeHandler('${key}', { id: 'billing' }).`;
      throw new SumeError('handler_invalid', message);
    }
    this.#added.push(found);
    try {
      this.#receiver.addHandler(key, handler, id);
    } catch (cause) {
      throw new SumeError('handler_invalid', `${origin}: ${errorText(cause)}`, { cause });
    }
  }

  #all(): SumeLifecycle[] {
    const instances = this.#discovery.getProviders().map(({ instance }) => instance);
    return instances.filter((instance) => instance instanceof SumeLifecycle);
  }

  #refuseClash(other: SumeLifecycle): void {
    const { name, path } = this.#receiver;
    if (other.#label === this.#label || other.#receiver.name === name) {
      const message = `Two Sume receivers are named "${other.#label === this.#label ? this.#label : name}". Give each its own \`name\`; with forRootAsync, put it beside \`useFactory\`.`;
      throw new SumeError('option_invalid', message);
    }
    if (this.#hasRoute && other.#hasRoute && other.#receiver.path === path) {
      throw new SumeError(
        'option_invalid',
        `Two Sume receivers answer at ${path}. Give each its own \`path\`.`,
      );
    }
  }

  static #ownerOf({ name, origin }: FoundHandler, all: SumeLifecycle[]): SumeLifecycle {
    const owner = all.find((each) =>
      name === undefined ? all.length === 1 || each.#label === DEFAULT_NAME : each.#receiver.name === name,
    );
    if (owner) return owner;
    const names = all.map((each) => each.#receiver.name).join(', ');
    const message = `${origin} belongs to no Sume receiver. Give @SumeHandler a \`name\` out of: ${names}.`;
    throw new SumeError('handler_invalid', message);
  }
}
