export * from '@org/sume-core';
export { SumeHandler, type SumeHandlerOptions } from './handler.decorator.js';
export { SumeModule } from './sume.module.js';
export type { SumeModuleAsyncOptions, SumeModuleOptions } from './sume.module-definition.js';
export { getSumeReceiverToken, InjectSumeReceiver, SumeReceiver } from './sume.receiver.js';
