import { getReceiver } from '../../lib/receiver';

/** Call this every minute, so that a failed handler is retried without waiting for the next delivery. */
export async function GET(request: Request): Promise<Response> {
  const secret = process.env.CRON_SECRET;
  if (!secret || request.headers.get('authorization') !== `Bearer ${secret}`) {
    return new Response(null, { status: 401 });
  }
  return Response.json(await getReceiver().drain());
}
