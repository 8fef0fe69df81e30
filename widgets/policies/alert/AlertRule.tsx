/** The section of an alert's panel that leads to the rule behind it. */
import type { ReactNode } from 'react';
import { textOf, type Alert } from '../../../shared/api/alert';
import { countFirewallHits, getConfigOfRule, HIT_WINDOW } from '../../../shared/api/alert-rules';
import { searchAlerts } from '../../../shared/api/alerts';
import { isPathSegment } from '../../../shared/api/call';
import { getPolicy, presentConfigs } from '../../../shared/api/policies';
import type { RuleConfig } from '../../../shared/api/policy';
import type { Client } from '../../../shared/client/client';
import { asMerlonError } from '../../../shared/client/errors';
import { FIREWALL, findFirewallRule } from '../../../shared/policies/firewall';
import { clause } from '../../../shared/query/escape';
import { toPolicy } from '../../../shared/search/policy-links';
import { defineMessages, plural, useMessages } from '../../../shared/ui/catalogue';
import { PageLink } from '../../../shared/ui/PageLink';
import { Facts, Section, type Fact } from '../../../shared/ui/Panel';
import { useRequest } from '../../../shared/ui/request';
import { Failure, Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { nameOfConfig } from '../editor/config-settings';
import { useWords } from '../editor/words';
import { describeFirewallRule } from '../firewall/describe';

const messages = defineMessages('alert-rule', {
  firewall: 'Firewall rule',
  core: 'Core prevention',
  failed: 'The rule behind this alert could not be loaded',
  rule: 'Rule',
  group: 'Group',
  now: 'Set now to',
  about: 'About',
  here: 'This device',
  hits: plural('{count} hit in the past week', '{count} hits in the past week'),
  hitsFailed: 'The hits could not be counted',
  everywhere: 'All devices',
  alerts: plural('{count} alert in the past week', '{count} alerts in the past week'),
});

interface Lead {
  policyId: string;
  ruleId: string;
  isFirewall: boolean;
}

/** A core-prevention alert names its rule in the second of its reason code's two parts. */
function leadOf({ type, device_policy_id: policyId, rule_id, reason_code = '' }: Alert): Lead | undefined {
  const isFirewall = type === 'HOST_BASED_FIREWALL';
  const coded = /^[^:]+:([^:]+)$/.exec(reason_code)?.[1];
  const ruleId = isFirewall ? (rule_id ?? coded) : type === 'CB_ANALYTICS' ? coded : undefined;
  return policyId && ruleId && [policyId, ruleId].every(isPathSegment)
    ? { policyId, ruleId, isFirewall }
    : undefined;
}

/** Null where the rule is gone. The vendor's call for it is not public, so a linked tenant falls back on the policy. */
async function findConfig(
  client: Client,
  alert: Alert,
  lead: Lead,
  isLinked: boolean,
  signal: AbortSignal,
): Promise<RuleConfig | null> {
  const { policyId, ruleId, isFirewall } = lead;
  const orNothing = (failure: unknown, alsoCode?: string): null => {
    const { kind, code } = asMerlonError(failure);
    if (kind === 'not-found' || (code && code === alsoCode)) return null;
    throw failure;
  };
  const direct = await client
    .call(getConfigOfRule, { params: { policyId, ruleId } }, signal)
    .catch((error: unknown) => orNothing(error, 'UPSTREAM_FORBIDDEN'));
  if (direct?.category || !isLinked) return direct;
  const policy = await client.call(getPolicy, { params: { policyId } }, signal).catch(orNothing);
  const configId = textOf(alert.wire.rule_config_id)?.toLowerCase();
  return (
    policy?.rule_configs?.find(({ id, category }) =>
      isFirewall ? category === FIREWALL : id === configId,
    ) ?? null
  );
}

export function AlertRule({ alert }: { alert: Alert }): ReactNode {
  const t = useMessages(messages);
  const { client, can, tenant } = useTenant();
  const lead = can(getConfigOfRule) ? leadOf(alert) : undefined;
  const request = useRequest(
    [lead, alert.id],
    lead && ((signal) => findConfig(client, alert, lead, tenant.kind === 'linked', signal)),
  );
  if (request.error) return <Failure error={request.error} title={t.failed} onRetry={request.reload} />;
  const config = request.isLoading ? undefined : request.data;
  if (!lead || !config || (lead.isFirewall && !findFirewallRule(config, lead.ruleId))) return null;
  return <Found {...{ alert, lead, config }} />;
}

function Found({ alert, lead, config }: { alert: Alert; lead: Lead; config: RuleConfig }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const { policyId, ruleId, isFirewall } = lead;
  const firewall = findFirewallRule(config, ruleId);
  const query = alert.rule_id
    ? clause('rule_id', alert.rule_id)
    : clause('reason_code', alert.reason_code ?? '');
  const state = { query, criteria: {}, time_range: { range: HIT_WINDOW } };
  const alerts = useCall(searchAlerts, { body: { ...state, rows: 0 } });
  const device_ids = [Number(alert.device_id)];
  const hits = useCall(
    countFirewallHits,
    isFirewall && alert.device_id ? { body: { rule_ids: [ruleId], device_ids } } : undefined,
  );
  // The config has its own, shorter description, so nothing is lost if this fails.
  const presented = useCall(presentConfigs, isFirewall ? undefined : {}).data?.find(
    ({ id }) => id === config.id,
  );
  const mode = textOf(config.parameters?.WindowsAssignmentMode);

  const facts: Fact[] = [
    [
      t.rule,
      <PageLink key="rule" to={toPolicy(policyId, isFirewall ? 'firewall' : 'core')}>
        {visible(firewall?.rule.name ?? nameOfConfig(config))}
      </PageLink>,
    ],
    [t.group, firewall && visible(firewall.group.name)],
    [t.about, !isFirewall && visible(presented?.description ?? config.description ?? '')],
    [t.now, firewall ? describeFirewallRule(firewall.rule, words) : mode && words.value(mode)],
    [t.here, hits.data !== undefined && t.hits(hits.data)],
    [
      t.everywhere,
      <Loaded key="alerts" request={alerts}>
        {({ total }) => <PageLink to={{ page: 'alerts', state }}>{t.alerts(total)}</PageLink>}
      </Loaded>,
    ],
  ];
  return (
    <Section title={isFirewall ? t.firewall : t.core}>
      <Facts facts={facts} />
      {hits.error && <Failure error={hits.error} title={t.hitsFailed} onRetry={hits.reload} />}
    </Section>
  );
}
