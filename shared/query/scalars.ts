/** Reads the values of fields that are not text. Each reader gives `undefined` for text it cannot take. */
import { parseInstant } from '../time/instant';
import { DAY, HOUR, MINUTE, SECOND } from '../time/relative';

export function readInteger(text: string): number | undefined {
  return /^-?\d{1,15}$/.test(text) ? Number(text) : undefined;
}

export function readBoolean(text: string): boolean | undefined {
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
}

const DATE_UNITS: Record<string, number> = {
  SECOND,
  MINUTE,
  HOUR,
  DAY,
  WEEK: 7 * DAY,
  MONTH: 30 * DAY,
  YEAR: 365 * DAY,
};

/** An ISO time or `NOW`, then any number of steps such as `-1DAY`, or `/DAY` to round down in UTC. */
export function readTime(text: string, now: number): number | undefined {
  const [base = '', ...steps] = text.split(/(?=[+-]\d{1,4}[A-Z]{3}|\/)/);
  let time = base === 'NOW' ? now : parseInstant(base);
  for (const step of steps) {
    const [, amount, name = ''] = /^(?:([+-]\d+)|\/)([A-Z]+?)S?$/.exec(step) ?? [];
    const unit = DATE_UNITS[name];
    if (time === undefined || !unit || (!amount && unit > DAY)) return undefined;
    time = amount ? time + Number(amount) * unit : Math.floor(time / unit) * unit;
  }
  return time;
}

/** The first and last address of a dotted address or a CIDR block, as numbers. */
export function readIpv4Block(text: string): [number, number] | undefined {
  const [, address, bits = '32'] = /^(\d{1,3}(?:\.\d{1,3}){3})(?:\/(\d\d?))?$/.exec(text) ?? [];
  const bytes = address?.split('.').map(Number);
  if (!bytes || bytes.some((byte) => byte > 255) || Number(bits) > 32) return undefined;
  const size = 2 ** (32 - Number(bits));
  const number = bytes.reduce((sum, byte) => sum * 256 + byte);
  const first = number - (number % size);
  return [first, first + size - 1];
}

export function isIpv6(text: string): boolean {
  return /^[\da-f]{0,4}(:[\da-f.]{0,15}){2,7}$/i.test(text);
}
