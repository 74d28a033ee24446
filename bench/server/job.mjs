export const ENDPOINT = '/v1/image-router/generate';
export const INPUT = { model: 'image-model', prompt: 'A red bicycle against a white wall, in morning light' };
export const INSERT = 'INSERT INTO ledger (item) VALUES ($1)';

export const webhookUrl = ({ port }) => `http://127.0.0.1:${port}/webhooks/sume`;

/** How a peer submits. The order is in the webhook's URL, which spares it a table of jobs and orders. */
export async function submitByHand(config, order) {
  const response = await fetch(config.sumeUrl + ENDPOINT, {
    method: 'POST',
    headers: { authorization: 'Bearer bench', 'content-type': 'application/json', 'idempotency-key': order },
    body: JSON.stringify({ ...INPUT, mode: 'webhook', webhook_url: `${webhookUrl(config)}?order=${order}` }),
  });
  if (!response.ok) throw new Error(`Sume answered ${response.status}.`);
  return (await response.json()).data.request_id;
}
