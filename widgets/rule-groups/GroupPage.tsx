import { useRef, type ReactNode } from 'react';
import { getRuleGroup } from '../../shared/api/rule-groups';
import { BackLink } from '../../shared/ui/BackLink';
import { useMessages } from '../../shared/ui/catalogue';
import { useWidth } from '../../shared/ui/hooks';
import { Card, NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Section } from '../../shared/ui/Panel';
import { Failure, Loading } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useReady } from '../../shared/ui/use-subject';
import { GroupActions } from './GroupDialogs';
import { GroupFacts } from './GroupFacts';
import { ruleGroupMessages } from './messages';
import type { Ways } from './RuleGroups';
import { Rules } from './rules/Rules';
import { Usage } from './Usage';

export function GroupPage({ id, ways }: { id: string; ways: Ways }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const { data: group, error, reload } = useCall(getRuleGroup, { params: { groupId: id } });
  useReady(group !== undefined);
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <BackLink onClick={ways.toList}>{t.back}</BackLink>
      {error && <Failure error={error} title={t.fetchFailed} onRetry={reload} isLarge />}
      {!error && !group && <Loading isLarge />}
      {group && (
        <>
          <PageTitle title={visible(group.name)} isNarrow={isNarrow}>
            <GroupActions group={group} onDeleted={ways.toList} />
          </PageTitle>
          <Card>
            <Section title={t.settings}>
              <GroupFacts group={group} />
            </Section>
          </Card>
          <Card>
            <Rules group={group} />
          </Card>
          <Card>
            <Usage {...{ group, ways, isNarrow }} />
          </Card>
        </>
      )}
    </ScrollingPage>
  );
}
