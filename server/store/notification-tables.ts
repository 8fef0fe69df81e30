/** A step of the migrations. */
export const NOTIFICATION_TABLES = `
  -- One row for each person who is told. The rows of one telling share a source.
  CREATE TABLE notices (
    id VARCHAR, user_id BIGINT, source VARCHAR, org_key VARCHAR, permission VARCHAR, type VARCHAR, title VARCHAR,
    body VARCHAR, link VARCHAR, create_time BIGINT, update_time BIGINT, start_time BIGINT, end_time BIGINT,
    read_time BIGINT, is_dismissed BOOLEAN
  );

  -- The outbox, which is also the log. The owner has the rule, and org_key is the tenant that it tells of.
  CREATE TABLE deliveries (
    id VARCHAR, org_key VARCHAR, owner_key VARCHAR, kind VARCHAR, source_id VARCHAR, source_name VARCHAR,
    batch VARCHAR, channel VARCHAR, recipient VARCHAR, subject VARCHAR, payload VARCHAR, status VARCHAR,
    attempts BIGINT, error VARCHAR, create_time BIGINT, update_time BIGINT, due_time BIGINT
  );

  -- What a rule made of an alert: the batch that told of it, or none where its threat had been told of.
  CREATE TABLE alert_tellings (
    org_key VARCHAR, owner_key VARCHAR, alert_id VARCHAR, threat_id VARCHAR, rule_id VARCHAR, rule_name VARCHAR,
    batch VARCHAR, people BIGINT, time BIGINT
  );
`;
