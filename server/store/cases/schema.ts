/** The migration that adds incidents and graphs. */
export const CASE_TABLES = `
  -- A deleted or merged incident keeps its row, so that its number is not given out again and its links lead on.
  CREATE TABLE incidents (
    org_key VARCHAR, uuid VARCHAR, edr_incident_id BIGINT, message VARCHAR, description VARCHAR, state VARCHAR,
    resolution VARCHAR, severity_id BIGINT, assignee VARCHAR, detection_type VARCHAR, suspected_breach BOOLEAN,
    alert_count BIGINT, endpoint_count BIGINT, device_names VARCHAR, first_seen BIGINT, last_seen BIGINT,
    created BIGINT, updated BIGINT, has_own_title BOOLEAN, has_own_severity BOOLEAN, is_worked BOOLEAN,
    is_gone BOOLEAN, merged_into VARCHAR
  );

  -- No incident means that a person took the alert out of one, and correlation leaves it alone.
  CREATE TABLE incident_alerts (org_key VARCHAR, alert_id VARCHAR, incident VARCHAR);

  CREATE TABLE incident_reasons (org_key VARCHAR, alert_id VARCHAR, kind VARCHAR, value VARCHAR, label VARCHAR);

  CREATE TABLE incident_entries (
    org_key VARCHAR, incident VARCHAR, id VARCHAR, time BIGINT, actor VARCHAR, kind VARCHAR, value VARCHAR, text VARCHAR
  );

  -- What correlation compares, so that it reads each alert's document once.
  CREATE TABLE incident_clues (
    org_key VARCHAR, alert_id VARCHAR, time BIGINT, threat_id VARCHAR, device_id BIGINT,
    kind VARCHAR, value VARCHAR, label VARCHAR, is_parent BOOLEAN
  );

  CREATE TABLE graphs (
    org_key VARCHAR, id VARCHAR, name VARCHAR, description VARCHAR, time_frame VARCHAR, group_threshold BIGINT,
    version BIGINT, node_count BIGINT, incident_id VARCHAR, created_by VARCHAR, create_time BIGINT,
    updated_by VARCHAR, update_time BIGINT
  );

  CREATE TABLE graph_parts (org_key VARCHAR, graph_id VARCHAR, part VARCHAR, doc VARCHAR USING COMPRESSION zstd);

  CREATE TABLE graph_activity (
    org_key VARCHAR, graph_id VARCHAR, graph_version BIGINT, time BIGINT, actor VARCHAR, kind VARCHAR,
    subject VARCHAR, count BIGINT
  );
`;
