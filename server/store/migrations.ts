import type { Database } from './database';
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
];

export const STORAGE_FORMAT = MIGRATIONS.length;

export async function migrate(database: Database): Promise<void> {
  await database.write(async (transaction) => {
    await transaction.run(raw('CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)'));
    const applied = (await transaction.all(raw('SELECT number FROM migrations'))).length;
    if (applied > STORAGE_FORMAT) {
      throw new Error(
        `This data is in format ${applied}, but this Merlon reads up to ${STORAGE_FORMAT}. Upgrade it.`,
      );
    }
    for (const [index, statements] of MIGRATIONS.slice(applied).entries()) {
      await transaction.run(raw(statements));
      await transaction.run(sql`INSERT INTO migrations VALUES (${applied + index + 1})`);
    }
  });
}
