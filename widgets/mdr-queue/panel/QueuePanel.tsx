import { useState, type ReactNode } from 'react';
import { getQueueHistory, searchQueue, type QueueAlert } from '../../../shared/api/mdr-queue';
import { clause } from '../../../shared/query/escape';
import { toAlerts, toProcessTree } from '../../../shared/search/destinations';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { useHasStayed } from '../../../shared/ui/hooks';
import { JsonView } from '../../../shared/ui/JsonView';
import { Muted, Row, Stack, Strong } from '../../../shared/ui/layout';
import { useTeam } from '../../../shared/ui/mdr/desk';
import { MdrPill } from '../../../shared/ui/mdr/MdrPill';
import { PageLink } from '../../../shared/ui/PageLink';
import { PanelHeader, Tabs } from '../../../shared/ui/Panel';
import { Severity } from '../../../shared/ui/Severity';
import { Boundary, Loaded, Loading } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { ActionButtons } from '../ActionButtons';
import { StatusPill } from '../columns';
import { scopeOfRows } from '../deeds';
import { noteMessages, queueMessages } from '../messages';
import type { Deeds } from '../use-deeds';
import { Context } from './Context';
import { History } from './History';
import { Notes } from './Notes';
import { Overview } from './Overview';

const TABS = ['overview', 'context', 'notes', 'history', 'json'] as const;
type Tab = (typeof TABS)[number];

interface Props {
  id: string;
  row: QueueAlert | undefined;
  /** The page has loaded, so an alert that is not on it must be asked for. */
  isListed: boolean;
  deeds: Deeds;
  onClose: () => void;
}

export function QueuePanel(props: Props): ReactNode {
  // The tab stays as the person steps from alert to alert.
  const [tab, setTab] = useState<Tab>('overview');
  return <OneAlert key={props.id} {...props} {...{ tab, setTab }} />;
}

interface TabProps {
  tab: Tab;
  setTab: (tab: Tab) => void;
}

function OneAlert({ id, row: listed, isListed, deeds, onClose, ...tabs }: Props & TabProps): ReactNode {
  const t = useMessages(queueMessages);
  const { nameOf } = useTeam();
  const lookup = useCall(
    searchQueue,
    isListed && !listed ? { body: { criteria: { queue_id: [id] } } } : undefined,
  );
  const row = listed ?? lookup.data?.rows[0];
  return (
    <Stack>
      <PanelHeader
        badge={row && <Severity value={row.alert.severity} />}
        title={visible(row?.alert.reason ?? t.untitled)}
        onClose={onClose}
      />
      {!row && (isListed ? <Loaded request={lookup}>{() => <Muted>{t.gone}</Muted>}</Loaded> : <Loading />)}
      {row && (
        <>
          <Row $wrap>
            <Strong>{nameOf(row.org_key)}</Strong>
            <StatusPill row={row} />
            <MdrPill value={row.mdr_determination.value} />
            <Muted>
              <Time value={row.alert.backend_timestamp} />
            </Muted>
          </Row>
          <Row $wrap $gap={6}>
            <ActionButtons deeds={deeds} scope={scopeOfRows([row])} />
            <Links row={row} />
          </Row>
          <Sections row={row} {...tabs} />
        </>
      )}
    </Stack>
  );
}

function Links({ row: { org_key: org, alert } }: { row: QueueAlert }): ReactNode {
  const t = useMessages(queueMessages);
  const found = toAlerts(clause('id', alert.id));
  return (
    <>
      {alert.process_guid && (
        <PageLink to={toProcessTree(alert.process_guid)} org={org} look="button">
          {t.processTree}
        </PageLink>
      )}
      <PageLink to={{ ...found, state: { ...found.state, open: alert.id } }} org={org} look="button">
        {t.openInTenant}
      </PageLink>
    </>
  );
}

function Sections({ row, tab, setTab }: TabProps & { row: QueueAlert }): ReactNode {
  const t = useMessages(queueMessages);
  const { historyFailed } = useMessages(noteMessages);
  const hasStayed = useHasStayed();
  const params = { customerKey: row.org_key, alertId: row.alert.id };
  const past = useCall(getQueueHistory, hasStayed ? { params } : undefined);
  const notes = past.data?.notes ?? [];
  const unread = tab === 'notes' ? 0 : notes.filter(({ is_read }) => !is_read).length;
  const notesLabel = (
    <>
      {t.notes}{' '}
      {unread > 0 ? <Pill $tone="accent">{t.unread(unread)}</Pill> : notes.length > 0 && notes.length}
    </>
  );
  function choose(next: Tab): void {
    if (tab === 'notes') past.reload();
    setTab(next);
  }
  return (
    <Tabs
      label={t.sections}
      tabs={TABS.map((id) => ({ id, label: id === 'notes' ? notesLabel : t[id] }))}
      current={tab}
      onChange={choose}
    >
      <Boundary key={tab}>
        {tab === 'overview' && <Overview {...{ row, hasStayed }} />}
        {tab === 'context' && hasStayed && <Context row={row} />}
        {(tab === 'notes' || tab === 'history') && (
          <Loaded request={past} failureTitle={historyFailed}>
            {(data) => (tab === 'notes' ? <Notes {...{ params, data }} /> : <History data={data} />)}
          </Loaded>
        )}
        {tab === 'json' && <JsonView value={row.alert.wire} />}
      </Boundary>
    </Tabs>
  );
}
