/** The policy rule behind an alert. The vendor publishes neither answer, so their shapes are Merlon's reading. */
import { declareCall } from './call';
import type { RuleConfig } from './policy';

const READ = { access: 'read', scope: 'tenant', home: 'tenant', permission: 'org.policies:READ' } as const;

/** Answers the rule config that holds the rule. */
export const getConfigOfRule = declareCall<{
  params: { policyId: number | string; ruleId: string };
  answer: RuleConfig;
}>({
  ...READ,
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policyId}/rule_configs/rules/{ruleId}',
});

export const HIT_WINDOW = '-1w';

/** Over the past week. */
export const countFirewallHits = declareCall<{
  body: { rule_ids: string[]; device_ids?: number[] | null };
  answer: { results: { rule_id: string; hits: number }[] };
  result: number;
}>({
  ...READ,
  method: 'POST',
  path: '/hbfw-api/v1/orgs/{org}/hits/summary',
  permission: 'org.alerts:READ',
  read({ results }) {
    const sum = results.reduce((total, { hits }) => total + hits, 0);
    if (!Number.isFinite(sum)) throw new TypeError('The hits are not numbers.');
    return sum;
  },
});
