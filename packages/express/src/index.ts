export * from '@org/sume-core';
export { sumeWebhooks } from './middleware.js';
