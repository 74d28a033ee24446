export type { ClientOptions } from './api/api.js';
export {
  type CallOptions,
  createClient,
  type JobPage,
  type JobQuery,
  type RunKind,
  type SumeClient,
} from './api/client.js';
export { SumeApiError } from './api/errors.js';
export { type ArtifactSource, saveArtifact } from './artifacts/save.js';
export { PermanentError, RetryAfterError, SumeError, type SumeErrorCode } from './errors.js';
export type {
  DeadLetter,
  Handler,
  HandlerContext,
  Handlers,
  Json,
  Meta,
  OnDead,
  Register,
  RegisteredStore,
  StepOptions,
  TxOf,
} from './handlers/types.js';
export type { Health } from './health/monitor.js';
export type { Problem, ProblemCode } from './health/problems.js';
export type { RefusalCount } from './health/refusals.js';
export type { BulkAction, BulkQuery, BulkStep } from './inbox/bulk.js';
export type { FailedAttempt, FinishedStep, InboxEntry, InboxItem } from './inbox/entry.js';
export {
  type Activity,
  type Backlog,
  type Inbox,
  type InboxStats,
  type OpenedInbox,
  type OpenInboxOptions,
  openInbox,
} from './inbox/inbox.js';
export type { InboxPage, InboxQuery, SearchVerdict } from './inbox/list.js';
export type { Moment } from './inbox/timeline.js';
export type { Delivery } from './intake/intake.js';
export type { NodeRequest, NodeResponse } from './intake/node.js';
export type { Reply } from './intake/replies.js';
export type { Clock, ReceiverOptions, RetryOptions, WorkerOptions } from './options.js';
export type { Family } from './protocol/classify.js';
export { type DeliveryStanding, describeDelivery } from './protocol/delivery.js';
export type {
  Artifact,
  Job,
  JobEnvelope,
  JobError,
  JsonObject,
  RunEnvelope,
  RunReceipt,
  WebhookDelivery,
} from './protocol/envelope.js';
export {
  type EventSource,
  type EventType,
  type HandlerKey,
  parseEvent,
  type SumeEvent,
} from './protocol/event.js';
export type { HeaderSource } from './protocol/headers.js';
export { type OutageForecast, type OutageOptions, type OutagePlan, planOutage } from './protocol/outage.js';
export {
  type DeliveryFamily,
  type RetrySchedule,
  retrySchedule,
  type ScheduledAttempt,
  type ScheduleOptions,
} from './protocol/schedule.js';
export {
  type Secret,
  sign,
  type Verification,
  type VerificationFailure,
  type VerifyOptions,
  verifySignature,
} from './protocol/signature.js';
export { checkWebhookUrl, type UrlCheck } from './protocol/webhook-url.js';
export { createReceiver, type DrainReport, type ExpectArguments, type Receiver } from './receiver.js';
export { type ReconcileOnceOptions, reconcileOnce } from './reconcile/once.js';
export type { ReconcileReport } from './reconcile/poller.js';
export type { DiscoverOptions, ReconcileOptions } from './reconcile/settings.js';
export type { Store } from './store/contract.js';
export type { Kind, State } from './store/rows.js';
export type { MetaOption, SubmitOptions } from './submit/submit-job.js';
export type { HandlerLog, Logger } from './support/log.js';
