import {
  changeRules,
  updatePolicy,
  type RuleChanges,
  type RuleChangesAnswer,
} from '../../../shared/api/policies';
import type { Client } from '../../../shared/client/client';
import { asMerlonError } from '../../../shared/client/errors';
import { planRuleChanges } from '../../../shared/policies/rules';
import { readPolicies } from '../read-policies';

/** The same through public calls: each policy is read, and written by itself. */
async function oneByOne(client: Client, body: RuleChanges, isDryRun: boolean): Promise<RuleChangesAnswer> {
  const { answer, changed } = planRuleChanges(await readPolicies(client, body.target_policy_ids), body);
  const failed_policy_ids: number[] = [];
  for (const policy of answer.success && !isDryRun ? changed : []) {
    await client
      .call(updatePolicy, { params: { policyId: policy.id }, body: policy })
      .catch((error: unknown) => {
        if (failed_policy_ids.push(policy.id) === changed.length) throw error;
      });
  }
  return { ...answer, failed_policy_ids };
}

/** The vendor may refuse its bulk call to an API key. */
export async function sendRuleChanges(
  client: Client,
  isLinked: boolean,
  body: RuleChanges,
  isDryRun: boolean,
): Promise<RuleChangesAnswer> {
  // Nothing published shows that the vendor heeds `dry_run`, and one that it ignored would be a real change.
  if (isLinked && isDryRun) return oneByOne(client, body, true);
  try {
    return await client.call(changeRules, { query: isDryRun ? { dry_run: 'true' } : {}, body });
  } catch (failure) {
    const { kind, code } = asMerlonError(failure);
    if (isLinked && (code === 'UPSTREAM_FORBIDDEN' || kind === 'not-found'))
      return oneByOne(client, body, isDryRun);
    throw failure;
  }
}
