import type { ReactNode } from 'react';
import { searchRuleGroups } from '../../shared/api/rule-groups';
import type { Destination } from '../../shared/search/address';
import { toRuleGroup, toRuleGroupsOfPolicy } from '../../shared/search/group-links';
import { Forbidden } from '../../shared/ui/Forbidden';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { useTenant } from '../../shared/ui/tenant';
import { useSubject } from '../../shared/ui/use-subject';
import { GroupList } from './GroupList';
import { GroupPage } from './GroupPage';
import { PolicyPage } from './PolicyPage';

export interface RuleGroupsProps extends ListProps {
  groupId?: string;
  policyId?: string;
}

/** The ways from one of the three pages to another. */
export interface Ways {
  toList: () => void;
  toGroup: (id: string) => void;
  toPolicy: (id: number) => void;
}

const POLICY = 'policy ';

function pageOf(subject: string): Destination {
  return subject.startsWith(POLICY)
    ? toRuleGroupsOfPolicy(subject.slice(POLICY.length))
    : toRuleGroup(subject);
}

export function RuleGroups({ groupId, policyId, ...search }: RuleGroupsProps): ReactNode {
  const [subject, choose] = useSubject(groupId || (policyId ? POLICY + policyId : ''), pageOf);
  const ways: Ways = { toList: () => choose(''), toGroup: choose, toPolicy: (id) => choose(POLICY + id) };
  if (!useTenant().can(searchRuleGroups)) return <Forbidden />;
  if (subject.startsWith(POLICY)) return <PolicyPage id={subject.slice(POLICY.length)} ways={ways} />;
  return subject ? <GroupPage key={subject} id={subject} ways={ways} /> : <GroupList {...{ search, ways }} />;
}
