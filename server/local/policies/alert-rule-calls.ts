import { countFirewallHits, getConfigOfRule, HIT_WINDOW } from '../../../shared/api/alert-rules';
import { textOf, type WireAlert } from '../../../shared/api/alert';
import { findFirewallRule, firewallOf } from '../../../shared/policies/firewall';
import { clause } from '../../../shared/query/escape';
import { notFound } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { alertsOf } from '../../store/alert-table';
import { policiesOf, policyAmong } from '../../store/policies/policies';

export const alertRuleHandlers: Handler[] = [
  answer(getConfigOfRule, async ({ core, tenant, params: { policyId, ruleId } }) => {
    const { policy } = policyAmong(await policiesOf(core.database, tenant.key), policyId);
    const firewall = firewallOf(policy);
    if (firewall && findFirewallRule(firewall, ruleId)) return firewall;
    // The rules inside core prevention are the vendor's own. Only an alert says which config holds one.
    const [row] = await alertsOf(core.database, tenant.key).rows({
      query: `${clause('rule_id', ruleId)} AND rule_config_id:*`,
      rows: 1,
    });
    const id = row && textOf((JSON.parse(row.doc) as WireAlert).rule_config_id)?.toLowerCase();
    const config = policy.rule_configs?.find((one) => one.id === id && one !== firewall);
    if (!config) throw notFound('The rule');
    return config;
  }),
  // Held data has a record of only those hits that raised an alert.
  answer(countFirewallHits, async ({ core, tenant, body }) => {
    const alerts = alertsOf(core.database, tenant.key);
    const criteria = { type: ['HOST_BASED_FIREWALL'], device_id: body.device_ids ?? [] };
    const results = [];
    for (const rule_id of new Set(body.rule_ids)) {
      const filter = { query: clause('rule_id', rule_id), criteria, time_range: { range: HIT_WINDOW } };
      results.push({ rule_id, hits: await alerts.count(filter) });
    }
    return { results };
  }),
];
