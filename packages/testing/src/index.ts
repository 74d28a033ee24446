export { artifact, jobCanceled, jobCompleted, jobFailed, runCompleted, runFailed } from './builders.js';
export { storeConformance } from './conformance/index.js';
export type { FakeAttempt } from './fake-sume/courier.js';
export { type FakeSume, type FakeSumeOptions, startFakeSume } from './fake-sume/index.js';
export type { FakeRefusal } from './fake-sume/submissions.js';
export { type TestContextOptions, testContext, testEvent } from './handler-arguments.js';
export { memoryStore } from './memory-store/index.js';
export { type SignedRequest, signedRequest } from './signed-request.js';
