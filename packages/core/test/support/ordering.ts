import { expect } from 'vitest';
import { setUp } from './rig.ts';

export const IMAGES = '/v1/image-router/generate';

export const isSend = ({ method }) => method === 'POST';

/** A started receiver that submits jobs, takes their webhooks and retries quickly. */
export async function setUpOrders(kind = 'memory', options = {}, sumeOptions = {}) {
  const rig = await setUp(kind, {}, { webhookUrl: undefined, ...sumeOptions });
  const { sume, webhookUrl } = rig;
  const defaults = { webhookUrl, worker: {}, retry: { attempts: 4, baseMs: 5 } };
  const replica = ({ reconcile, ...more } = {}) =>
    rig.replica({
      ...defaults,
      reconcile: reconcile !== false && { firstPollMs: 60_000, ...reconcile },
      ...more,
    });
  const receiver = replica(options);
  rig.connect(receiver);
  const order = (idempotencyKey, input = { prompt: 'a kite' }) =>
    receiver.submitJob(IMAGES, { input, idempotencyKey, meta: { order: idempotencyKey } });
  const reaches = (key, fields) => expect.poll(() => receiver.inbox.get(key)).toMatchObject(fields);
  /** Waits until Sume has accepted a submission, and returns its job's id. */
  async function accepted(key) {
    await reaches(key, { state: 'done' });
    return (await receiver.inbox.get(key)).linkedKey.slice('job:'.length);
  }
  /** The next send reaches Sume, and its reply is lost. Later sends get `later`'s answer, if it gives one. */
  function loseReply(later = () => undefined) {
    const lost = {};
    sume.intercept(async (request, next) => {
      if (!isSend(request) || 'id' in lost) return later(request);
      lost.id = undefined;
      const { data, error } = await (await next()).json();
      lost.id = data?.request_id ?? error.details?.job?.id;
      return Response.error();
    });
    return lost;
  }
  const sends = () => sume.requests.filter(isSend).length;
  return { ...rig, replica, receiver, order, reaches, accepted, loseReply, sends };
}
