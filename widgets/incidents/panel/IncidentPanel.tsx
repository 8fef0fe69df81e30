import { Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Call } from '../../../shared/api/call';
import * as api from '../../../shared/api/incidents';
import { toGraph } from '../../../shared/search/case-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { Button, Pill } from '../../../shared/ui/controls';
import { useLabel } from '../../../shared/ui/labels';
import { Muted, Row, Stack } from '../../../shared/ui/layout';
import { Menu, MenuItem } from '../../../shared/ui/Menu';
import { PageLink } from '../../../shared/ui/PageLink';
import { PanelHeader, Tabs } from '../../../shared/ui/Panel';
import { useAction } from '../../../shared/ui/request';
import { Severity } from '../../../shared/ui/Severity';
import { Failure, Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { AttachDialog, EditDialog } from '../changes/alert-dialogs';
import { AssignDialog, DeleteDialog, SeverityDialog, StatusDialog } from '../changes/triage-dialogs';
import { StatusPill, useWords } from '../describe';
import { changeMessages, detailMessages, incidentMessages } from '../messages';
import { Events } from './Events';
import { AlertTimeline, History, Overview } from './tabs';
import { useExport } from './use-export';

interface Props {
  incident: api.IncidentSummary;
  onClose: () => void;
}

export function IncidentPanel({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const t = useMessages(incidentMessages);
  const request = useCall(api.getIncident, { params: { incidentId: id }, query: { count_events: 'false' } });
  const incident = request.data;
  return (
    <Stack>
      <PanelHeader
        badge={incident && <Severity value={incident.severity_id} />}
        title={incident ? visible(incident.message) : t.panel}
        onClose={onClose}
      />
      {request.error?.kind === 'not-found' ? (
        <Muted>{t.gone}</Muted>
      ) : (
        <Loaded request={request} failureTitle={t.detailsFailed}>
          {(found) => <Details incident={found} onClose={onClose} />}
        </Loaded>
      )}
    </Stack>
  );
}

function Details({ incident, onClose }: Props): ReactNode {
  const t = useMessages(detailMessages);
  const names = useMessages(incidentMessages);
  const [words, label] = [useWords(), useLabel()];
  const { can } = useTenant();
  const [tab, setTab] = useState('overview');
  const tabs = [
    { id: 'overview', label: t.overview },
    { id: 'alerts', label: t.alerts({ count: incident.alert_count }) },
    ...(can(api.searchIncidentEvents, {}) ? [{ id: 'events', label: t.events }] : []),
    {
      id: 'history',
      label: t.notes({ count: incident.history.filter(({ kind }) => kind === 'NOTE').length }),
    },
  ];
  return (
    <>
      <Row $wrap>
        <StatusPill incident={incident} />
        {incident.resolution && <Pill>{label(incident.resolution)}</Pill>}
        {incident.suspected_breach && (
          <Pill $tone="critical" title={names.breachHint}>
            {names.breach}
          </Pill>
        )}
        <Muted>{words.name(incident)}</Muted>
      </Row>
      <Actions {...{ incident, onClose }} />
      <Tabs label={t.tabs} tabs={tabs} current={tab} onChange={setTab}>
        {tab === 'overview' && <Overview incident={incident} />}
        {tab === 'alerts' && <AlertTimeline incident={incident} />}
        {tab === 'events' && <Events incident={incident} />}
        <div hidden={tab !== 'history'}>
          <History incident={incident} />
        </div>
      </Tabs>
    </>
  );
}

function Actions({ incident, onClose }: Props): ReactNode {
  const t = useMessages(detailMessages);
  const changes = useMessages(changeMessages);
  const { client, can, whyNot, show, navigate } = useTenant();
  const exportSummary = useExport();
  const graphing = useAction();
  const incidents = [incident];
  async function openGraph(): Promise<void> {
    navigate(
      toGraph((await client.call(api.graphIncident, { params: { incidentId: incident.uuid }, body: {} })).id),
    );
  }
  const items: [Call, string, ReactNode][] = [
    [api.editIncident, changes.severity, <SeverityDialog incidents={incidents} />],
    [api.editIncident, changes.edit, <EditDialog incident={incident} />],
    [api.attachAlerts, changes.attach, <AttachDialog incident={incident} />],
    [api.deleteIncident, changes.delete, <DeleteDialog incidents={incidents} onDone={onClose} />],
  ];
  return (
    <>
      <Row $wrap>
        <Opener call={api.actOnIncident} look="primary" dialog={<StatusDialog incidents={incidents} />}>
          {changes.status}
        </Opener>
        <Opener call={api.actOnIncident} dialog={<AssignDialog incidents={incidents} />}>
          {changes.assign}
        </Opener>
        {can(api.graphIncident) && !whyNot(api.graphIncident) ? (
          <Button aria-busy={graphing.isBusy} onClick={() => graphing.run(openGraph)}>
            {t.graph}
          </Button>
        ) : (
          incident.graph_id && (
            <PageLink to={toGraph(incident.graph_id)} look="button">
              {t.graph}
            </PageLink>
          )
        )}
        <Menu trigger={<Ellipsis />} label={t.more} isIconOnly placement="bottom-end">
          <MenuItem onSelect={() => exportSummary(incident)}>{t.export}</MenuItem>
          {items
            .filter(([call]) => can(call))
            .map(([call, name, dialog]) => (
              <MenuItem key={name} whyNot={whyNot(call)} onSelect={() => show(dialog)}>
                {name}
              </MenuItem>
            ))}
        </Menu>
      </Row>
      {graphing.error && <Failure error={graphing.error} title={t.graphFailed} />}
    </>
  );
}
