import { Binoculars, ListChecks, Lightbulb, ShieldBan, SlidersHorizontal } from 'lucide-react';
import { WATCHLISTS_PAGE } from '../../shared/search/watchlist-links';
import type { Area } from './area';

const RULE_GROUPS = {
  widget: 'rule-groups',
  label: 'ruleGroups',
  icon: ListChecks,
  permission: 'org.policies:READ',
} as const;

export const ENFORCE: Area[] = [
  {
    page: 'settings/policies',
    widget: 'policies',
    label: 'policies',
    icon: SlidersHorizontal,
    permission: 'org.policies:READ',
    heading: 'enforce',
    params: { policyId: 'id', tab: 'tab' },
  },
  { ...RULE_GROUPS, page: 'settings/policies-v2/rule-groups' },
  {
    ...RULE_GROUPS,
    page: 'settings/policies-v2/rule-groups/edit',
    under: 'settings/policies-v2/rule-groups',
    subject: { property: 'groupId', params: ['groupId'] },
  },
  {
    ...RULE_GROUPS,
    page: 'settings/policies-v2/rule-groups/policy',
    under: 'settings/policies-v2/rule-groups',
    subject: { property: 'policyId', params: ['policyId'] },
  },
  {
    page: 'settings/reputation',
    widget: 'reputation',
    label: 'reputation',
    icon: ShieldBan,
    permission: 'org.reputations:READ',
  },
  {
    page: WATCHLISTS_PAGE,
    widget: 'watchlists',
    label: 'watchlists',
    icon: Binoculars,
    permission: 'org.watchlists:READ',
  },
  {
    page: 'enforce/recommendations',
    widget: 'recommendations',
    label: 'recommendations',
    icon: Lightbulb,
    permission: 'org.recommendations:READ',
  },
];
