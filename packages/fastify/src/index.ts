export * from '@org/sume-core';
export { default, type SumeOptions } from './plugin.js';
