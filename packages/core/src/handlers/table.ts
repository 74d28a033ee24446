import { SumeError } from '../errors.js';
import { EVENT_TYPES } from '../protocol/event.js';
import { isRecord } from '../support/check.js';
import { isStepName, STEP_NAME_RULE } from './steps.js';
import type { Handler } from './types.js';

const KEYS: readonly string[] = [...EVENT_TYPES, 'job', 'run', 'other', 'fallback'];

interface NamedHandler {
  /** Null for a key's only function. */
  name: string | null;
  handler: Handler;
}

/** Gives each event type its handlers: those of the most specific key. */
export class HandlerTable {
  /** The event types that have a handler. */
  types: string[] = [];
  readonly #byKey = new Map<string, NamedHandler[]>();

  addAll(handlers: object): void {
    for (const [key, given] of Object.entries(handlers)) {
      const named = isRecord(given) ? Object.entries(given) : [];
      if (named.length === 0) this.add(key, given);
      for (const [name, handler] of named) this.add(key, handler, name);
    }
  }

  add(key: string, handler: unknown, name: string | null = null): void {
    const refuse = (problem: string) => new SumeError('handler_invalid', `${JSON.stringify(key)} ${problem}`);
    const others = this.#byKey.get(key) ?? [];
    if (!KEYS.includes(key)) throw refuse(`is not a key of \`handlers\`. Use one of: ${KEYS.join(', ')}.`);
    if (typeof handler !== 'function')
      throw refuse('in `handlers` must be a function, or an object of named functions.');
    if (name !== null && !isStepName(name))
      throw refuse(`has a handler whose name is not ${STEP_NAME_RULE}.`);
    if (others.some((other) => name === null || other.name === null || other.name === name))
      throw refuse('has two handlers. Give each a name of its own.');
    this.#byKey.set(key, [...others, { name, handler: handler as Handler }]);
    this.types = EVENT_TYPES.filter((type) => this.#keyFor(type));
  }

  find(type: string): NamedHandler[] | undefined {
    return this.#byKey.get(this.#keyFor(type) ?? '');
  }

  /** For each type that has handlers, their key and names. */
  describe(): Record<string, string> {
    const describeType = (type: string) => {
      const names = this.find(type)?.flatMap(({ name }) => name ?? []) ?? [];
      return `${this.#keyFor(type)}${names.length > 0 ? ` (${names.join(', ')})` : ''}`;
    };
    return Object.fromEntries(this.types.map((type) => [type, describeType(type)]));
  }

  #keyFor(type: string): string | undefined {
    return [type, type.slice(0, type.indexOf('.')), 'fallback'].find((key) => this.#byKey.has(key));
  }
}
