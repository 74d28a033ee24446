export { saveArtifact } from './artifacts/save.js';
export { PermanentError, RetryAfterError, SumeError, type SumeErrorCode } from './errors.js';
export type { InboxEntry, InboxItem } from './inbox/entry.js';
export type { Health } from './inbox/health.js';
export {
  type Activity,
  type Backlog,
  type Inbox,
  type InboxStats,
  type OpenedInbox,
  openInbox,
} from './inbox/inbox.js';
export type { InboxPage, InboxQuery } from './inbox/list.js';
export type { Delivery } from './intake/intake.js';
export type { Reply } from './intake/replies.js';
export type { ReceiverOptions, RetryOptions, WorkerOptions } from './options.js';
export { type DeliveryStanding, describeDelivery } from './protocol/delivery.js';
export type {
  Artifact,
  Job,
  JobEnvelope,
  JobError,
  RunEnvelope,
  RunReceipt,
  WebhookDelivery,
} from './protocol/envelope.js';
export { type EventType, type HandlerKey, parseEvent, type SumeEvent } from './protocol/event.js';
export { type OutageForecast, type OutagePlan, planOutage } from './protocol/outage.js';
export { type RetrySchedule, retrySchedule, type ScheduleOptions } from './protocol/schedule.js';
export { type Secret, sign, type Verification, verifySignature } from './protocol/signature.js';
export { checkWebhookUrl, type UrlCheck } from './protocol/webhook-url.js';
export { createReceiver, type DrainReport, type Receiver } from './receiver.js';
export { type ClientOptions, SumeApiError } from './reconcile/api.js';
export { createClient, type SumeClient } from './reconcile/client.js';
export { reconcileOnce } from './reconcile/once.js';
export type { ReconcileReport } from './reconcile/reconciler.js';
export type { DiscoverOptions, ReconcileOptions } from './reconcile/settings.js';
export type { DeadLetter } from './services.js';
export type { State, Store } from './store/contract.js';
export type { Logger } from './support/log.js';
export type { Handler, HandlerContext, Handlers } from './worker/handlers.js';
