import { type Receiver, SumeError } from '@org/sume-core';
import type { FastifyInstance } from 'fastify';

// Keyed by the server, which every scope of an app shares.
const byApp = new WeakMap<object, Map<string, Receiver>>();

export function receiversOf({ server }: FastifyInstance): Map<string, Receiver> {
  const receivers = byApp.get(server) ?? new Map<string, Receiver>();
  byApp.set(server, receivers);
  return receivers;
}

/** Adds a receiver to `fastify.sumeReceiver(name)`. The first, or the one named `default`, is `fastify.sume`. */
export function addReceiver(fastify: FastifyInstance, receiver: Receiver): void {
  const receivers = receiversOf(fastify);
  if (receivers.has(receiver.name)) {
    throw new SumeError(
      'option_invalid',
      `Two Sume receivers are named "${receiver.name}". Give each its own \`name\` and \`path\`.`,
    );
  }
  receivers.set(receiver.name, receiver);

  if (Object.hasOwn(fastify, 'sume')) {
    if (receiver.name === 'default') fastify.sume = receiver;
    return;
  }
  fastify.decorate('sume', receiver);
  fastify.decorate('sumeReceiver', (name: string) => {
    const found = receivers.get(name);
    if (found) return found;
    const names = [...receivers.keys()].join(', ');
    throw new SumeError(
      'option_invalid',
      `No Sume receiver is named ${JSON.stringify(name)}. Registered: ${names}.`,
    );
  });
}
