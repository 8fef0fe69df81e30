/** The bulk change of prevention rules, made through public calls where a vendor's own bulk call will not do. */
import {
  changeRules,
  getPolicy,
  updatePolicy,
  type RuleChanges,
  type RuleChangesAnswer,
} from '../../shared/api/policies';
import { mapLimited } from '../../shared/client/map-limited';
import { planRuleChanges } from '../../shared/policies/rules';
import { ApiError } from '../errors';
import type { TenantHandle } from '../gateway/exchange';

const READS_AT_ONCE = 4;

/** It rejects only if every write fails. */
async function oneByOne(
  tenant: TenantHandle,
  body: RuleChanges,
  isDryRun: boolean,
): Promise<RuleChangesAnswer> {
  const targets = await mapLimited([...new Set(body.target_policy_ids)], READS_AT_ONCE, (policyId) =>
    tenant.call(getPolicy, { params: { policyId } }),
  );
  const { answer, changed } = planRuleChanges(targets, body);
  const failed_policy_ids: number[] = [];
  for (const policy of answer.success && !isDryRun ? changed : []) {
    await tenant
      .call(updatePolicy, { params: { policyId: policy.id }, body: policy })
      .catch((error: unknown) => {
        if (failed_policy_ids.push(policy.id) === changed.length) throw error;
      });
  }
  return { ...answer, failed_policy_ids };
}

export async function sendRuleChanges(
  tenant: TenantHandle,
  body: RuleChanges,
  isDryRun = false,
): Promise<RuleChangesAnswer> {
  const isLinked = tenant.kind === 'linked';
  // Nothing published shows that the vendor heeds `dry_run`, and one that it ignored would be a real change.
  if (isLinked && isDryRun) return oneByOne(tenant, body, true);
  try {
    return await tenant.call(changeRules, { query: isDryRun ? { dry_run: 'true' } : {}, body });
  } catch (error) {
    const isRefused =
      error instanceof ApiError && (error.code === 'UPSTREAM_FORBIDDEN' || error.status === 404);
    if (isLinked && isRefused) return oneByOne(tenant, body, false);
    throw error;
  }
}
