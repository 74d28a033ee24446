import { after } from 'next/server';
import { getReceiver } from '../../../lib/receiver';

export async function POST(request: Request): Promise<Response> {
  const response = await getReceiver().fetch(request);
  if (response.ok) after(() => getReceiver().drain());
  return response;
}
