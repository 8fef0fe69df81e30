/** The bulk change of rules through public calls, for a vendor that refuses the bulk call to an API key. */
import type { RuleChanges, RuleChangesAnswer } from '../api/policies';
import type { Policy } from '../api/policy';
import { planRuleChanges } from './rules';

/** `targets` have just been read. Without `write` it is a dry run. It rejects only if every write fails. */
export async function changeOneByOne(
  targets: Policy[],
  body: RuleChanges,
  write?: (policy: Policy) => Promise<unknown>,
): Promise<RuleChangesAnswer> {
  const { answer, changed } = planRuleChanges(targets, body);
  const failed_policy_ids: number[] = [];
  for (const policy of answer.success ? changed : []) {
    await write?.(policy).catch((error: unknown) => {
      if (failed_policy_ids.push(policy.id) === changed.length) throw error;
    });
  }
  return { ...answer, failed_policy_ids };
}
