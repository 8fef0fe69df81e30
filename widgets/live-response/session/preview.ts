import { PREVIEW_BYTES } from './orders';

const DUMPED_BYTES = 512;
const ROW_BYTES = 16;

export interface Preview {
  text: string;
  /** The text is then a hex dump. */
  isBinary: boolean;
  /** How many bytes it shows, where the file has more. */
  cutAt?: number;
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

function hexDump(bytes: Uint8Array): string {
  const rows = Array.from({ length: Math.ceil(bytes.length / ROW_BYTES) }, (_, row) => {
    const part = [...bytes.subarray(row * ROW_BYTES, (row + 1) * ROW_BYTES)];
    const hex = part.map((byte) => byte.toString(16).padStart(2, '0')).join(' ');
    const letters = part.map((byte) => (byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '.'));
    return `${(row * ROW_BYTES).toString(16).padStart(4, '0')}  ${hex.padEnd(ROW_BYTES * 3)} ${letters.join('')}`;
  });
  return rows.join('\n');
}

/** `bytes` is the file's start, and longer than a preview if the file is. */
export function previewOf(bytes: Uint8Array): Preview {
  // As a stream, a character that the cut splits is left out.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, PREVIEW_BYTES), { stream: true });
  const isBinary = text.includes('\0');
  const shown = isBinary ? DUMPED_BYTES : PREVIEW_BYTES;
  return {
    text: isBinary ? hexDump(bytes.subarray(0, shown)) : text.replaceAll('\r\n', '\n').trimEnd(),
    isBinary,
    cutAt: bytes.length > shown ? shown : undefined,
  };
}
