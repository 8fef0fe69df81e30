import { CASE_TABLES } from './cases/schema';
import type { Database, Reader } from './database';
import { NOTIFICATION_TABLES } from './notification-tables';
import { SENSOR_TABLES } from './fleet/sensor-tables';
import { MDR_TABLES } from './mdr/tables';
import { raw, sql } from './sql';

/** Append only: a released step never changes. Times are milliseconds since 1970. */
const MIGRATIONS = [
  `
  CREATE TABLE records (collection VARCHAR, key VARCHAR, doc VARCHAR, PRIMARY KEY (collection, key));

  CREATE TABLE audit_trail (
    org_key VARCHAR, create_time BIGINT, actor VARCHAR, actor_ip VARCHAR, description VARCHAR,
    request_url VARCHAR, flagged BOOLEAN
  );

  CREATE TABLE note_reads (org_key VARCHAR, reader VARCHAR, note_id VARCHAR, PRIMARY KEY (org_key, reader, note_id));

  CREATE TABLE alerts (
    org_key VARCHAR, id VARCHAR, version VARCHAR, doc VARCHAR USING COMPRESSION zstd,
    type VARCHAR, threat_id VARCHAR, severity BIGINT, reason VARCHAR, run_state VARCHAR, sensor_action VARCHAR,
    policy_applied VARCHAR, attack_tactic VARCHAR, attack_technique VARCHAR, report_name VARCHAR,
    backend_timestamp BIGINT, backend_update_timestamp BIGINT, user_update_timestamp BIGINT,
    detection_timestamp BIGINT, first_event_timestamp BIGINT, last_event_timestamp BIGINT,
    device_id BIGINT, device_name VARCHAR, device_os VARCHAR, device_username VARCHAR, device_policy VARCHAR,
    device_policy_id BIGINT, process_name VARCHAR, process_cmdline VARCHAR, process_sha256 VARCHAR,
    process_username VARCHAR, process_effective_reputation VARCHAR, parent_name VARCHAR,
    k8s_cluster VARCHAR, k8s_namespace VARCHAR, k8s_workload_name VARCHAR, vendor_name VARCHAR,
    watchlists_name VARCHAR[], search_text VARCHAR USING COMPRESSION zstd,
    workflow_status VARCHAR, workflow_closure_reason VARCHAR, workflow_changed_by VARCHAR,
    workflow_changed_by_type VARCHAR, workflow_change_timestamp BIGINT, workflow_changed_here BOOLEAN,
    determination_value VARCHAR, determination_changed_by VARCHAR, determination_changed_by_type VARCHAR,
    determination_change_timestamp BIGINT, determination_changed_here BOOLEAN
  );

  CREATE TABLE alert_history (org_key VARCHAR, subject VARCHAR, subject_id VARCHAR, time BIGINT, entry VARCHAR);

  CREATE TABLE alert_notes (
    org_key VARCHAR, subject VARCHAR, subject_id VARCHAR, id VARCHAR, parent_id VARCHAR,
    author_id VARCHAR, author VARCHAR, note VARCHAR, time BIGINT
  );

  CREATE TABLE threat_tags (org_key VARCHAR, threat_id VARCHAR, tag VARCHAR, PRIMARY KEY (org_key, threat_id, tag));

  CREATE TABLE auto_close_rules (
    org_key VARCHAR, threat_id VARCHAR, closure_reason VARCHAR, created_by VARCHAR, time BIGINT,
    PRIMARY KEY (org_key, threat_id)
  );

  CREATE MACRO ipv4_number(address) AS list_sum(list_transform(
    regexp_extract_all(regexp_extract(address, '^(?:\\d{1,3}\\.){3}\\d{1,3}$'), '\\d+'),
    lambda part, place: part::BIGINT << (8 * (4 - place))
  ));
  `,
  `
  CREATE TABLE events (
    org_key VARCHAR, event_guid UUID, event_id VARCHAR, event_type VARCHAR, event_action VARCHAR,
    event_description VARCHAR, device_id BIGINT, device_name VARCHAR, device_timestamp BIGINT,
    backend_timestamp BIGINT, sensor_action VARCHAR, process_guid VARCHAR, process_name VARCHAR, process_pid BIGINT,
    target_name VARCHAR, target_guid VARCHAR, target_pid BIGINT, target_cmdline VARCHAR, target_username VARCHAR,
    target_sha256 VARCHAR, target_md5 VARCHAR, target_sha1 VARCHAR, target_reputation VARCHAR,
    target_publisher VARCHAR, remote_ip VARCHAR, remote_port BIGINT, local_ip VARCHAR, local_port BIGINT,
    netconn_protocol VARCHAR, netconn_inbound BOOLEAN, netconn_domain VARCHAR, observation_type VARCHAR,
    alert_id VARCHAR, ttp VARCHAR[], watchlist_hit VARCHAR[], attack_tactic VARCHAR, windows_event_id BIGINT,
    auth_username VARCHAR, auth_domain_name VARCHAR, auth_logon_type BIGINT, auth_remote_device VARCHAR,
    details VARCHAR
  );

  CREATE TABLE devices (
    org_key VARCHAR, device_id BIGINT, first_seen BIGINT, last_seen BIGINT,
    device_name VARCHAR, device_name_at BIGINT, device_os VARCHAR, device_os_at BIGINT,
    device_os_version VARCHAR, device_os_version_at BIGINT, device_policy VARCHAR, device_policy_at BIGINT,
    device_policy_id BIGINT, device_policy_id_at BIGINT, device_group_name VARCHAR, device_group_name_at BIGINT,
    device_internal_ip VARCHAR, device_internal_ip_at BIGINT, device_external_ip VARCHAR,
    device_external_ip_at BIGINT, device_sensor_version VARCHAR, device_sensor_version_at BIGINT
  );

  CREATE TABLE processes (
    org_key VARCHAR, process_guid VARCHAR, device_id BIGINT, device_name VARCHAR, first_timestamp BIGINT,
    device_timestamp BIGINT, backend_timestamp BIGINT, created_at BIGINT, process_start_time BIGINT,
    process_name VARCHAR, process_pid BIGINT, process_cmdline VARCHAR, process_username VARCHAR,
    process_sha256 VARCHAR, process_md5 VARCHAR, process_sha1 VARCHAR, process_reputation VARCHAR,
    process_reputation_at BIGINT, process_effective_reputation VARCHAR, process_effective_reputation_at BIGINT,
    process_publisher VARCHAR, process_publisher_state VARCHAR, process_issuer VARCHAR,
    process_company_name VARCHAR, process_product_name VARCHAR, process_product_version VARCHAR,
    process_file_description VARCHAR, process_original_filename VARCHAR, process_internal_name VARCHAR,
    process_integrity_level VARCHAR, process_elevated BOOLEAN, process_terminated BOOLEAN,
    parent_guid VARCHAR, parent_name VARCHAR, parent_pid BIGINT, parent_cmdline VARCHAR, parent_sha256 VARCHAR,
    parent_md5 VARCHAR, parent_reputation VARCHAR, childproc_count BIGINT, crossproc_count BIGINT,
    filemod_count BIGINT, modload_count BIGINT, netconn_count BIGINT, regmod_count BIGINT,
    scriptload_count BIGINT, alert_id VARCHAR[], ttp VARCHAR[], watchlist_hit VARCHAR[]
  );

  CREATE TABLE file_sightings (
    org_key VARCHAR, sha256 VARCHAR, device_id BIGINT, file_path VARCHAR, first_seen BIGINT, last_seen BIGINT,
    ran BOOLEAN, blocked BOOLEAN, loaded BOOLEAN, written BOOLEAN, md5 VARCHAR, sha1 VARCHAR,
    reputation VARCHAR, reputation_at BIGINT, publisher VARCHAR, publisher_state VARCHAR, issuer VARCHAR,
    company_name VARCHAR, product_name VARCHAR, product_version VARCHAR, file_description VARCHAR,
    original_filename VARCHAR, internal_name VARCHAR
  );
  `,
  `
  CREATE TABLE reputation_overrides (
    org_key VARCHAR, id VARCHAR, override_list VARCHAR, override_type VARCHAR, subject_key VARCHAR,
    sha256_hash VARCHAR, filename VARCHAR, signed_by VARCHAR, certificate_authority VARCHAR, path VARCHAR,
    include_child_processes BOOLEAN, pattern VARCHAR, description VARCHAR, created_by VARCHAR, create_time BIGINT
  );

  -- The names differ from every other table's, so that the macro's arguments can never bind to them.
  CREATE TABLE file_ratings (
    rated_org VARCHAR, rated_sha256 VARCHAR, rated_device BIGINT, rating VARCHAR, rank BIGINT, time BIGINT
  );

  CREATE VIEW ratings AS SELECT * EXCLUDE (time) FROM file_ratings UNION ALL
    SELECT org_key, sha256_hash, NULL, 'COMPANY_' || override_list, 2 FROM reputation_overrides
    WHERE override_type = 'SHA256';

  CREATE MACRO rating_of(in_org, of_sha256, on_device) AS (
    SELECT arg_min(rating, (rank, rating)) FROM ratings
    WHERE rated_org = in_org AND rated_sha256 = of_sha256 AND coalesce(rated_device = on_device, rated_device IS NULL)
  );
  `,
  `
  CREATE TABLE sensors (
    org_key VARCHAR, id BIGINT, name VARCHAR, status VARCHAR, deployment_type VARCHAR, os VARCHAR, os_version VARCHAR,
    login_user_name VARCHAR, email VARCHAR, policy_id BIGINT, policy_name VARCHAR, target_priority VARCHAR,
    quarantined BOOLEAN, passive_mode BOOLEAN, sensor_version VARCHAR, sensor_kit_type VARCHAR,
    sensor_out_of_date BOOLEAN, sensor_pending_update BOOLEAN, sensor_states VARCHAR[], scan_status VARCHAR,
    scan_last_action_time BIGINT, scan_last_complete_time BIGINT, is_online BOOLEAN, last_contact_time BIGINT,
    registered_time BIGINT, deregistered_time BIGINT, last_internal_ip_address VARCHAR,
    last_external_ip_address VARCHAR, last_location VARCHAR, mac_address VARCHAR, activation_code VARCHAR,
    activation_code_expiry_time BIGINT, uninstall_code VARCHAR, golden_device_id BIGINT, golden_device_status VARCHAR,
    appliance_uuid VARCHAR, nsx_enabled BOOLEAN, nsx_distributed_firewall_policy VARCHAR,
    cloud_provider_account_id VARCHAR, cloud_provider_resource_id VARCHAR, auto_scaling_group_name VARCHAR,
    virtual_private_cloud_id VARCHAR, details VARCHAR
  );

  CREATE TABLE compute_resources (
    org_key VARCHAR, id VARCHAR, name VARCHAR, deployment_type VARCHAR, create_time BIGINT, ip_address VARCHAR,
    installation_status VARCHAR, installation_status_code VARCHAR, uuid VARCHAR, appliance_uuid VARCHAR,
    cluster_name VARCHAR, eligibility VARCHAR, os_type VARCHAR, os_description VARCHAR, vmwaretools_version VARCHAR,
    platform VARCHAR, region VARCHAR, availability_zone VARCHAR, subnet_id VARCHAR, security_group_id VARCHAR[],
    cloud_provider_account_id VARCHAR, cloud_provider_resource_id VARCHAR, cloud_provider_tags VARCHAR[],
    auto_scaling_group_name VARCHAR, virtual_private_cloud_id VARCHAR, details VARCHAR
  );

  CREATE TABLE sensor_actions (
    org_key VARCHAR, id VARCHAR, device_id BIGINT, device_name VARCHAR, action VARCHAR, target VARCHAR,
    file_name VARCHAR, status VARCHAR, message VARCHAR, requested_by VARCHAR, create_time BIGINT
  );

  CREATE TABLE device_requests (
    org_key VARCHAR, id VARCHAR, device_id BIGINT, device_name VARCHAR, action VARCHAR, target VARCHAR,
    status VARCHAR, requested_by VARCHAR, reason VARCHAR, create_time BIGINT, checked_time BIGINT, settled_time BIGINT
  );
  `,
  `
  CREATE TABLE tenant_days (org_key VARCHAR, day VARCHAR, time BIGINT, figures VARCHAR, PRIMARY KEY (org_key, day));
  `,
  // From this format on, people and keys hold grants of roles by URN. `upgradeHolders` rewrites the older ones.
  `
  ALTER TABLE audit_trail ADD COLUMN "verbose" BOOLEAN DEFAULT false;
  `,
  `
  CREATE TABLE policies (
    org_key VARCHAR, id BIGINT, name VARCHAR, position BIGINT, is_deleted BOOLEAN, doc VARCHAR, PRIMARY KEY (org_key, id)
  );
  `,
  `
  CREATE TABLE usb_sightings (
    org_key VARCHAR, vendor_id VARCHAR, product_id VARCHAR, serial_number VARCHAR, vendor_name VARCHAR,
    product_name VARCHAR, device_friendly_name VARCHAR, endpoint_id BIGINT, endpoint_name VARCHAR, policy_id BIGINT,
    policy_name VARCHAR, first_seen BIGINT, last_seen BIGINT
  );

  CREATE TABLE usb_approvals (
    org_key VARCHAR, id VARCHAR, identity_key VARCHAR, vendor_id VARCHAR, product_id VARCHAR, serial_number VARCHAR,
    approval_name VARCHAR, notes VARCHAR, updated_by VARCHAR, created_at BIGINT, updated_at BIGINT
  );

  CREATE TABLE usb_blocks (
    org_key VARCHAR, policy_id BIGINT, allow_write BOOLEAN, allow_execute BOOLEAN, created_at BIGINT, updated_at BIGINT
  );
  `,
  `
  CREATE TABLE host_changes (
    org_key VARCHAR, device_id BIGINT, kind VARCHAR, key VARCHAR, doc VARCHAR, PRIMARY KEY (org_key, device_id, kind, key)
  );
  `,
  `
  CREATE TABLE asset_groups (
    org_key VARCHAR, id VARCHAR, name VARCHAR, description VARCHAR, query VARCHAR, policy_id BIGINT,
    create_time BIGINT, update_time BIGINT, PRIMARY KEY (org_key, id)
  );

  -- A device that meets the criteria and was also added by hand has two rows.
  CREATE TABLE asset_group_members (org_key VARCHAR, group_id VARCHAR, device_id BIGINT, is_manual BOOLEAN);

  -- Worked out from the two above and the ranks.
  CREATE TABLE device_groups (
    org_key VARCHAR, id BIGINT, asset_group_id VARCHAR[], asset_group_name VARCHAR[], membership_type VARCHAR[],
    group_policy_id BIGINT
  );

  CREATE TABLE sensor_groups (org_key VARCHAR, id BIGINT, doc VARCHAR, PRIMARY KEY (org_key, id));

  ALTER TABLE sensors ADD COLUMN override_policy_id BIGINT;
  `,
  `
  CREATE TABLE watchlist_hits (
    org_key VARCHAR, watchlist_id VARCHAR, report_id VARCHAR, process_guid VARCHAR, ioc_id VARCHAR, ioc_hit VARCHAR,
    severity BIGINT, time BIGINT, is_tagged BOOLEAN, is_alerted BOOLEAN
  );
  `,
  `
  -- The demo's runs and schedules.
  CREATE TABLE live_queries (org_key VARCHAR, id VARCHAR, kind VARCHAR, doc VARCHAR, PRIMARY KEY (org_key, id));

  CREATE TABLE live_query_devices (
    org_key VARCHAR, run_id VARCHAR, id BIGINT, name VARCHAR, os VARCHAR, policy_id BIGINT, policy_name VARCHAR,
    status VARCHAR, message VARCHAR, total_results BIGINT, start_time BIGINT, finish_time BIGINT
  );

  -- The cells are in the order of the run's columns.
  CREATE TABLE live_query_rows (org_key VARCHAR, run_id VARCHAR, id BIGINT, position BIGINT, cells VARCHAR[]);
  `,
  `
  CREATE SEQUENCE alert_positions;

  CREATE TABLE alert_arrivals (position BIGINT, org_key VARCHAR, id VARCHAR, is_news BOOLEAN);

  INSERT INTO alert_arrivals
    SELECT nextval('alert_positions'), *, false FROM (SELECT org_key, id FROM alerts ORDER BY org_key, backend_timestamp);
  `,
  NOTIFICATION_TABLES,
  CASE_TABLES,
  MDR_TABLES,
  SENSOR_TABLES,
  `
  CREATE TABLE mirrored_devices (org_key VARCHAR, device_id BIGINT, deployment_type VARCHAR, time BIGINT);

  ALTER TABLE alert_notes ADD COLUMN note_json_format VARCHAR;
  ALTER TABLE mdr_notes ADD COLUMN note_json_format VARCHAR;
  `,
];

export const STORAGE_FORMAT = MIGRATIONS.length;

export async function formatOf(reader: Reader): Promise<number> {
  return (await reader.all(raw('SELECT number FROM migrations'))).length;
}

export function checkFormat(format: number): void {
  if (format > STORAGE_FORMAT)
    throw new Error(
      `This data is in format ${format}, but this Merlon reads up to ${STORAGE_FORMAT}. Upgrade it.`,
    );
}

/** An earlier `format` makes a store as that version left it, for testing upgrades. */
export async function migrate(database: Database, format = STORAGE_FORMAT): Promise<void> {
  await database.write(async (transaction) => {
    await transaction.run(raw('CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)'));
    const applied = await formatOf(transaction);
    checkFormat(applied);
    for (const [index, statements] of MIGRATIONS.slice(applied, format).entries()) {
      await transaction.run(raw(statements));
      await transaction.run(sql`INSERT INTO migrations VALUES (${applied + index + 1})`);
    }
  });
}
