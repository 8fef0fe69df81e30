/** Turns a file's bytes into text, whatever it was packed and encoded with. */
import { finished } from 'node:stream/promises';
import { StringDecoder } from 'node:string_decoder';
import { createGunzip } from 'node:zlib';
import { causeOf, codeOf } from '../errors';

export type Bytes = AsyncIterable<Uint8Array>;

export class UnreadableFileError extends Error {}

/** The file is not damaged, but is in no format that Merlon reads. */
export class UnknownFormatError extends UnreadableFileError {}

const SNIFFED_BYTES = 8;
const MAX_GZIP_LAYERS = 2;
/** Gzip grows at most about a thousandfold, so this bounds what is held at once. */
const GZIP_PIECE_BYTES = 16 * 1024;
const UNPACKED_PIECE_BYTES = 256 * 1024;

/** Reads the first bytes, and gives them back with a stream that still starts at the start. */
async function peek(source: Bytes): Promise<[Buffer, Bytes]> {
  const iterator = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < SNIFFED_BYTES) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): Bytes {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [head, whole()];
}

/** Fed piece by piece, because a piped stream drops its last good output when it meets a fault. */
async function* gunzipped(source: Bytes): Bytes {
  const gunzip = createGunzip({ chunkSize: UNPACKED_PIECE_BYTES });
  const output: Buffer[] = [];
  let fail: (error: unknown) => void = () => undefined;
  gunzip.on('data', (chunk: Buffer) => output.push(chunk)).on('error', (error) => fail(error));
  try {
    for await (const chunk of source) {
      for (let start = 0; start < chunk.length && !gunzip.readableEnded; start += GZIP_PIECE_BYTES) {
        // The last piece's text is used while this one is unpacked on another thread.
        const ready = output.splice(0);
        const unpacking = new Promise((resolve, reject) => {
          fail = reject;
          gunzip.write(chunk.subarray(start, start + GZIP_PIECE_BYTES), resolve);
        });
        unpacking.catch(() => undefined);
        yield* ready;
        await unpacking;
      }
    }
    await finished(gunzip.end());
    yield* output;
  } catch (error) {
    if (!codeOf(error)?.startsWith('Z_')) throw error;
    yield* output;
    const fault = codeOf(error) === 'Z_BUF_ERROR' ? 'cut off' : `damaged (${causeOf(error)})`;
    throw new UnreadableFileError(`The gzip data is ${fault}. What came before the fault was read.`);
  }
}

export function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** Gives the first bytes of the content, and all of it. */
export async function unpacked(source: Bytes): Promise<[Buffer, Bytes]> {
  let [head, bytes] = await peek(source);
  for (let layer = 0; layer < MAX_GZIP_LAYERS && head[0] === 0x1f && head[1] === 0x8b; layer++) {
    [head, bytes] = await peek(gunzipped(bytes));
  }
  if (head.toString('latin1', 0, 4) === 'PK\x03\x04') {
    throw new UnreadableFileError('This is a zip archive. Unpack it, and import the files inside.');
  }
  return [head, bytes];
}

/** Several times quicker than `TextDecoder`, but it leaves the byte order mark to us. */
async function* decodedUtf8(bytes: Bytes): AsyncGenerator<string, void> {
  const decoder = new StringDecoder('utf8');
  let isFirst = true;
  for await (const chunk of bytes) {
    const text = decoder.write(chunk);
    yield isFirst ? text.replace(/^\ufeff/, '') : text;
    isFirst &&= text === '';
  }
  yield decoder.end();
}

export async function* decoded(head: Buffer, bytes: Bytes): AsyncGenerator<string> {
  const encoding = encodingOf(head);
  if (encoding === 'utf-8') return yield* decodedUtf8(bytes);
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}
