import { catalogue, merged } from './fields';

/** What a process did. */
export const ACTIONS = catalogue({
  path: 'childproc_name crossproc_name filemod_name modload_name regmod_name scriptload_name blocked_name',
  command: 'childproc_cmdline fileless_scriptload_cmdline scriptload_content',
  text: 'childproc_username modload_publisher netconn_domain event_description regmod_value',
  exact: `childproc_guid crossproc_guid childproc_hash crossproc_hash filemod_hash modload_hash scriptload_hash
    blocked_hash crossproc_api event_id`,
  enum: `event_type event_action childproc_action crossproc_action filemod_action modload_action netconn_action
    regmod_action childproc_reputation netconn_protocol sensor_action`,
  integer: 'childproc_pid netconn_port netconn_local_port windows_event_id',
  ip: 'netconn_ipv4 netconn_ipv6 netconn_local_ipv4',
  boolean: 'netconn_inbound',
});

/** A process, its parent and its device. */
export const CONTEXT = catalogue({
  path: 'process_name parent_name',
  command: 'process_cmdline parent_cmdline',
  text: `device_name process_username process_publisher process_issuer process_company_name process_product_name
    process_file_description process_original_filename process_internal_name`,
  exact: `process_guid parent_guid process_hash process_sha256 parent_hash process_product_version device_policy
    device_group device_os_version device_sensor_version alert_id watchlist_hit`,
  enum: `device_os process_reputation process_effective_reputation parent_reputation process_publisher_state
    process_integrity_level ttp`,
  integer: 'process_pid parent_pid device_id device_policy_id process_cmdline_length',
  ip: 'device_internal_ip device_external_ip',
  time: 'device_timestamp backend_timestamp process_start_time',
  boolean: 'process_terminated process_elevated',
});

const FINDINGS = catalogue({
  text: 'observation_description report_name',
  exact: 'observation_id rule_id attack_technique',
  enum: 'observation_type attack_tactic',
});

const LOGONS = catalogue({
  text: 'auth_username auth_domain_name auth_remote_device',
  exact: 'auth_user_id auth_logon_id auth_package auth_failure_status auth_failure_sub_status event_id',
  enum: 'auth_event_action',
  integer: 'auth_logon_type auth_remote_port auth_failed_logon_count windows_event_id',
  ip: 'auth_remote_ipv4',
  boolean: 'auth_remote_logon auth_interactive_logon',
});

export const PROCESS_FIELDS = merged(
  CONTEXT,
  ACTIONS,
  catalogue({
    integer: `childproc_count crossproc_count filemod_count modload_count netconn_count regmod_count
      scriptload_count`,
    boolean: 'process_placeholder parent_placeholder',
  }),
);
export const OBSERVATION_FIELDS = merged(CONTEXT, ACTIONS, FINDINGS);
export const AUTH_FIELDS = merged(CONTEXT, LOGONS);
export const UNIFIED_FIELDS = merged(CONTEXT, ACTIONS, FINDINGS, LOGONS);
export const PROCESS_EVENT_FIELDS = merged(
  ACTIONS,
  catalogue({ exact: 'alert_id', enum: 'ttp', time: 'event_timestamp' }),
);
