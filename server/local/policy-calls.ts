import { listPolicies, type PolicySummary } from '../../shared/api/policies';
import { answer, type Handler } from '../gateway/exchange';
import { inventoryAt } from '../store/fleet/devices';
import { raw, sql } from '../store/sql';

/** Policies are known only through devices and alerts. Each has the name it was last seen under. */
export const policyHandlers: Handler[] = [
  answer(listPolicies, async ({ core, tenant }) => ({
    policies: await core.database.all<PolicySummary>(
      sql`SELECT policy_id AS id, arg_max(policy_name, coalesce(time, 0)) AS name, count(device) AS num_devices FROM (
          SELECT org_key, policy_id, policy_name, last_contact_time AS time, id AS device FROM ${raw(inventoryAt(Date.now()))}
          UNION ALL SELECT org_key, device_policy_id, device_policy, backend_timestamp, NULL FROM alerts
        ) WHERE org_key = ${tenant.key} AND policy_id IS NOT NULL AND policy_name IS NOT NULL
        GROUP BY policy_id ORDER BY name`,
    ),
  })),
];
