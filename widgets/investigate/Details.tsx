import { useState, type ReactNode } from 'react';
import type { Activity } from '../../shared/api/activity';
import { SEARCHES, type DetailsBody, type SearchType } from '../../shared/api/investigate';
import { loadDetails } from '../../shared/client/search-jobs';
import { clause, narrow } from '../../shared/query/escape';
import { toBinary, toProcessTree } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { PASSING_TIME, useSettled } from '../../shared/ui/hooks';
import { JsonView } from '../../shared/ui/JsonView';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { FactSection, PanelHeader, Tabs } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import type { SearchStore } from '../../shared/ui/search/store';
import { Notice } from '../../shared/ui/States';
import { eventTitleOf, processNameOf } from '../../shared/ui/telemetry/describe';
import { DetailsState, withDetails } from '../../shared/ui/telemetry/DetailsState';
import { EventFacts, EventPills } from '../../shared/ui/telemetry/EventFacts';
import { useTelemetryLabel } from '../../shared/ui/telemetry/labels';
import { member } from '../../shared/ui/telemetry/Member';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import {
  Command,
  DeviceFacts,
  FileFacts,
  ProcessFacts,
  ProcessPills,
} from '../../shared/ui/telemetry/ProcessFacts';
import { useTenant } from '../../shared/ui/tenant';
import { investigateMessages } from './messages';
import { SCOPES, type ScopeName } from './scopes';
import type { FoundRow } from './source';

interface Props {
  store: SearchStore;
  name: ScopeName;
  id: string;
  row: FoundRow | undefined;
  onClose: () => void;
}

function bodyFor(type: SearchType, id: string): DetailsBody {
  if (type === 'processes') return { process_guids: [id] };
  return type === 'observations' ? { observation_ids: [id] } : { event_ids: [id] };
}

export function Details({ store, name, id, row, onClose }: Props): ReactNode {
  const t = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const { client } = useTenant();
  const [tab, setTab] = useState<'overview' | 'json'>('overview');
  const { type } = SCOPES[name];
  const isSettled = useSettled(id, PASSING_TIME) === id;
  const load = async (signal: AbortSignal): Promise<{ id: string; found: Activity | undefined }> => {
    return { id, found: (await loadDetails(client, SEARCHES[type], bodyFor(type, id), signal))[0] };
  };
  const request = useRequest(id, isSettled ? load : undefined);
  const activity = withDetails(row?.activity, request.data?.id === id ? request.data.found : undefined);
  const isProcess = type === 'processes';
  const title = !activity
    ? isProcess
      ? t.process
      : t.event
    : isProcess
      ? processNameOf(activity, t)
      : eventTitleOf(activity, t, label);
  const tabs = (['overview', 'json'] as const).map((tabId) => ({ id: tabId, label: t[tabId] }));

  return (
    <Stack>
      <PanelHeader title={title.length > 140 ? `${title.slice(0, 140)}…` : title} onClose={onClose} />
      {activity && (isProcess ? <ProcessPills process={activity} /> : <EventPills event={activity} />)}
      {activity && <Links activity={activity} isFile={name === 'files'} />}
      {row && <Members {...{ store, name, row }} />}
      <DetailsState request={request} isEmpty={!activity} />
      {activity && (
        <Tabs label={t.sections} tabs={tabs} current={tab} onChange={setTab}>
          <Stack key={id} $gap={16}>
            {tab === 'json' ? (
              <JsonView value={activity.wire} />
            ) : (
              <Overview {...{ activity, name, isSettled }} />
            )}
          </Stack>
        </Tabs>
      )}
    </Stack>
  );
}

function Links({
  activity: { process_guid, process_sha256 },
  isFile,
}: {
  activity: Activity;
  isFile: boolean;
}): ReactNode {
  const t = useMessages(telemetryMessages);
  const tree = process_guid && (
    <PageLink to={toProcessTree(process_guid)} look={isFile ? 'button' : 'primary'}>
      {t.processTree}
    </PageLink>
  );
  return (
    <Row $wrap>
      {!isFile && tree}
      {process_sha256 && (
        <PageLink to={toBinary(process_sha256)} look={isFile ? 'primary' : 'button'}>
          {t.fileDetails}
        </PageLink>
      )}
      {isFile && tree}
    </Row>
  );
}

/** Leads from a row that stands for many to those many. */
function Members({
  store,
  name,
  row: { group, activity },
}: Pick<Props, 'store' | 'name'> & { row: FoundRow }): ReactNode {
  const t = useMessages(investigateMessages);
  const { criteria, query } = store.state;
  const { process_sha256: hash } = activity;
  if (name === 'files' && hash) {
    const show = (): void =>
      store.drillDown({ scope: 'processes', query: narrow(query, clause('process_hash', hash)) });
    return (
      <div>
        <LinkButton onClick={show}>{t.showRuns}</LinkButton>
      </div>
    );
  }
  if (!group?.value) return null;
  const into = { grouped: false, criteria: { ...criteria, [group.field]: [group.value] } };
  return (
    <Row $wrap $gap={4}>
      <Muted>{t.latestOf({ items: t[`items_${name}`](group.count) })}</Muted>
      <LinkButton onClick={() => store.drillDown(into)}>{t.showThem}</LinkButton>
    </Row>
  );
}

function Overview({
  activity,
  name,
  isSettled,
}: {
  activity: Activity;
  name: ScopeName;
  isSettled: boolean;
}): ReactNode {
  const t = useMessages(telemetryMessages);
  if (name === 'files') return <FileFacts process={activity} isSettled={isSettled} />;
  if (name === 'processes') {
    return (
      <>
        {activity.process_placeholder === 'true' && <Notice>{t.placeholderHint}</Notice>}
        <ProcessFacts process={activity} isSettled={isSettled} />
      </>
    );
  }
  return (
    <>
      <EventFacts event={activity} />
      <FactSection
        title={t.process}
        facts={[
          [t.path, member(activity, 'process_name')],
          [t.sha256, member(activity, 'process_sha256')],
          [t.user, member(activity, 'process_username')],
          [t.pid, member(activity, 'process_pid')],
          [t.parent, member(activity, 'parent_name')],
        ]}
      />
      <Command of={activity} role="process" title={t.commandLine} />
      <DeviceFacts activity={activity} />
    </>
  );
}
