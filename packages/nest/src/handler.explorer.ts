import { ContextIdFactory, type DiscoveryService, ModuleRef } from '@nestjs/core';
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

/** Every `@SumeHandler` method of the app's providers and controllers. Calls go past guards, pipes and filters. */
export function findHandlers(discovery: DiscoveryService): FoundHandler[] {
  const seen = new Set<unknown>();
  return [...discovery.getProviders(), ...discovery.getControllers()].flatMap((wrapper) => {
    const isScoped = wrapper.isTransient || !wrapper.isDependencyTreeStatic();
    // A scoped factory has made nothing yet, so only a class given as its token can show its methods.
    const target = wrapper.instance ?? (wrapper.token as { prototype?: object }).prototype;
    if (wrapper.isAlias || typeof target !== 'object' || seen.has(target)) return [];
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
