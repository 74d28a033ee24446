import { type HandlerKey, SumeError, type SumeEvent } from '@org/sume-core';

export interface Declaration {
  key: HandlerKey;
  /** The receiver. */
  name: string | undefined;
  method: string | symbol;
}

// Kept by prototype, not on the method, so that another decorator may wrap the method.
const declared = new WeakMap<object, Declaration[]>();

/** Makes a method of a provider or controller the handler for `key`. With several receivers, `name` picks one. */
export function SumeHandler<K extends HandlerKey>(key: K, { name }: { name?: string } = {}) {
  return <Method extends (event: SumeEvent<K>, ctx: never) => unknown>(
    prototype: object,
    method: string | symbol,
    _descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    if (typeof prototype === 'function') {
      const message = `${prototype.name}.${String(method)} is static. Put @SumeHandler on an instance method.`;
      throw new SumeError('handler_invalid', message);
    }
    declared.set(prototype, [...(declared.get(prototype) ?? []), { key, name, method }]);
  };
}

/** What an object's classes declare. A method that is decorated again drops what it inherited. */
export function declarationsOf(target: object | null): Declaration[] {
  if (target === null) return [];
  const own = declared.get(target) ?? [];
  const inherited = declarationsOf(Object.getPrototypeOf(target));
  return [...own, ...inherited.filter(({ method }) => !own.some((each) => each.method === method))];
}
