import { updatePolicy, updateRuleConfigs, type ConfigChange } from '../../../shared/api/policies';
import type { Policy, RuleConfig } from '../../../shared/api/policy';
import type { Client } from '../../../shared/client/client';
import { MerlonError } from '../../../shared/client/errors';
import { isSame } from '../../../shared/policies/same';

/** `rulesets` is the vendor's older copy of `rule_groups`, which it derives. */
function changeOf({ id, parameters, exclusions }: RuleConfig): ConfigChange {
  return {
    id,
    parameters: { ...parameters, rulesets: undefined },
    exclusions,
  };
}

/** The calls that turn the stored policy into the wanted one, in order. Rule configs have calls of their own. */
export function stepsOfSave(
  client: Client,
  stored: Policy,
  wanted: Policy,
  unconfirmed: string,
): (() => Promise<unknown>)[] {
  const policyId = stored.id;
  const body = { ...wanted, rule_configs: stored.rule_configs };
  const before = ({ id }: RuleConfig): RuleConfig | undefined =>
    stored.rule_configs?.find((config) => config.id === id);
  const changed = (wanted.rule_configs ?? []).filter((config) => !isSame(config, before(config)));
  const configSteps = [...new Set(changed.map(({ category }) => category))].map((category) => async () => {
    const changes = changed.filter((config) => config.category === category).map(changeOf);
    const { failed } = await client.call(updateRuleConfigs, {
      params: { policyId, category },
      body: changes,
    });
    if (failed?.length) {
      const reasons = failed.map(({ message, error_code }) => message ?? error_code ?? unconfirmed);
      throw new MerlonError('upstream', reasons.join(' '), { code: failed[0]?.error_code });
    }
  });
  return isSame(body, stored)
    ? configSteps
    : [() => client.call(updatePolicy, { params: { policyId }, body }), ...configSteps];
}
