import {
  createReceiver,
  type Receiver,
  type ReceiverOptions,
  type RegisteredStore,
  type Store,
} from '@org/sume-core';
import type { FastifyPluginAsync, FastifyRegisterOptions, RegisterOptions } from 'fastify';
import { fastifyPlugin } from 'fastify-plugin';
import { addReceiver, receiversOf } from './receivers.js';
import { webhookRoute } from './route.js';

export type SumeOptions<S extends Store = RegisteredStore> = ReceiverOptions<S> & RegisterOptions;

declare module 'fastify' {
  interface FastifyInstance {
    /** The receiver. With several, it is the one named `default`, else the first registered. */
    sume: Receiver;
    /** The receiver of that `name`. Throws if there is none. */
    sumeReceiver(name: string): Receiver;
  }

  interface FastifyContextConfig {
    /** True on the webhook route, so that an app-wide hook can let deliveries pass. */
    sumeWebhook?: boolean;
  }

  // Fastify's own overloads take the options' type from the plugin, which would lose the store's.
  interface FastifyRegister<T> {
    // biome-ignore lint/style/useShorthandFunctionType: only an interface merges
    <S extends Store>(
      plugin: FastifyPluginAsync<SumeOptions>,
      options: FastifyRegisterOptions<SumeOptions<S>>,
    ): T;
  }
}

const sume: FastifyPluginAsync<SumeOptions> = async (fastify, given) => {
  const { prefix, logLevel, logSerializers, ...options } = given;
  // With logging off, Fastify's logger has no level and drops everything. Core then uses the console.
  const logger = options.logger ?? (fastify.log.level ? fastify.log : undefined);
  const receiver = createReceiver({ ...options, logger });
  addReceiver(fastify, receiver);

  if (receiver.takesWebhooks) {
    // `fastify-plugin` drops these three, so they go to a scope of the route's own.
    fastify.register(
      async (scope) => {
        scope.register(webhookRoute(receiver), { prefix: receiver.path });
      },
      { prefix, logLevel, logSerializers },
    );
  }

  const stop = async () => {
    await Promise.all(Array.from(receiversOf(fastify).values(), (each) => each.stop()));
  };
  // For an app that is closed before it was ready.
  fastify.addHook('onClose', () => receiver.stop());
  fastify.addHook('onReady', async () => {
    // The last `onClose` hook added runs first: before the server closes, and before the app's database
    // does. `preClose` would be cut off by `pluginTimeout`, which is shorter than the grace period.
    fastify.addHook('onClose', stop);
    await receiver.start();
  });
};

const plugin: FastifyPluginAsync<SumeOptions> = fastifyPlugin(sume, {
  name: '@org/sume-fastify',
  fastify: '5.x',
});

export default plugin;
