import { type DynamicModule, Module } from '@nestjs/common';
import {
  DiscoveryModule,
  DiscoveryService,
  HttpAdapterHost,
  LazyModuleLoader,
  ModulesContainer,
} from '@nestjs/core';
import type { Store } from '@org/sume-core';
import { SumeLifecycle } from './sume.lifecycle.js';
import {
  ConfigurableModuleClass,
  MODULE_OPTIONS_TOKEN,
  type SumeModuleAsyncOptions,
  type SumeModuleOptions,
} from './sume.module-definition.js';
import {
  ambiguousReceiver,
  createSumeReceiver,
  DEFAULT_NAME,
  getSumeReceiverToken,
  SumeReceiver,
} from './sume.receiver.js';

/** Holds one receiver, and is global so that any provider can inject it. */
@Module({})
class SumeReceiverModule extends ConfigurableModuleClass {}

/**
 * Starts and stops one receiver. It is not global, because Nest destroys global modules last, and
 * stopping must begin before the app's database closes.
 */
@Module({})
// biome-ignore lint/complexity/noStaticOnlyClass: a Nest module is a class
export class SumeModule {
  static forRoot<S extends Store>(options: SumeModuleOptions<S>): DynamicModule {
    return assemble(SumeReceiverModule.register(options as SumeModuleOptions), options?.name);
  }

  static forRootAsync({ name, ...options }: SumeModuleAsyncOptions): DynamicModule {
    return assemble(SumeReceiverModule.registerAsync(options), name);
  }
}

function assemble(configured: DynamicModule, name: string | undefined): DynamicModule {
  const token = getSumeReceiverToken(name ?? DEFAULT_NAME);
  const holder: DynamicModule = {
    ...configured,
    global: true,
    providers: [
      ...(configured.providers ?? []),
      {
        provide: token,
        inject: [MODULE_OPTIONS_TOKEN],
        useFactory: (options: SumeModuleOptions) => createSumeReceiver(options, name),
      },
      {
        provide: SumeReceiver,
        inject: [token, { token: getSumeReceiverToken(DEFAULT_NAME), optional: true }, ModulesContainer],
        useFactory: (own: SumeReceiver, unnamed: SumeReceiver | undefined, modules: ModulesContainer) =>
          unnamed ?? (countReceivers(modules) === 1 ? own : ambiguousReceiver()),
      },
    ],
    exports: [token, SumeReceiver],
  };
  const lifecycle = {
    provide: SumeLifecycle,
    inject: [token, DiscoveryService, HttpAdapterHost, LazyModuleLoader],
    useFactory: (receiver: SumeReceiver, ...nest: [DiscoveryService, HttpAdapterHost, LazyModuleLoader]) =>
      new SumeLifecycle(receiver, name ?? DEFAULT_NAME, ...nest),
  };
  return { module: SumeModule, imports: [holder, DiscoveryModule], providers: [lifecycle] };
}

const countReceivers = (modules: ModulesContainer): number =>
  [...modules.values()].filter(({ metatype }) => metatype === SumeReceiverModule).length;
