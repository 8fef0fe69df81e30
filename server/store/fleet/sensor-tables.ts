/** A migration: update jobs, diagnostics, the sensors' settings, and the processing of sensor groups. */
export const SENSOR_TABLES = `
  CREATE TABLE sensor_jobs (
    org_key VARCHAR, id VARCHAR, name VARCHAR, job_type VARCHAR, versions VARCHAR, created_by VARCHAR, create_time BIGINT
  );
  CREATE TABLE sensor_job_members (
    org_key VARCHAR, job_id VARCHAR, device_id BIGINT, name VARCHAR, os_version VARCHAR, from_version VARCHAR,
    to_version VARCHAR, status VARCHAR, reason VARCHAR, update_time BIGINT
  );
  CREATE TABLE sensor_tasks (
    org_key VARCHAR, id VARCHAR, device_id BIGINT, kind VARCHAR, status VARCHAR, requested_by VARCHAR,
    create_time BIGINT, content VARCHAR
  );
  CREATE TABLE sensor_options (org_key VARCHAR, name VARCHAR, value VARCHAR, PRIMARY KEY (org_key, name));
  CREATE TABLE sensor_group_cycles (org_key VARCHAR PRIMARY KEY, status VARCHAR, changed_time BIGINT);
  CREATE TABLE sensor_group_members (org_key VARCHAR, group_id BIGINT, device_id BIGINT);
`;
