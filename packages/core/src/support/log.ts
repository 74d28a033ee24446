import { detached } from './detached.js';
import { errorText, stackOf } from './error-text.js';

/** The part of pino's interface that is used. */
export interface Logger {
  info(fields: object, message: string): unknown;
  warn(fields: object, message: string): unknown;
  error(fields: object, message: string): unknown;
}

type Level = keyof Logger;

/** `ctx.log`. Each method takes a message, or fields and a message. */
export type HandlerLog = Record<Level, (fieldsOrMessage: object | string, message?: string) => void>;

const QUIET_MS = 10_000;

const toConsole = (level: Level) => (fields: object, message: string) =>
  console[level]('[sume] %s %s', message, JSON.stringify(fields));

export const consoleLogger: Logger = {
  info: toConsole('info'),
  warn: toConsole('warn'),
  error: toConsole('error'),
};

/** Messages are fixed text; whatever came from outside goes in `fields`, which loggers escape. */
export class Log {
  readonly #logger: Logger;
  readonly #receiver: string;
  readonly #recent = new Map<string, { until: number; suppressed: number }>();

  constructor(logger: Logger, receiver: string) {
    this.#logger = logger;
    this.#receiver = receiver;
  }

  write(level: Level, code: string, message: string, fields?: object): void {
    detached(() => this.#emit(level, { code, ...fields }, message));
  }

  /** A logger for the app's handler, which adds `fields` to every line. */
  child(fields: object): HandlerLog {
    const at = (level: Level) => (first: object | string, message?: string) => {
      if (typeof first === 'string') return this.#emit(level, fields, first);
      // A spread would lose an error's message, which is not enumerable.
      const own = first instanceof Error ? { error: errorText(first), stack: stackOf(first) } : first;
      this.#emit(level, { ...own, ...fields }, message ?? '');
    };
    return { info: at('info'), warn: at('warn'), error: at('error') };
  }

  /** One line per code in ten seconds, so that unwanted traffic or an outage cannot flood the log. */
  limited(level: Level, code: string, message: string, fields?: object): void {
    const now = performance.now();
    const recent = this.#recent.get(code);
    if (recent && now < recent.until) {
      recent.suppressed += 1;
      return;
    }
    this.#recent.set(code, { until: now + QUIET_MS, suppressed: 0 });
    this.write(
      level,
      code,
      message,
      recent?.suppressed ? { ...fields, suppressed: recent.suppressed } : fields,
    );
  }

  #emit(level: Level, fields: object, message: string): void {
    // A broken logger must not fail a delivery, and there is nowhere left to report it.
    try {
      const written = this.#logger[level]({ receiver: this.#receiver, ...fields }, message);
      if (written instanceof Promise) written.catch(() => {});
    } catch {}
  }
}
