import type { Inbox, InboxEntry, Moment } from '@org/sume-core';
import { artifactLinks, meaningOf, namesOf, whyNoBody } from '@org/sume-core/adapter';
import { note, print } from '../output/print.js';
import { stateCell } from '../output/states.js';
import { type Cell, jsonText, neutral, table, timeText } from '../output/text.js';
import { find } from './inbox-query.js';

function describe(entry: InboxEntry, timeline: Moment[]): string {
  const { time, attempt } = namesOf(entry);
  const fields: [string, Cell][] = [
    ['Key', entry.key],
    ['State', stateCell(entry.state)],
    ['Meaning', meaningOf(entry)],
    ['Type', entry.type],
    ['Source', entry.source],
    ['Endpoint', entry.request?.endpoint ?? null],
    ['Linked to', entry.linkedKey],
    [`${attempt}s`, entry.attempts],
    [time, timeText(entry.receivedAt)],
    [`Next ${attempt.toLowerCase()}`, timeText(entry.nextAttemptAt)],
    ['Last error', entry.state === 'done' ? null : entry.lastError],
    ['Meta', JSON.stringify(entry.meta) ?? null],
    ...artifactLinks(entry).map(({ label, url }): [string, Cell] => ['Artifact', `${url} (${label})`]),
  ];
  const moments = timeline.map(({ at, text, error }) => [timeText(at), error ? `${text}: ${error}` : text]);
  const body = entry.event?.body ?? entry.request?.body;
  return [
    table(
      [],
      fields.filter(([, value]) => value !== null),
    ),
    table(['TIME', 'WHAT HAPPENED'], moments),
    body ? jsonText(body) : whyNoBody(entry),
  ].join('\n\n');
}

function absent(message: string): void {
  note(message);
  process.exitCode = 1;
}

/** An event whose ending cannot be read has a suffix after its id, so only a search finds it. */
async function findUnreadable(inbox: Inbox, id: string) {
  const { items } = await inbox.list({ search: `:${id}~` });
  return items.find(({ key }) => key.replace(/^\w+:|~\w{8}$/g, '') === id);
}

export async function show(inbox: Inbox, name: string, flags: { raw?: true }): Promise<void> {
  const item = (await find(inbox, name)) ?? (await findUnreadable(inbox, name));
  const entry = item && (await inbox.get(item.key));
  if (!entry) return absent(`${name} is not in the inbox named "${inbox.name}".`);
  const { rawBody, ...fields } = entry;
  if (flags.raw) {
    if (!rawBody) return absent(entry.request ? 'No event has arrived.' : whyNoBody(entry));
    process.stdout.write(process.stdout.isTTY ? `${neutral(Buffer.from(rawBody).toString())}\n` : rawBody);
    return;
  }
  const timeline = await inbox.timeline(entry);
  try {
    print({ ...fields, timeline }, () => describe(entry, timeline));
  } catch (error) {
    throw error instanceof RangeError
      ? new Error('The body is nested too deeply to format. Use --raw.')
      : error;
  }
}
