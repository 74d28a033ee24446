import { type ConfigurableModuleAsyncOptions, ConfigurableModuleBuilder } from '@nestjs/common';
import type { ReceiverOptions, RegisteredStore, Store } from '@org/sume-core';

export type SumeModuleOptions<S extends Store = RegisteredStore> = ReceiverOptions<S>;

export interface SumeModuleAsyncOptions extends ConfigurableModuleAsyncOptions<SumeModuleOptions> {
  /** With several receivers, give each one's name here: its injection token is made before the factory runs. */
  name?: string | undefined;
}

export const { ConfigurableModuleClass, MODULE_OPTIONS_TOKEN } =
  new ConfigurableModuleBuilder<SumeModuleOptions>().build();
