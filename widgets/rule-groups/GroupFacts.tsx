import type { ReactNode } from 'react';
import type { Associations, RuleGroup } from '../../shared/api/rule-groups';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { Muted } from '../../shared/ui/layout';
import { Facts } from '../../shared/ui/Panel';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { ruleGroupMessages, useTerm } from './messages';

export function PolicyCount({ is_global, policy_ids }: Associations): ReactNode {
  const t = useMessages(ruleGroupMessages);
  if (is_global) return <Pill $tone="accent">{t.everyPolicy}</Pill>;
  return policy_ids.length > 0 ? t.policyCount(policy_ids.length) : <Muted>{t.noPolicy}</Muted>;
}

export function Term({ value }: { value: string }): ReactNode {
  return useTerm()(value);
}

export function GroupFacts({ group }: { group: RuleGroup }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  return (
    <Facts
      facts={[
        [t.description, visible(group.description ?? '')],
        [t.category, <Term value={group.rule_config_category} />],
        [t.rules, group.rules_count !== undefined && t.ruleCount(group.rules_count)],
        [t.policies, <PolicyCount {...group.associations} />],
        [t.changed, group.modified_at && <Time value={group.modified_at} />],
        [t.changedBy, visible(group.modified_by ?? '')],
      ]}
    />
  );
}
