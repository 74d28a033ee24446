import { ContextIdFactory, type DiscoveryService, type LazyModuleLoader, ModuleRef } from '@nestjs/core';
import type { Handler, SumeEvent } from '@org/sume-core';
import { type Declaration, declarationsOf } from './handler.decorator.js';

type Wrapper = ReturnType<DiscoveryService['getProviders']>[number];
type Instance = Record<string | symbol, Handler>;

export interface FoundHandler extends Declaration {
  /** The class, method and module, for errors. */
  origin: string;
  handler: Handler;
}

/** A scoped provider is built afresh for each attempt, with the event as its `REQUEST`. */
function resolveFor(wrapper: Wrapper, event: SumeEvent): Promise<Instance> {
  const moduleRef = wrapper.host?.providers.get(ModuleRef)?.instance as ModuleRef;
  const contextId = ContextIdFactory.create();
  moduleRef.registerRequestByContextId(event, contextId);
  return moduleRef.resolve(wrapper.token, contextId);
}

/**
 * The `@SumeHandler` methods of the modules and instances that are not yet in `seen`, to which it adds
 * them. Guards, pipes and filters do not apply to their calls.
 */
export function findNewHandlers(discovery: DiscoveryService, seen: Set<unknown>): FoundHandler[] {
  // Nest 10 builds a lazy module's providers again each time that it is loaded.
  const wrappers = [...discovery.getProviders(), ...discovery.getControllers()].filter(
    ({ host }) => !seen.has(host?.token),
  );
  for (const { host } of wrappers) seen.add(host?.token);
  return wrappers.flatMap((wrapper) => {
    const isScoped = wrapper.isTransient || !wrapper.isDependencyTreeStatic();
    // A scoped factory has made nothing yet, so only a class given as its token can show its methods.
    const target = wrapper.instance ?? (wrapper.token as { prototype?: object }).prototype;
    if (wrapper.isAlias || typeof target !== 'object' || target === null || seen.has(target)) return [];
    seen.add(target);
    return declarationsOf(target).map((declaration) => ({
      ...declaration,
      origin: `${target.constructor.name}.${String(declaration.method)} in ${wrapper.host?.name}`,
      handler: async (event, ctx) => {
        const instance: Instance = isScoped ? await resolveFor(wrapper, event) : wrapper.instance;
        return (instance[declaration.method] as Handler).call(instance, event, ctx);
      },
    }));
  });
}

/** Nest runs no lifecycle hook for a lazy module, so the loader is wrapped. `load` rejects if `then` throws. */
export function afterLazyLoads(loader: LazyModuleLoader, then: () => void): void {
  const load = loader.load.bind(loader);
  let loading = 0;
  loader.load = async (...args) => {
    loading += 1;
    try {
      return await load(...args);
    } finally {
      loading -= 1;
      // The providers of a module that is still loading can be discovered before they are built.
      if (loading === 0) then();
    }
  };
}
