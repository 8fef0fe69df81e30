/**
 * The form in which an import's records wait for the database: CSV whose marks are control characters, so that
 * nearly every line needs no quoting. It is several times quicker to write than JSON.
 */
import { literal } from '../sql';
import { DEVICE, EVENT, FILE, RUN } from './event-row';

export const STAGED_PARTS = ['events', 'subjects', 'files', 'devices'] as const;
export type StagedPart = (typeof STAGED_PARTS)[number];

const SEPARATOR = '\x1f';
const QUOTE = '\x1e';
/** Above the longest record that is read, at four bytes a character. */
const MAX_LINE_BYTES = 8_000_000;

const MEMBERS = { events: { ...EVENT, vendor_org: 'VARCHAR' }, subjects: RUN, files: FILE, devices: DEVICE };

export const STAGED_MEMBERS = Object.fromEntries(
  STAGED_PARTS.map((part) => [part, Object.keys(MEMBERS[part])]),
) as Record<StagedPart, string[]>;

/** They follow the members. `ref` is a description's own number, and each other one names a description. */
const NUMBERS: Record<StagedPart, string[]> = {
  events: ['device', 'process', 'parent', 'target'],
  subjects: ['file', 'ref'],
  files: ['ref'],
  devices: ['ref'],
};

function columnsOf(part: StagedPart): [name: string, type: string][] {
  return [
    ...Object.entries(MEMBERS[part]),
    ...NUMBERS[part].map((name): [string, string] => [name, 'INTEGER']),
  ];
}

function quoted(cell: unknown): unknown {
  return typeof cell === 'string' && cell ? QUOTE + cell.replaceAll(QUOTE, QUOTE + QUOTE) + QUOTE : cell;
}

export function lineWriter(part: StagedPart): (cells: unknown[]) => string {
  const columns = columnsOf(part);
  const lists = columns.flatMap(([, type], index) => (type.endsWith('[]') ? index : []));
  const plain = new RegExp(`^(?:[^\\0-\\x1f]*${SEPARATOR}){${columns.length - 1}}[^\\0-\\x1f]*$`);
  return (cells) => {
    for (const index of lists)
      cells[index] &&= JSON.stringify((cells[index] as string[]).map((item) => item.toWellFormed()));
    const line = cells.join(SEPARATOR);
    return `${plain.test(line) ? line : cells.map(quoted).join(SEPARATOR)}\n`;
  };
}

/** A query for the rows of a file of such lines. `source` is its path, as SQL. */
export function stagedRows(part: StagedPart, source: string): string {
  const columns = columnsOf(part);
  const read = columns.map(([name, type]) => `"${name}": ${literal(type.replace('[]', ''))}`);
  const selected = columns.map(([name, type]) =>
    type.endsWith('[]') ? `"${name}"::JSON::${type} AS "${name}"` : `"${name}"`,
  );
  return `SELECT ${selected.join(', ')} FROM read_csv(${source}, columns = {${read.join(', ')}},
    delim = ${literal(SEPARATOR)}, quote = ${literal(QUOTE)}, escape = ${literal(QUOTE)}, new_line = '\\n',
    header = false, auto_detect = false, hive_partitioning = false, parallel = false,
    max_line_size = ${MAX_LINE_BYTES}, buffer_size = ${MAX_LINE_BYTES})`;
}
