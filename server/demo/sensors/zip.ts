import { crc32 } from 'node:zlib';

const FIRST_DAY_OF_1980 = 0x21;

/** Little-endian numbers, each with its size in bytes. */
function packed(...fields: [value: number, size: 2 | 4][]): Buffer {
  return Buffer.concat(
    fields.map(([value, size]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** A zip file of a few small texts with ASCII names, uncompressed. */
export function zipOf(files: Record<string, string>): Buffer {
  const [entries, index]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    // Version needed, flags and method, time, date, checksum, both sizes, and the lengths of the name and extras.
    const facts = Buffer.concat([
      packed([10, 2], [0, 4], [0, 2], [FIRST_DAY_OF_1980, 2], [crc32(data), 4]),
      packed([data.length, 4], [data.length, 4], [name.length, 2], [0, 2]),
    ]);
    const entry = Buffer.concat([packed([0x04034b50, 4]), facts, name, data]);
    entries.push(entry);
    index.push(packed([0x02014b50, 4], [10, 2]), facts, Buffer.alloc(10), packed([offset, 4]), name);
    offset += entry.length;
  }
  const [listed, count] = [Buffer.concat(index), entries.length];
  const end = packed(
    [0x06054b50, 4],
    [0, 4],
    [count, 2],
    [count, 2],
    [listed.length, 4],
    [offset, 4],
    [0, 2],
  );
  return Buffer.concat([...entries, listed, end]);
}
