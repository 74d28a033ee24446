import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

// Unpacked where it finds the drivers. It is renamed into place, since several processes do this at once.
const folder = new URL('../../node_modules/.cache/', import.meta.url);
const [part, file] = [`sume-0.1.${process.pid}`, 'sume-0.1.mjs'].map((name) => new URL(name, folder));
mkdirSync(folder, { recursive: true });
writeFileSync(part, gunzipSync(readFileSync(new URL('0.1.mjs.gz', import.meta.url))));
renameSync(part, file);

const released = await import(file.href);

export const { createReceiver } = released;

export const openStore = ({ kind, location }) => released[`${kind}Store`](location);
