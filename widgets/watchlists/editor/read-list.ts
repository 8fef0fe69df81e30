/** Reads a pasted list of hashes, addresses and domains, as advisories and spreadsheets write them. */
import { isIpv6, readIpv4Block } from '../../../shared/query/scalars';

export const LIST_FIELDS = ['process_hash', 'netconn_ipv4', 'netconn_ipv6', 'netconn_domain'] as const;
type ListField = (typeof LIST_FIELDS)[number];
type Reason = 'UNKNOWN' | 'SHA1' | 'FILE_NAME' | 'SHARED_HOST';

export interface PastedList {
  values: Record<ListField, string[]>;
  repeats: number;
  refused: { line: number; text: string; reason: Reason }[];
}

/** None of these is a top-level domain. */
const FILE_ENDING =
  /\.(exe|dll|sys|scr|bat|cmd|ps1|vbs|js|hta|lnk|msi|jar|docx?|docm|xlsx?|xlsm|pdf|txt|rar|iso|bin|dat|tmp|html?|php)$/;

/** A link to one file on such a site says nothing of the site, and watching all of it would raise alerts all day. */
const SHARED_HOST =
  /(^|\.)(github|githubusercontent|gitlab|google|googleapis|dropbox|microsoft|live|discord|discordapp|pastebin)\.com$|^(t\.me|bit\.ly|1drv\.ms|s3\.amazonaws\.com)$/;

const DOMAIN = /^(?=.{1,253}$)([a-z\d_]([a-z\d_-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/;

function refanged(text: string): string {
  return text
    .replace(/[[({](?:\.|dot)[\])}]/gi, '.')
    .replace(/\[(:|:\/\/|\/)\]/g, '$1')
    .replace(/^hxxp/i, 'http');
}

function classify(word: string, takesSha1: boolean): [ListField, string] | Reason {
  const text = refanged(word)
    .toLowerCase()
    .replace(/^[<("'“‘]+|[>)"'”’.]+$/g, '');
  if (/^[\da-f]{40}$/.test(text) && !takesSha1) return 'SHA1';
  if (/^([\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/.test(text)) return ['process_hash', text];
  if (readIpv4Block(text)) return ['netconn_ipv4', text];
  if (isIpv6(text)) return ['netconn_ipv6', text];

  // A URL parser would read a bare number as an address, and a mailbox as its domain.
  const isLink = /^[a-z]+:\/\//.test(text);
  const [, written = '', path = ''] =
    /^(?:[a-z]+:\/\/(?:[^/@]*@)?)?(?:\*\.)?(\[[^\]]*\]|[^/:?#]*)(?::\d{1,5})?([/?#].*)?$/.exec(text) ?? [];
  if (/^\[.*\]$/.test(written))
    return isIpv6(written.slice(1, -1)) ? ['netconn_ipv6', written.slice(1, -1)] : 'UNKNOWN';
  if (readIpv4Block(written)) return isLink || !/^\/\d+$/.test(path) ? ['netconn_ipv4', written] : 'UNKNOWN';
  // Sensors record a name as DNS has it.
  const isForeign = /[^ -~]/.test(written) && !written.includes('@') && URL.canParse(`http://${written}`);
  const host = isForeign ? new URL(`http://${written}`).hostname : written;
  if (!DOMAIN.test(host)) return 'UNKNOWN';
  if (!isLink && FILE_ENDING.test(host)) return 'FILE_NAME';
  return path.length > 1 && SHARED_HOST.test(host) ? 'SHARED_HOST' : ['netconn_domain', host];
}

export function readList(text: string, takesSha1: boolean): PastedList {
  const list: PastedList = {
    values: { process_hash: [], netconn_ipv4: [], netconn_ipv6: [], netconn_domain: [] },
    repeats: 0,
    refused: [],
  };
  const seen = new Set<string>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const plain = line.replace(/(^|\s)#.*/, '').replace(/[\u200b-\u200f\u2060\u00ad]/g, '');
    for (const word of plain.match(/[^\s,;|]+/g) ?? []) {
      const found = classify(word, takesSha1);
      if (typeof found === 'string') list.refused.push({ line: index + 1, text: word, reason: found });
      else if (seen.has(found[1])) list.repeats++;
      else list.values[found[0]].push(found[1]);
      if (typeof found !== 'string') seen.add(found[1]);
    }
  }
  return list;
}
