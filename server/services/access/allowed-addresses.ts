/** The addresses that an API key may be used from. */
import ipaddr from 'ipaddr.js';
import { isAddress } from '../../../shared/devices/network-names';
import { invalid } from '../../errors';

const MAX_ADDRESSES = 100;
const FIELD = 'authorizedIpAddresses';
/** The part of an IPv4-mapped IPv6 address that comes before the IPv4 one. */
const MAPPED_BITS = 96;

type Block = [ipaddr.IPv4 | ipaddr.IPv6, number];

function blockOf(text: string): Block | undefined {
  const [, address = '', bits] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  if (!isAddress(address)) return undefined;
  const family = address.includes(':') ? 6 : 4;
  const parsed = ipaddr.process(address);
  const width = family === 4 ? 32 : 128;
  const length = Number(bits ?? width);
  const ownLength = family === 6 && parsed.kind() === 'ipv4' ? length - MAPPED_BITS : length;
  return length <= width && ownLength >= 0 ? [parsed, ownLength] : undefined;
}

export function readAddresses(list: string): string[] {
  const entries = [...new Set(list.split(/[,\n]/).map((entry) => entry.trim()))].filter(Boolean);
  if (entries.length > MAX_ADDRESSES)
    throw invalid(`A key can have at most ${MAX_ADDRESSES} addresses.`, FIELD);
  const stray = entries.find((entry) => !blockOf(entry));
  if (stray)
    throw invalid(`"${stray.slice(0, 100)}" is not an IP address, or a block such as 192.0.2.0/24.`, FIELD);
  return entries;
}

export function isAllowedFrom(entries: string[] | undefined, ip: string): boolean {
  if (!entries?.length) return true;
  if (!ipaddr.isValid(ip)) return false;
  const address = ipaddr.process(ip);
  return entries
    .map(blockOf)
    .some((block) => block?.[0].kind() === address.kind() && address.match(...block));
}
