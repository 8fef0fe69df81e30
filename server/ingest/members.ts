/** Readers for the members of a record. A value that is there but unusable refuses the record, by name. */
import { textOf } from '../../shared/api/alert';
import { readInteger } from '../../shared/query/scalars';
import { parseInstant } from '../../shared/time/instant';
import { MINUTE, SECOND } from '../../shared/time/relative';

export class BadRecordError extends Error {}

export type Members = Record<string, unknown>;

const MAX_ID_LENGTH = 256;

/** The form of endpoint and auth events: `2025-06-09 08:20:52.9336989 +0000 UTC`. */
const FORWARDER_TIME = /^(\d{4}-\d\d-\d\d \d\d):([0-5]\d):([0-5]\d)(?:\.(\d{1,3})\d*)? ([+-]\d{4}) \S+$/;
let last: { start?: string; offset?: string; hour?: number } = {};

/** Records come by the million and neighbours share their hour, so only the minutes and seconds are worked out for each. */
function instantOf(text: string): number | undefined {
  const parts = FORWARDER_TIME.exec(text);
  if (!parts) return parseInstant(text);
  const [, start, , , , offset] = parts;
  if (start !== last.start || offset !== last.offset)
    last = { start, offset, hour: parseInstant(`${start}:00${offset}`) };
  const { hour } = last;
  if (hour === undefined) return undefined;
  return (
    hour + Number(parts[2]) * MINUTE + Number(parts[3]) * SECOND + Number((parts[4] ?? '').padEnd(3, '0'))
  );
}

export function isMembers(value: unknown): value is Members {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Some of the vendor's records spell an absent value as the text "null". */
export function isAbsent(value: unknown): boolean {
  return value === undefined || value === null || value === '' || value === 'null';
}

function quoted(value: unknown): string {
  return JSON.stringify(value).slice(0, 60);
}

export function timeOf(value: unknown, name: string): number | undefined {
  if (isAbsent(value)) return undefined;
  const time = typeof value === 'string' ? instantOf(value.trim()) : undefined;
  if (time === undefined || time < 0) {
    throw new BadRecordError(`${name} is not an ISO 8601 time: ${quoted(value)}.`);
  }
  return time;
}

export function integerOf(value: unknown, name: string): number | undefined {
  if (typeof value === 'number' && Number.isInteger(value) && Math.abs(value) < 1e15) return value;
  if (isAbsent(value)) return undefined;
  const number = readInteger(textOf(value)?.trim() ?? '');
  if (number === undefined) throw new BadRecordError(`${name} is not a whole number: ${quoted(value)}.`);
  return number;
}

export function booleanOf(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value;
  return typeof value === 'string' && /^(true|false)$/i.test(value) ? value.length === 4 : undefined;
}

export function idOf(value: unknown, name: string): string | undefined {
  const id = textOf(value)?.trim();
  if (id && (id.length > MAX_ID_LENGTH || /^\.+$/.test(id))) {
    throw new BadRecordError(`${name} is not usable as an id.`);
  }
  return id || undefined;
}

export function required<T>(value: T | undefined, what: string, name: string): T {
  if (value === undefined) throw new BadRecordError(`This ${what} has no ${name}.`);
  return value;
}

export interface Hashes {
  sha256?: string;
  sha1?: string;
  md5?: string;
}

/** Tells each by its length, since pairs come in either order. All zeros stands for a file that was not hashed. */
export function hashesOf(values: unknown[], hashes: Hashes = {}): Hashes {
  for (const value of values) {
    if (Array.isArray(value)) hashesOf(value, hashes);
    if (typeof value !== 'string' || !/^(?!0+$)[\da-fA-F]+$/.test(value)) continue;
    if (value.length === 64) hashes.sha256 = value.toLowerCase();
    else if (value.length === 40) hashes.sha1 = value.toLowerCase();
    else if (value.length === 32) hashes.md5 = value.toLowerCase();
  }
  return hashes;
}

/** Windows paths are lower-cased, as the vendor's are, so that one file is one value. */
export function pathOf(value: unknown): string | undefined {
  const path = textOf(value);
  return path?.includes('\\') && !path.startsWith('/') ? path.toLowerCase() : path;
}
