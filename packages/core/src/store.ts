// What a store needs: the contract, and the few rules that all stores share.
export * from './store/contract.js';
export * from './store/rows.js';
export * from './store/shared.js';
export * from './store/writes.js';
export { invalidOption, knownOptions } from './support/check.js';
