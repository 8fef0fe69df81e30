import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { outcomeOf, type Alert } from '../../../shared/api/alert';
import { listIndicators } from '../../../shared/api/alert-details';
import { getThreatHistory, listAlertNotes } from '../../../shared/api/alert-notes';
import { getAlert } from '../../../shared/api/alerts';
import { listPolicies } from '../../../shared/api/policies';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton, Pill } from '../../../shared/ui/controls';
import { PASSING_TIME, useSettled } from '../../../shared/ui/hooks';
import { JsonView } from '../../../shared/ui/JsonView';
import { Muted, Row, Stack } from '../../../shared/ui/layout';
import { PanelHeader, Tabs } from '../../../shared/ui/Panel';
import type { ShownPage } from '../../../shared/ui/search/config';
import { Severity } from '../../../shared/ui/Severity';
import { Boundary, Failure, Loading } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { Time } from '../../../shared/ui/Time';
import { titleOf } from '../columns';
import { useLabel } from '../../../shared/ui/labels';
import { alertMessages } from '../messages';
import type { AlertRow } from '../source';
import { useAlerts, type PanelTab } from '../store';
import { ValuePill } from '../../../shared/ui/ValuePill';
import { History } from './History';
import { panelMessages } from './messages';
import { Notes } from './Notes';
import { Overview, type Lookups } from './Overview';
import { PanelActions } from './PanelActions';
import { useNotes } from './use-notes';

interface Props {
  id: string;
  row: AlertRow | undefined;
  page: ShownPage<AlertRow> | undefined;
  /** Absent where the panel is a fixed part of another page. */
  onClose?: () => void;
}

export function AlertPanel(props: Props): ReactNode {
  const isSettled = useSettled(props.id, PASSING_TIME) === props.id;
  const policies = useCall(listPolicies, {}).data;
  const indicators = useCall(listIndicators, {}).data?.indicators;
  return <OneAlert key={props.id} {...props} lookups={{ isSettled, policies, indicators }} />;
}

function OneAlert({ id, row, page, onClose, lookups }: Props & { lookups: Lookups }): ReactNode {
  const t = useMessages(panelMessages);
  const words = useMessages(alertMessages);
  const label = useLabel();
  const { search } = useAlerts();
  const { revision } = useStore(search.$view);
  const details = useCall(getAlert, lookups.isSettled ? { params: { alertId: id } } : undefined, revision);
  const alert = details.data ?? row?.alert;
  const group = row?.group && row.group.count > 1 ? row.group : undefined;

  function showGroup(): void {
    search.drillDown({
      grouped: false,
      criteria: { ...search.state.criteria, threat_id: [row?.alert.threat_id ?? id] },
    });
  }

  return (
    <Stack>
      <PanelHeader
        badge={alert && <Severity value={alert.severity} />}
        title={alert ? titleOf(alert, words, label) : t.alert}
        onClose={onClose}
      />
      {details.error && <Failure error={details.error} title={t.unavailable} onRetry={details.reload} />}
      {!alert && !details.error && <Loading />}
      {alert && (
        <>
          <Row $wrap>
            {alert.workflow.status !== 'UNKNOWN' && <ValuePill value={alert.workflow.status} />}
            <ValuePill value={outcomeOf(alert)} />
            <Pill>{label(alert.type)}</Pill>
            <Muted>
              <Time value={alert.backend_timestamp} />
            </Muted>
          </Row>
          <PanelActions alert={alert} target={group && row && page && { page, rows: [row] }} />
          {group && (
            <Row $wrap $gap={4}>
              <Muted>{t.latestOf(group.count)}</Muted>
              <LinkButton onClick={showGroup}>{t.showThem}</LinkButton>
            </Row>
          )}
          <Sections alert={alert} lookups={lookups} revision={revision} />
        </>
      )}
    </Stack>
  );
}

function Sections({
  alert,
  lookups,
  revision,
}: {
  alert: Alert;
  lookups: Lookups;
  revision: number;
}): ReactNode {
  const t = useMessages(panelMessages);
  const { can } = useTenant();
  const { $tab } = useAlerts();
  const tab = useStore($tab);
  const threatId = lookups.isSettled ? alert.threat_id : undefined;
  const threatHistory = useCall(getThreatHistory, threatId ? { params: { threatId } } : undefined, revision);
  const alertNotes = useCall(
    listAlertNotes,
    lookups.isSettled ? { params: { alertId: alert.id } } : undefined,
    revision,
  );
  const notes = useNotes(alert, alertNotes, threatHistory, tab === 'notes');

  const notesLabel = (
    <>
      {t.notes} {notes.count > 0 && notes.count}{' '}
      {notes.unreadCount > 0 && <Pill $tone="accent">{t.unreadNotes(notes.unreadCount)}</Pill>}
    </>
  );
  const tabs: { id: PanelTab; label: ReactNode }[] = [
    { id: 'overview', label: t.overview },
    ...(can(listAlertNotes) ? [{ id: 'notes', label: notesLabel } as const] : []),
    { id: 'history', label: t.history },
    { id: 'json', label: t.json },
  ];
  return (
    <Tabs label={t.sections} tabs={tabs} current={tab} onChange={(next) => $tab.set(next)}>
      <Boundary key={tab}>
        {tab === 'overview' && (
          <Overview {...{ alert, lookups, revision }} threatEntries={threatHistory.data?.entries} />
        )}
        {tab === 'notes' && <Notes alert={alert} notes={notes} />}
        {tab === 'history' && lookups.isSettled && <History {...{ alert, threatHistory, revision }} />}
        {tab === 'json' && <JsonView value={alert.wire} />}
      </Boundary>
    </Tabs>
  );
}
