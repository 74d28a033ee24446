import type { Receiver } from '@org/sume-core';
import { toDelivery } from '@org/sume-core/adapter';
import type { FastifyPluginAsync, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';

/** Answers at the prefix that it is registered under, with or without a trailing slash. */
export function webhookRoute(receiver: Receiver): FastifyPluginAsync {
  function answer(request: FastifyRequest, response: FastifyReply): void {
    receiver.receive(toDelivery(request.raw)).then((reply) => {
      response.code(reply.status).headers(reply.headers).send(reply.body);
    });
  }

  return async (scope) => {
    scope.all('/', {
      // This hook runs before the app's parsers, its `bodyLimit` and the content-type check.
      onRequest: answer,
      handler: answer,
      config: { sumeWebhook: true },
      schema: { hide: true } as FastifySchema,
    });
  };
}
