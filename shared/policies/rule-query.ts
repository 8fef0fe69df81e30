/** The search for past activity that a rule would have applied to. The vendor publishes no such mapping. */
import type { PolicyRule } from '../api/policy';
import { bracketed, clause } from '../query/escape';
import { pathClause, patternClause } from '../query/wildcards';

function anyOf(field: string, values: string): string {
  return values
    .split(/\s+/)
    .map((value) => clause(field, value))
    .join(' OR ');
}

const INTERPRETERS =
  'cmd.exe powershell.exe pwsh.exe wscript.exe cscript.exe mshta.exe wmic.exe sh bash dash zsh';

/** Empty where the rule applies to all that the application does. */
const SIGNS = new Map([
  ['RUN', ''],
  ['BYPASS_ALL', ''],
  ['BYPASS_API', ''],
  ['NETWORK', 'netconn_port:[0 TO *] OR ttp:NETWORK_ACCESS'],
  [
    'MEMORY_SCRAPE',
    `crossproc_name:lsass.exe OR ${anyOf('ttp', 'RAM_SCRAPING READ_SECURITY_DATA DUMP_PROCESS_MEMORY')}`,
  ],
  ['RUN_INMEMORY_CODE', anyOf('ttp', 'PACKED_CALL SUSPICIOUS_BEHAVIOR')],
  ['CODE_INJECTION', anyOf('ttp', 'INJECT_CODE HAS_INJECTED_CODE HOLLOW_PROCESS MODIFY_PROCESS')],
  ['RANSOM', anyOf('ttp', 'KNOWN_RANSOMWARE DATA_TO_ENCRYPTION')],
  ['INVOKE_CMD_INTERPRETER', `${anyOf('childproc_name', INTERPRETERS)} OR ttp:RUN_CMD_SHELL`],
  ['INVOKE_SCRIPT', 'ttp:FILELESS'],
  ['INVOKE_SYSAPP', anyOf('ttp', 'RUN_SYSTEM_APP RUN_SYSTEM_UTILITY')],
  [
    'POL_INVOKE_NOT_TRUSTED',
    `${anyOf('childproc_reputation', 'NOT_LISTED PUP SUSPECT_MALWARE KNOWN_MALWARE')} OR ttp:RUN_UNKNOWN_APP`,
  ],
]);

/** False where no event tells of the operation. The query is then for all that the application did. */
export function isSearchable(operation: string): boolean {
  return SIGNS.has(operation);
}

function applicationQuery({ type, value }: PolicyRule['application']): string {
  if (type === 'REPUTATION') return clause('process_effective_reputation', value);
  return type === 'SIGNED_BY' ? patternClause('process_publisher', value) : pathClause('process_name', value);
}

/** `policyId` is the policy that the activity was recorded under, which its device may have left since. */
export function queryForRule({ application, operation }: PolicyRule, policyId?: number): string {
  const scope = policyId === undefined ? '' : clause('device_policy_id', String(policyId));
  return [applicationQuery(application), bracketed(SIGNS.get(operation) ?? ''), scope]
    .filter(Boolean)
    .join(' AND ');
}
