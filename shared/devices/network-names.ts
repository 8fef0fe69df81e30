/** The names and addresses that tenant-wide settings take. */
import ipaddr from 'ipaddr.js';

const LABEL = /^(?!-)[a-z\d-]{1,63}(?<!-)$/i;

/** The last part holds a letter, so that a mistyped address is not taken for a name. */
export function isDomainName(text: string): boolean {
  const labels = text.split('.');
  return (
    text.length <= 253 && labels.every((label) => LABEL.test(label)) && /[a-z]/i.test(labels.at(-1) ?? '')
  );
}

/** The library's own checks also take `10.1`, `010.0.0.1` and `::ffff:0x1.0.0.1`, as nobody means them. */
export function isAddress(text: string): boolean {
  const last = text.slice(text.lastIndexOf(':') + 1);
  const endsInIpv4 = ipaddr.IPv4.isValidFourPartDecimal(last);
  if (last === text) return endsInIpv4;
  return !text.includes('%') && ipaddr.IPv6.isValid(text) && (endsInIpv4 || !last.includes('.'));
}

export function isHost(text: string): boolean {
  return isAddress(text) || isDomainName(text);
}

/** One spelling for each: lower case, without dots at its ends, and IPv6 in its short form. */
export function tidyHost(text: string): string {
  const tidy = text
    .trim()
    .toLowerCase()
    .replace(/^\.|\.$/g, '');
  return isAddress(tidy) ? ipaddr.parse(tidy).toString() : tidy;
}
