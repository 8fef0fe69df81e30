import { SearchX } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { changeGroupMembers } from '../../shared/api/asset-groups';
import { searchDevices } from '../../shared/api/devices';
import { toDevices } from '../../shared/search/fleet-links';
import { BackLink } from '../../shared/ui/BackLink';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Button } from '../../shared/ui/controls';
import { useWidth } from '../../shared/ui/hooks';
import { Muted } from '../../shared/ui/layout';
import { Card, NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Section } from '../../shared/ui/Panel';
import { Empty, Failure, Loading } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useReady } from '../../shared/ui/use-subject';
import { GroupActions } from './GroupActions';
import { GroupFacts, UpdatingPill } from './GroupFacts';
import { AddMembersDialog } from './MemberDialogs';
import { Members } from './Members';
import { groupMessages } from './messages';
import { isMissing } from './refusals';
import { CommonGroups, EffectivePolicies } from './Summaries';
import { useGroup, type Followed } from './use-group';

interface Props {
  /** With no id, it leads back to the list. */
  onOpen: (id: string) => void;
}

export function GroupPage({ id, onOpen }: Props & { id: string }): ReactNode {
  const t = useMessages(groupMessages);
  const { data, error, reload } = useGroup(id);
  useReady(data !== undefined);
  if (error && isMissing(error)) {
    return (
      <Empty icon={SearchX} title={t.missing} hint={t.missingHint} isAlert>
        <Button onClick={() => onOpen('')}>{t.back}</Button>
      </Empty>
    );
  }
  if (error) return <Failure error={error} title={t.fetchFailed} onRetry={reload} isLarge />;
  return data ? <GroupView {...data} onOpen={onOpen} onRetry={reload} /> : <Loading isLarge />;
}

function GroupView({
  group,
  pollError,
  onOpen,
  onRetry,
}: Props & Followed & { onRetry: () => void }): ReactNode {
  const t = useMessages(groupMessages);
  const { can } = useTenant();
  const root = useRef<HTMLDivElement>(null);
  const width = useWidth(root);
  const isNarrow = width < NARROW_WIDTH;
  const mayAdd = can(changeGroupMembers, { action: 'CREATE', external_member_ids: [] }) && can(searchDevices);

  function section(title: string, content: ReactNode, aside?: ReactNode): ReactNode {
    const settled = group.member_count > 0 ? content : <Muted>{t.noMembers}</Muted>;
    const unsettled = pollError ? (
      <Failure error={pollError} title={t.pollFailed} onRetry={onRetry} />
    ) : (
      <Loading label={t.workingOut} />
    );
    return (
      <Card>
        <Section {...{ title, aside }}>{group.status === 'UPDATING' ? unsettled : settled}</Section>
      </Card>
    );
  }

  const inInventory = group.member_count > 0 && can(searchDevices) && (
    <PageLink to={toDevices({ asset_group_name: [group.name] })}>{t.inInventory}</PageLink>
  );
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <BackLink onClick={() => onOpen('')}>{t.back}</BackLink>
      <PageTitle title={visible(group.name)} isNarrow={isNarrow} aside={<UpdatingPill group={group} />}>
        {mayAdd && (
          <Opener call={changeGroupMembers} dialog={<AddMembersDialog group={group} />}>
            {t.addMembers}
          </Opener>
        )}
        <GroupActions group={group} onDeleted={() => onOpen('')} />
      </PageTitle>
      <Card>
        <Section title={t.settings}>
          <GroupFacts group={group} />
        </Section>
      </Card>
      <SideBySide>
        {section(t.effectivePolicies, <EffectivePolicies group={group} />)}
        {section(t.commonGroups, <CommonGroups {...{ group, onOpen }} />)}
      </SideBySide>
      {section(t.members, <Members {...{ group, width }} />, inInventory)}
    </ScrollingPage>
  );
}

const SideBySide = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
  gap: 12px;
`;
