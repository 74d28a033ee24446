import { SumeError } from '../errors.js';
import { parseStepResult } from '../store/history.js';
import { isRecord, MAX_JSON_BYTES, toJson } from '../support/check.js';
import { type Records, STEP_PREFIX } from './records.js';

export const STEP_NAME_RULE = '1 to 200 characters with no control character';

export const isStepName = (name: unknown): name is string =>
  typeof name === 'string' && /^[^\p{Cc}\p{Cs}]{1,200}$/u.test(name);

/** The handler that asks for a step. */
export interface Caller {
  readonly name: string | null;
  /** Records an error that no retry can fix, and returns it. */
  failPermanently(error: SumeError): SumeError;
}

interface Use {
  caller: Caller;
  state: 'running' | 'failed' | 'finished';
}

/** The transactions in which a step is running. Two at once would mix their records and writes. */
const busyTransactions = new WeakSet<object>();

const misuse = (caller: Caller, message: string) =>
  caller.failPermanently(new SumeError('step_invalid', message));

/** A `StepResult` as text, without parsing the value again. */
function toStepResult(value: string | undefined, handler: string | null): string | null {
  const fields = [value && `"value":${value}`, handler && `"handler":${JSON.stringify(handler)}`].filter(
    Boolean,
  );
  return fields.length > 0 ? `{${fields.join()}}` : null;
}

/** `ctx.step`, for all the handlers of one attempt. */
export class Steps {
  readonly #records: Records;
  readonly #handlers: readonly (string | null)[];
  readonly #uses = new Map<string, Use>();

  /** `handlers` are the names of the key's handlers, whether or not they have finished. */
  constructor(records: Records, handlers: readonly (string | null)[] = []) {
    this.#handlers = handlers;
    this.#records = records;
  }

  async run(
    caller: Caller,
    name: string,
    fn: () => unknown,
    options: { tx?: unknown } = {},
  ): Promise<unknown> {
    if (!isStepName(name)) throw misuse(caller, `A step's name must be a string of ${STEP_NAME_RULE}.`);
    const step = `The step ${JSON.stringify(name)}`;
    if (typeof fn !== 'function')
      throw misuse(caller, `${step} needs a function, as in \`ctx.step(name, () => work())\`.`);
    if (!isRecord(options) || Object.keys(options).some((key) => key !== 'tx'))
      throw misuse(caller, `${step} takes only \`{ tx }\` as its options.`);
    const usedTwice = () =>
      misuse(caller, `${step} was used twice in one attempt. Give each step a name of its own.`);
    const earlier = this.#uses.get(name);
    if (earlier && (earlier.caller !== caller || earlier.state === 'running')) throw usedTwice();

    const use: Use = { caller, state: 'running' };
    this.#uses.set(name, use);
    let result: string | null = null;
    let unstorable: SumeError | undefined;
    const call = async () => {
      const json = toJson(await fn());
      if (json.problem) {
        const message = `${step} finished and will not run again, but its result ${json.problem}. Return JSON of up to ${MAX_JSON_BYTES / 1024} kB. On a retry it resolves to undefined.`;
        unstorable = misuse(caller, message);
      }
      result = toStepResult(json.text, caller.name);
      return result;
    };
    try {
      const found = await ('tx' in options
        ? this.#runInTx(options.tx, caller, name, call)
        : this.#runWithoutTx(name, call));
      // An earlier use whose record is gone was rolled back.
      if (found && earlier?.state === 'finished') throw usedTwice();
      const { value, handler } = parseStepResult(found ? found.result : result);
      if (handler !== undefined && handler !== caller.name && this.#handlers.includes(handler)) {
        throw misuse(
          caller,
          `${step} was already used by the handler ${JSON.stringify(handler)}. Give each step a name of its own.`,
        );
      }
      use.state = 'finished';
      // A throw would roll the app's transaction back, and the record with it.
      if (unstorable && !('tx' in options)) throw unstorable;
      return value;
    } finally {
      if (use.state === 'running') use.state = 'failed';
    }
  }

  async #runWithoutTx(name: string, call: () => Promise<string | null>) {
    const record = STEP_PREFIX + name;
    return (await this.#records.read(record)) ?? this.#records.write(record, await call());
  }

  async #runInTx(tx: unknown, caller: Caller, name: string, call: () => Promise<string | null>) {
    const key = Object(tx);
    if (busyTransactions.has(key)) {
      const message = `The step ${JSON.stringify(name)} overlaps another on the same \`tx\`. Await each step before the next.`;
      throw misuse(caller, message);
    }
    busyTransactions.add(key);
    try {
      return await this.#records.writeIn(tx, STEP_PREFIX + name, call);
    } finally {
      busyTransactions.delete(key);
    }
  }
}
