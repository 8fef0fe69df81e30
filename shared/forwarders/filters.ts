/** The language of a forwarder's filters: a search's, on the forwarded record's own fields. */
import type { FilterSettings } from '../api/forwarders';
import { catalogue, merged, type FieldCatalogue } from '../query/fields';
import type { Query } from '../query/tree';
import { compareVersions } from './versions';

const FIRST_FIELDS = catalogue({
  enum: 'type action sensor_action event_origin device_os process_reputation parent_reputation childproc_reputation crossproc_reputation netconn_protocol',
  exact: `alert_id device_id device_name process_guid process_path process_username process_hash parent_guid parent_path parent_hash
    childproc_name childproc_username childproc_hash crossproc_name crossproc_hash filemod_name filemod_hash modload_name modload_hash
    regmod_name scriptload_name scriptload_hash netconn_domain`,
  command: 'process_cmdline parent_cmdline target_cmdline fileless_scriptload_cmdline',
  integer: 'process_pid parent_pid childproc_pid local_port remote_port',
  ip: 'device_external_ip local_ip remote_ip',
  boolean: 'netconn_inbound crossproc_target',
});

const NETWORK_FIELDS = catalogue({
  enum: 'netconn_application_protocol netconn_tls_version',
  exact: 'netconn_community_id netconn_ja3_local_fingerprint netconn_ja3_remote_fingerprint',
  integer: 'netconn_bytes_sent netconn_bytes_received',
});

export function filterFieldsOf(version: string | undefined): FieldCatalogue {
  return compareVersions(version, '1.1.0') < 0 ? FIRST_FIELDS : merged(FIRST_FIELDS, NETWORK_FIELDS);
}

export const FIELD_VALUES = {
  type: 'procstart procend netconn netconn_proxy filemod regmod moduleload scriptload fileless_scriptload crossproc apicall'
    .split(' ')
    .map((name) => `endpoint.event.${name}`),
  event_origin: ['EDR', 'NGAV'],
  sensor_action: ['ALLOW', 'ALLOW_AND_LOG', 'DENY', 'BLOCK', 'TERMINATE', 'SUSPEND', 'BREAK'].map(
    (name) => `ACTION_${name}`,
  ),
  device_os: ['WINDOWS', 'MAC', 'LINUX'],
};

export const FILTER_PROBLEMS = {
  EMPTY_FILTER: 'Write at least one condition.',
  VALUE_WITHOUT_FIELD: 'Each value needs a field, as in process_path:*\\\\powershell.exe.',
  PATTERN_IN_FILTER: 'A filter takes * and ?, but no pattern between slashes.',
} as const;

/** What a search allows and a filter does not. */
export function problemWithFilter(query: Query): keyof typeof FILTER_PROBLEMS | undefined {
  if (query.type === 'all') return 'EMPTY_FILTER';
  if (query.type === 'not') return problemWithFilter(query.child);
  if (query.type !== 'term') return query.children.map(problemWithFilter).find(Boolean);
  if (!query.field) return 'VALUE_WITHOUT_FIELD';
  return query.value.type === 'regex' ? 'PATTERN_IN_FILTER' : undefined;
}

export function settingsOf({ name, action, enabled, query }: FilterSettings): FilterSettings {
  return { name: name.trim(), action: action.toUpperCase(), enabled, query: query.trim() };
}

/** Those of `filters` that have no twin among `others`. Each twin stands for one filter only. */
export function without<T extends FilterSettings>(filters: T[], others: FilterSettings[]): T[] {
  const left = others.map((other) => JSON.stringify(settingsOf(other)));
  return filters.filter((filter) => {
    const twin = left.indexOf(JSON.stringify(settingsOf(filter)));
    if (twin >= 0) left.splice(twin, 1);
    return twin < 0;
  });
}
