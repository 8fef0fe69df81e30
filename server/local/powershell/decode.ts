import { gunzipSync, inflateRawSync } from 'node:zlib';

export const MAX_REVEALED_LENGTH = 1_000_000;

function asText(bytes: Buffer): string | undefined {
  const isWide = bytes.length % 2 === 0 && (bytes[1] === 0 || bytes[0] === 0xff);
  const text = bytes.toString(isWide ? 'utf16le' : 'utf8').replace(/^\ufeff/, '');
  return text === '' || /[^\P{Cc}\t\r\n]|\ufffd/u.test(text) ? undefined : text;
}

function unpacked(bytes: Buffer): Buffer | undefined {
  try {
    const unpack = bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync : inflateRawSync;
    return unpack(bytes, { maxOutputLength: MAX_REVEALED_LENGTH });
  } catch {
    return undefined;
  }
}

/** The text in a Base64 value, unpacked if it is gzip or deflate. Anything binary gives `undefined`. */
export function decodeText(base64: string): string | undefined {
  if (!/^[A-Za-z0-9+/\s]+={0,2}$/.test(base64)) return undefined;
  const bytes = Buffer.from(base64, 'base64');
  const plain = asText(bytes);
  if (plain) return plain;
  const inner = unpacked(bytes);
  return inner && asText(inner);
}
