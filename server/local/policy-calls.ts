import { listPolicies, type PolicySummary } from '../../shared/api/policies';
import { answer, type Handler } from '../gateway/exchange';
import { sql } from '../store/sql';

/** Imported data knows policies only through its alerts. Each has the name it was last seen under. */
export const policyHandlers: Handler[] = [
  answer(listPolicies, async ({ core, tenant }) => ({
    policies: await core.database.all<PolicySummary>(
      sql`SELECT device_policy_id AS id, arg_max(device_policy, backend_timestamp) AS name,
          count(DISTINCT device_id) AS num_devices
        FROM alerts WHERE org_key = ${tenant.key} AND device_policy_id IS NOT NULL AND device_policy IS NOT NULL
        GROUP BY device_policy_id ORDER BY name`,
    ),
  })),
];
