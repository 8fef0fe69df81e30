/** Some services echo a request's headers, so the key's secret is struck from every answer. */

const WITHHELD = '[withheld]';

function secretOf(apiKey: string): string {
  return apiKey.slice(0, apiKey.lastIndexOf('/'));
}

export function withhold(bytes: Buffer, apiKey: string): Buffer {
  const secret = secretOf(apiKey);
  if (!bytes.includes(secret)) return bytes;
  // Latin-1 maps bytes to characters one for one, so a piece that ends inside a character is not damaged.
  return Buffer.from(bytes.toString('latin1').replaceAll(secret, WITHHELD), 'latin1');
}

/** Holds back the end of each piece, in case the secret lies across two. */
export async function* withholdFromStream(
  source: AsyncIterable<Uint8Array>,
  apiKey: string,
): AsyncGenerator<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  for await (const piece of source) {
    const clean = withhold(Buffer.concat([held, piece]), apiKey);
    const cut = Math.max(clean.length - secretOf(apiKey).length, 0);
    held = clean.subarray(cut);
    yield clean.subarray(0, cut);
  }
  yield held;
}
