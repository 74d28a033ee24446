import { inspect } from 'node:util';
import { Logger as NestLogger } from '@nestjs/common';
import type { Logger } from '@org/sume-core';

/**
 * Nest's logger interface has no place for fields. A structured logger such as nestjs-pino copies the
 * properties of an object that it is given; every other logger turns this one into a line of text.
 */
class LogLine {
  readonly #message: string;
  readonly #fields: object;

  constructor(fields: object, message: string) {
    this.#message = message;
    this.#fields = fields;
    // pino reads the text from `msg`, and winston from `message`, which is hidden so that pino does not repeat it.
    Object.assign(this, fields, { msg: message });
    if (!('message' in fields)) Object.defineProperty(this, 'message', { value: message });
  }

  toString(): string {
    const fields = Object.fromEntries(
      Object.entries(this.#fields).filter(([, value]) => value !== undefined),
    );
    return `${this.#message} ${inspect(fields, { breakLength: Infinity, compact: true, depth: 5 })}`;
  }

  toJSON(): string {
    return this.toString();
  }

  [inspect.custom](): string {
    return this.toString();
  }
}

export const nestLogger = new NestLogger('Sume');

/** Sends the receiver's log to whichever logger the app has given Nest. */
export const throughNest: Logger = {
  info: (fields, message) => nestLogger.log(new LogLine(fields, message)),
  warn: (fields, message) => nestLogger.warn(new LogLine(fields, message)),
  error: (fields, message) => nestLogger.error(new LogLine(fields, message)),
};
