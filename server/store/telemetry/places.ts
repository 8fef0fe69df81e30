/** Where each telemetry field's values are: in the process table, the event table or the device table. */
import type { Place } from '../compile-query';
import { effectiveReputation } from '../reputation/ratings';
import { IS_DENIED } from './derive';

function one(expression: string): Place {
  return { expressions: [expression] };
}

function list(expression: string): Place {
  return { expressions: [expression], isList: true };
}

function when(condition: string, ...columns: string[]): Place {
  const expressions = columns.map((column) => `(CASE WHEN ${condition} THEN ${column} END)`);
  return { expressions, plain: { rows: condition, columns } };
}

function detail(name: string, type = 'VARCHAR'): [string, Place] {
  return [name, one(`TRY_CAST(json_extract_string(details, '$.${name}') AS ${type})`)];
}

/** The latest that is known of the device, from the table joined as `d`. */
export const DEVICE_PLACES = new Map<string, Place>([
  ...['os', 'os_version', 'policy', 'policy_id', 'internal_ip', 'external_ip', 'sensor_version'].map(
    (name) => [`device_${name}`, one(`d.device_${name}`)] as const,
  ),
  ['device_group', one('d.device_group_name')],
]);

/** `at` is what goes before a column's name: nothing, or the alias of the joined table. */
export function processPlace(field: string, at: string): Place {
  switch (field) {
    case 'process_hash':
      return { expressions: ['sha256', 'md5', 'sha1'].map((kind) => `${at}process_${kind}`) };
    case 'parent_hash':
      return { expressions: [`${at}parent_sha256`, `${at}parent_md5`] };
    case 'process_effective_reputation':
      return one(
        effectiveReputation(
          `${at}process_sha256`,
          `${at}process_effective_reputation, ${at}process_reputation`,
        ),
      );
    case 'process_start_time':
      return one(`coalesce(${at}process_start_time, ${at}created_at)`);
    case 'process_cmdline_length':
      return one(`length(${at}process_cmdline)`);
    case 'process_publisher_state':
      return list(`string_split(${at}process_publisher_state, ' | ')`);
    case 'process_placeholder':
      return one(`(${at}created_at IS NULL)`);
    case 'alert_id':
    case 'ttp':
    case 'watchlist_hit':
      return list(at + field);
    default:
      return one(at + field);
  }
}

/** The kinds of event whose target is a process or a file. Their fields start with the kind's name. */
const TARGET_ROLES = new Map([
  ['childproc', `(event_type = 'childproc' OR (event_type = 'alert' AND target_guid IS NOT NULL))`],
  ['crossproc', `event_type IN ('crossproc', 'apicall')`],
  ...['filemod', 'modload', 'regmod', 'scriptload'].map((type) => [type, `event_type = '${type}'`] as const),
  ['blocked', IS_DENIED],
]);

const IS_AUTH = `event_type = 'auth'`;

const OWN_COLUMNS =
  `event_type event_action event_description sensor_action device_id device_name device_timestamp
  backend_timestamp process_guid process_name process_pid netconn_protocol netconn_inbound netconn_domain
  observation_type alert_id attack_tactic windows_event_id auth_username auth_domain_name auth_logon_type
  auth_remote_device`.split(/\s+/);

const TEXT_DETAILS =
  `auth_user_id auth_logon_id auth_package auth_failure_status auth_failure_sub_status rule_id
  attack_technique report_name crossproc_api regmod_value fileless_scriptload_cmdline scriptload_content`.split(
    /\s+/,
  );

/** A field that is not here belongs to the event's process or device. */
export const EVENT_PLACES = new Map<string, Place>([
  ...OWN_COLUMNS.map((name) => [name, one(name)] as const),
  ...TEXT_DETAILS.map((name) => detail(name)),
  detail('auth_failed_logon_count', 'BIGINT'),
  detail('auth_remote_logon', 'BOOLEAN'),
  detail('auth_interactive_logon', 'BOOLEAN'),
  ...[...TARGET_ROLES].flatMap(([role, condition]): [string, Place][] => [
    ...['name', 'guid', 'pid', 'cmdline', 'username', 'reputation', 'publisher'].map(
      (name): [string, Place] => [`${role}_${name}`, when(condition, `target_${name}`)],
    ),
    [`${role}_hash`, when(condition, 'target_sha256', 'target_md5', 'target_sha1')],
    [`${role}_action`, when(condition, 'event_action')],
  ]),
  ['event_timestamp', one('device_timestamp')],
  ['event_id', one('coalesce(event_id, event_guid::VARCHAR)')],
  ['observation_id', when('observation_type IS NOT NULL', 'event_guid::VARCHAR')],
  ['observation_description', when('observation_type IS NOT NULL', 'event_description')],
  ['ttp', list('ttp')],
  ['watchlist_hit', list('watchlist_hit')],
  ['netconn_action', when(`event_type = 'netconn'`, 'event_action')],
  ['netconn_ipv4', when(`NOT ${IS_AUTH}`, 'remote_ip')],
  ['netconn_ipv6', when(`NOT ${IS_AUTH}`, 'remote_ip')],
  ['netconn_port', when(`NOT ${IS_AUTH}`, 'remote_port')],
  ['netconn_local_ipv4', one('local_ip')],
  ['netconn_local_port', one('local_port')],
  ['auth_event_action', when(IS_AUTH, 'event_action')],
  ['auth_remote_ipv4', when(IS_AUTH, 'remote_ip')],
  ['auth_remote_port', when(IS_AUTH, 'remote_port')],
]);

/** What a value with no field is looked for in. */
export const PROCESS_TEXTS =
  `process_name process_cmdline process_sha256 process_md5 process_sha1 process_username
  process_guid device_name parent_name`.split(/\s+/);
export const EVENT_TEXTS =
  `target_name target_cmdline target_sha256 target_md5 target_sha1 remote_ip netconn_domain
  event_description alert_id auth_username auth_remote_device`.split(/\s+/);
