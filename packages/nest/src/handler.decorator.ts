import { type HandlerKey, SumeError, type SumeEvent } from '@org/sume-core';

export interface SumeHandlerOptions {
  /** Needed when several methods handle one key. Finished handlers are recorded by it, so keep it stable. */
  id?: string | undefined;
  /** With several receivers, the one whose events it handles. */
  name?: string | undefined;
}

export interface Declaration extends SumeHandlerOptions {
  key: HandlerKey;
  method: string | symbol;
}

// Kept by prototype, not on the method, so that another decorator may wrap the method.
const declared = new WeakMap<object, Declaration[]>();

/** Makes a method of a provider or controller a handler for `key`. */
export function SumeHandler<K extends HandlerKey>(key: K, { id, name }: SumeHandlerOptions = {}) {
  return <Method extends (event: SumeEvent<K>, ctx: never) => unknown>(
    prototype: object,
    method: string | symbol,
    _descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    if (typeof prototype === 'function') {
      const message = `${prototype.name}.${String(method)} is static. Put @SumeHandler on an instance method.`;
      throw new SumeError('handler_invalid', message);
    }
    declared.set(prototype, [...(declared.get(prototype) ?? []), { key, id, name, method }]);
  };
}

/** What an object's classes declare. A method that is decorated again drops what it inherited. */
export function declarationsOf(target: object | null): Declaration[] {
  if (target === null) return [];
  const own = declared.get(target) ?? [];
  const inherited = declarationsOf(Object.getPrototypeOf(target));
  return [...own, ...inherited.filter(({ method }) => !own.some((each) => each.method === method))];
}
