import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { outboundProxyOf } from './settings';
import { withStore } from './with-store';

/** Reads the key without showing it. It is never an argument, where other users could see it. */
async function askForKey(): Promise<string> {
  if (process.stdin.isTTY) process.stderr.write('API key, as <secret>/<id>: ');
  const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: silence, terminal: process.stdin.isTTY });
  try {
    for await (const line of reader) return line;
    throw new Error('Set MERLON_LINK_TOKEN to the API key, or type it at the prompt.');
  } finally {
    reader.close();
    if (process.stdin.isTTY) process.stderr.write('\n');
  }
}

export async function link(options: {
  data: string;
  org: string;
  url: string;
  name?: string;
}): Promise<void> {
  const { data, org, url, name } = options;
  const token = (process.env.MERLON_LINK_TOKEN ?? (await askForKey())).trim();
  const { missing, unchecked } = await withStore(
    data,
    (operations) => operations.link({ org, url, name, token }),
    { outboundProxy: outboundProxyOf() },
  );
  console.log(`Linked ${org}.`);
  if (missing.length > 0)
    console.log(`The key lacks these rights, so those parts will not work: ${missing.join(', ')}.`);
  console.log(`Merlon also uses these rights, which it could not try: ${unchecked.join(', ')}.`);
}
