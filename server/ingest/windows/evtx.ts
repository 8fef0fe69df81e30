/** Streams the records of a Windows event log. Each 64 kB chunk stands alone, so a damaged one costs only itself. */
import { crc32 } from 'node:zlib';
import type { Found } from '../json-records';
import { UnreadableFileError, type Bytes } from '../text';
import { parseChunk, type ParsedChunk } from './evtx-thread';

export const EVTX_MAGIC = 'ElfFile\0';
const CHUNK_MAGIC = 'ElfChnk\0';
const HEADER_BYTES = 4096;
const CHUNK_BYTES = 65_536;
const CHUNK_HEADER_BYTES = 512;
const CHUNK_COUNT_OFFSET = 42;

async function* blocksOf(source: Bytes): AsyncGenerator<Buffer> {
  let held = Buffer.alloc(0);
  let size = HEADER_BYTES;
  for await (const piece of source) {
    held = Buffer.concat([held, piece]);
    for (; held.length >= size; size = CHUNK_BYTES) {
      yield held.subarray(0, size);
      held = held.subarray(size);
    }
  }
  if (size === HEADER_BYTES || isChunk(held)) throw cutOff();
}

function cutOff(): UnreadableFileError {
  return new UnreadableFileError('The event log is cut off. The whole chunks before the cut were read.');
}

function isChunk(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, CHUNK_MAGIC.length) === CHUNK_MAGIC;
}

async function eventsIn(header: Buffer, chunk: Buffer): Promise<ParsedChunk> {
  const events: unknown[] = [];
  if (!isChunk(chunk)) return { events, fault: 'it has no chunk header' };
  const lastNumber = chunk.readBigInt64LE(16);
  if (lastNumber < 0) return { events };
  const expected = Number(lastNumber - chunk.readBigInt64LE(8)) + 1;
  if (crc32(chunk.subarray(CHUNK_HEADER_BYTES, chunk.readUInt32LE(48))) !== chunk.readUInt32LE(52)) {
    return { events, fault: 'its checksum does not match' };
  }
  const parsed = await parseChunk(Buffer.concat([header, chunk]));
  const shortfall = parsed.events.length < expected ? `it should hold ${expected} records` : undefined;
  return { events: parsed.events, fault: parsed.fault?.slice(0, 120) ?? shortfall };
}

/** `line` counts records. */
export async function* evtxRecords(source: Bytes): AsyncGenerator<Found[]> {
  let header: Buffer | undefined;
  let [chunks, records] = [0, 0];
  for await (const block of blocksOf(source)) {
    if (!header) {
      header = Buffer.from(block);
      const version = header.readUInt16LE(38);
      if (version !== 3) throw new UnreadableFileError(`This event log is of version ${version}, not 3.`);
      continue;
    }
    // A log is allocated ahead of its use, and one copied while open holds more chunks than its header says.
    if (++chunks > header.readUInt16LE(CHUNK_COUNT_OFFSET) && !isChunk(block)) continue;
    const { events, fault } = await eventsIn(header, block);
    yield events.map((value) => ({ line: ++records, value }));
    if (fault) {
      const read = `${events.length} of its records were read`;
      yield [
        { line: records + 1, fault: `Chunk ${chunks} of the event log is damaged (${fault}): ${read}.` },
      ];
    }
  }
  if (chunks < (header?.readUInt16LE(CHUNK_COUNT_OFFSET) ?? 0)) throw cutOff();
}
