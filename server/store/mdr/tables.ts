/**
 * A released migration. `desk` is the team that a row belongs to, so that nothing passes to a tenant's next manager.
 * No call that a customer can make reads these tables, apart from which hunts an alert is in.
 */
export const MDR_TABLES = `
  CREATE TABLE mdr_alerts (
    org_key VARCHAR, desk VARCHAR, id VARCHAR, assignee_id VARCHAR, assigned_to VARCHAR,
    mdr_determination VARCHAR, mdr_sub_determination VARCHAR, PRIMARY KEY (org_key, desk, id)
  );

  CREATE TABLE mdr_history (org_key VARCHAR, desk VARCHAR, id VARCHAR, time BIGINT, entry VARCHAR);

  CREATE TABLE mdr_notes (
    org_key VARCHAR, desk VARCHAR, id VARCHAR, note_id VARCHAR, parent_id VARCHAR,
    author_id VARCHAR, author VARCHAR, note VARCHAR, time BIGINT
  );

  -- Those that are pending are also the closures that are still to be sent to their tenants.
  CREATE TABLE suppression_hits (
    org_key VARCHAR, desk VARCHAR, id VARCHAR, rule_id VARCHAR, time BIGINT, is_pending BOOLEAN
  );

  CREATE TABLE hunt_alerts (
    org_key VARCHAR, desk VARCHAR, id VARCHAR, hunt_id VARCHAR, is_raised BOOLEAN, is_exempt BOOLEAN
  );
`;
