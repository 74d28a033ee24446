// What a framework adapter or a tool needs beyond the main entry.
export { createContext } from './handlers/call.js';
export { type ArtifactLink, artifactLinks } from './inbox/artifact-links.js';
export { ACTIONABLE } from './inbox/bulk.js';
export { ERASE_EFFECT, meaningOf, namesOf, whyNoBody } from './inbox/words.js';
export { type NodeRequest, type NodeResponse, sendReply, toDelivery } from './intake/node.js';
export { matchesPath, normalizePath } from './intake/path.js';
export { mountPath } from './mount.js';
export { EVENT_TYPES } from './protocol/event.js';
export { findSecretMistake, SIGNATURE_HEADER, TIMESTAMP_HEADER } from './protocol/signature.js';
export { findUrlProblem } from './protocol/webhook-url.js';
export { Receiver } from './receiver.js';
export { errorText } from './support/error-text.js';
