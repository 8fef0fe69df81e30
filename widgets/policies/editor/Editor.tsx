import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Feature } from '../../../shared/api/permissions';
import { getPolicy, listPolicies, updatePolicy } from '../../../shared/api/policies';
import type { Policy } from '../../../shared/api/policy';
import { toRuleGroupsOfPolicy } from '../../../shared/search/group-links';
import { toPolicy } from '../../../shared/search/policy-links';
import { isoTime } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { Muted, Row, Stack } from '../../../shared/ui/layout';
import { kitMessages } from '../../../shared/ui/messages';
import { Misconfigured } from '../../../shared/ui/Misconfigured';
import { ScrollingPage } from '../../../shared/ui/page';
import { PageLink } from '../../../shared/ui/PageLink';
import { PageTabs } from '../../../shared/ui/PageTabs';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { useReady, useSubject } from '../../../shared/ui/use-subject';
import { Firewall } from '../firewall/Firewall';
import { DevicesLink, PolicyLink, type PageProps } from '../links';
import { policyMessages } from '../messages';
import { PolicyMenu } from '../PolicyMenu';
import { Rules } from '../rules/Rules';
import { Configs } from './Configs';
import { Directories } from './Directories';
import { DraftBar } from './DraftBar';
import { EditorSection } from './EditorSection';
import { SECTIONS_OF_TAB, sectionsOf } from './sections';
import { SettingRow } from './SettingRow';
import { useDraft, type Draft } from './use-draft';
import { useWords } from './words';

const TABS = ['general', 'prevention', 'core', 'firewall', 'sensor', 'scan', 'data'] as const;
type Tab = (typeof TABS)[number];

const NEEDS: Partial<Record<Tab, Feature>> = {
  prevention: 'ENDPOINT_STANDARD',
  core: 'ENDPOINT_STANDARD',
  scan: 'ENDPOINT_STANDARD',
  firewall: 'FIREWALL',
};

interface Props extends PageProps {
  policyId: string;
  tab: string | undefined;
}

export function Editor(props: Props): ReactNode {
  const { t } = useWords();
  const request = useCall(getPolicy, { params: { policyId: props.policyId } });
  useReady(Boolean(request.data));
  if (request.data) return <Opened {...props} stored={request.data} isStale={request.isLoading} />;
  return (
    <ScrollingPage $isNarrow={props.isNarrow}>
      <Back {...props} />
      <Loaded request={request} failureTitle={t.loadFailed}>
        {() => null}
      </Loaded>
    </ScrollingPage>
  );
}

function Back({ open }: PageProps): ReactNode {
  return (
    <Row>
      <PolicyLink open={open}>
        <ArrowLeft />
        {useWords().t.back}
      </PolicyLink>
    </Row>
  );
}

function Opened({
  stored,
  isStale,
  policyId,
  tab: given,
  ...page
}: Props & { stored: Policy; isStale: boolean }): ReactNode {
  const words = useWords();
  const { t } = words;
  const [kit, list] = [useMessages(kitMessages), useMessages(policyMessages)];
  const { can, features } = useTenant();
  const edits = useDraft(stored, isStale, can(updatePolicy));
  const policies = useCall(listPolicies, {}).data;
  const summary = policies?.find(({ id }) => id === stored.id);
  const [name, choose] = useSubject(given, (next) => toPolicy(policyId, next));
  const tab = TABS.find((one) => one === (name || 'general'));
  if (!tab) return <Misconfigured message={t.badTab({ value: name, tabs: TABS.join(', ') })} />;
  const whyNot = (id: Tab): string | undefined =>
    NEEDS[id] && features?.includes(NEEDS[id]) === false ? kit.notEntitled : undefined;

  return (
    <Frame>
      <ScrollingPage $isNarrow={page.isNarrow}>
        <Stack $gap={0}>
          <Back {...page} />
          <PageTitle
            title={visible(stored.name)}
            isNarrow={page.isNarrow}
            aside={stored.is_system && <Pill>{list.builtIn}</Pill>}
          >
            {summary && policies && (
              <PolicyMenu policy={summary} policies={policies} open={page.open} isOpen />
            )}
          </PageTitle>
          <Row $wrap style={{ columnGap: 16, rowGap: 0, minHeight: 24 }}>
            {stored.position > 0 && <Muted>{t.rank({ position: stored.position })}</Muted>}
            {summary && <DevicesLink policy={summary}>{list.devices(summary.num_devices)}</DevicesLink>}
            <PageLink to={toRuleGroupsOfPolicy(stored.id)}>{t.ruleGroups}</PageLink>
            {stored.update_time ? (
              <Muted>
                {t.changedAt} <Time value={isoTime(stored.update_time)} isRelative />
              </Muted>
            ) : null}
          </Row>
        </Stack>
        <div>
          <PageTabs
            label={t.tabs}
            tabs={TABS.map((id) => ({ id, label: t[id], whyNot: whyNot(id) }))}
            current={tab}
            onChange={choose}
          />
        </div>
        <Stack style={{ maxWidth: 1040 }}>
          {stored.is_imported && <Notice>{t.imported}</Notice>}
          {whyNot(tab) ? <Notice>{whyNot(tab)}</Notice> : <TabContent {...{ tab, edits }} />}
        </Stack>
      </ScrollingPage>
      {edits.open.length > 0 && <DraftBar {...{ edits, tab }} onTab={choose} />}
    </Frame>
  );
}

function TabContent({ tab, edits }: { tab: Tab; edits: Draft }): ReactNode {
  const words = useWords();
  const { t } = words;
  if (tab === 'firewall') return <Firewall edits={edits} />;
  if (tab === 'core' || tab === 'data') return <Configs {...{ tab, edits }} />;
  if (tab === 'prevention') {
    return (
      <>
        <Rules edits={edits} />
        <Directories edits={edits} />
      </>
    );
  }
  // The stored values say what kind an unknown setting is, so that it does not change kind while it is typed.
  const sections = sectionsOf({ ...edits.draft, sensor_settings: edits.base.sensor_settings }, words);
  const abouts: Record<string, string> = { managed: t.managedAbout, others: t.othersAbout };
  return SECTIONS_OF_TAB[tab]
    .filter((id) => sections[id].length > 0)
    .map((id) => (
      <EditorSection key={id} {...{ id, edits }} title={t[id]} about={abouts[id]}>
        {(isEditing) =>
          sections[id].map((setting) => <SettingRow key={setting.key} {...{ setting, edits, isEditing }} />)
        }
      </EditorSection>
    ));
}

const Frame = styled.div`
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
`;
