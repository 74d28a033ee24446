import { Inject, type OnModuleDestroy } from '@nestjs/common';
import { SumeError } from '@org/sume-core';
import { Receiver } from '@org/sume-core/adapter';
import { throughNest } from './sume.logger.js';
import type { SumeModuleOptions } from './sume.module-definition.js';

export const DEFAULT_NAME = 'default';

/** The receiver, as a provider. Inject it anywhere; with several, it is the one without a `name`. */
export class SumeReceiver extends Receiver implements OnModuleDestroy {
  /** Nest 10 destroys the deepest modules first, so there this runs before `SumeModule`'s own hook. */
  onModuleDestroy(): Promise<void> {
    return this.stop();
  }
}

/** The injection token of the receiver that has this `name`. */
export const getSumeReceiverToken = (name: string): string => `SumeReceiver:${name}`;

/** Injects the receiver that has this `name`. */
export const InjectSumeReceiver = (name: string): PropertyDecorator & ParameterDecorator =>
  Inject(getSumeReceiverToken(name));

/** `name` is the one given beside the options, where Nest can know it before a factory has run. */
export function createSumeReceiver(options: SumeModuleOptions, name: string | undefined): SumeReceiver {
  if (name !== undefined && (options?.name ?? name) !== name) {
    throw new SumeError(
      'option_invalid',
      `SumeModule.forRootAsync has the \`name\` ${JSON.stringify(name)}, and its factory returns another. Keep only the first.`,
    );
  }
  const logger = options?.logger ?? throughNest;
  return new SumeReceiver({ ...options, name: name ?? options?.name, logger });
}

/**
 * Stands in for `SumeReceiver` when every receiver has a name. Nest builds a provider whether or not
 * anything injects it, so this throws only when it is used. Picking one would send work to the wrong workspace.
 */
export function ambiguousReceiver(): object {
  const refuse = () => {
    throw new SumeError(
      'option_invalid',
      'Every Sume receiver has a `name`, so SumeReceiver is ambiguous. Use @InjectSumeReceiver(name).',
    );
  };
  const methods = Object.getOwnPropertyNames(Receiver.prototype).filter((key) => key !== 'constructor');
  const members = [...methods, 'inbox', 'receive', 'fetch', 'node'];
  return Object.defineProperties({}, Object.fromEntries(members.map((key) => [key, { get: refuse }])));
}
