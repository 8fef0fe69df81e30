import {
  changeRules,
  updatePolicy,
  type RuleChanges,
  type RuleChangesAnswer,
} from '../../../shared/api/policies';
import type { Policy } from '../../../shared/api/policy';
import type { Client } from '../../../shared/client/client';
import { asMerlonError } from '../../../shared/client/errors';
import { changeOneByOne } from '../../../shared/policies/one-by-one';
import { readPolicies } from '../read-policies';

async function oneByOne(client: Client, body: RuleChanges, isDryRun: boolean): Promise<RuleChangesAnswer> {
  const write = (policy: Policy): Promise<unknown> =>
    client.call(updatePolicy, { params: { policyId: policy.id }, body: policy });
  return changeOneByOne(
    await readPolicies(client, body.target_policy_ids),
    body,
    isDryRun ? undefined : write,
  );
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
