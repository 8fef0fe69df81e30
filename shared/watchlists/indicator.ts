/** What a hunt searches for, from what a person typed. */
import { clause } from '../query/escape';
import { activityQueryForHash } from '../search/destinations';
import { problemOfIoc } from './iocs';

const HASH = /^([\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/i;
const IPV4 = /^\d{1,3}(\.\d{1,3}){3}$/;
const IPV6 = /^[\da-f]*(:[\da-f]*){2,7}$/i;
const DOMAIN = /^([a-z\d_-]+\.)+[a-z]{2,}$/i;
/** These look like domains, and are files. */
const FILE_NAME = /\.(exe|dll|sys|bat|cmd|vbs|js|msi|scr|lnk)$/i;

/** A hash, an address, a domain or a program's name becomes a query. Anything else is taken to be one. */
export function queryForIndicator(typed: string): string {
  const text = typed.trim();
  // Reports write `evil[.]example`, so that nobody follows it by accident.
  const plain = text.replaceAll('[.]', '.');
  if (HASH.test(plain)) return activityQueryForHash(plain.toLowerCase());
  if (IPV4.test(plain)) return clause('netconn_ipv4', plain);
  if (IPV6.test(plain)) return clause('netconn_ipv6', plain);
  if (!DOMAIN.test(plain)) return text;
  return clause(FILE_NAME.test(plain) ? 'process_name' : 'netconn_domain', plain);
}

export function problemOfIndicator(typed: string): string | undefined {
  return problemOfIoc({ id: '', match_type: 'query', values: [queryForIndicator(typed)] }, true);
}
