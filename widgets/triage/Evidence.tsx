import { Network } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { readActivity, type Activity } from '../../shared/api/activity';
import type { Alert } from '../../shared/api/alert';
import { relativesIn } from '../../shared/processes/family';
import { toProcessTree } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { Stack } from '../../shared/ui/layout';
import { Aside, Card } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { PanelHeader } from '../../shared/ui/Panel';
import { Empty, Failure, Notice } from '../../shared/ui/States';
import { eventTitleOf } from '../../shared/ui/telemetry/describe';
import { EventFacts, EventPills } from '../../shared/ui/telemetry/EventFacts';
import { useTelemetryLabel } from '../../shared/ui/telemetry/labels';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import { ProcessDetails } from '../../shared/ui/telemetry/ProcessDetails';
import { TreeNotices } from '../../shared/ui/telemetry/TreeNotices';
import { useFamily } from '../../shared/ui/telemetry/use-family';
import { useTenant } from '../../shared/ui/tenant';
import { line, radius } from '../../shared/ui/tokens';
import { AlertGraph } from './AlertGraph';
import { deedIn } from './graph';
import { triageMessages } from './messages';
import { Observations } from './Observations';
import { useEvidence } from './use-evidence';

const CLIMBS = 2;

/** A process or, with `event`, something that was done. */
export interface Selection {
  guid: string;
  event?: Activity;
}

/** The connection that a firewall or intrusion alert is about, which no event may have recorded. */
function connectionIn(alert: Alert): Activity {
  return readActivity({
    event_type: 'netconn',
    process_guid: alert.process_guid,
    device_timestamp: alert.last_event_timestamp,
    sensor_action: alert.sensor_action,
    netconn_ipv4: alert.netconn_remote_ip,
    netconn_port: alert.netconn_remote_port,
    netconn_domain: alert.netconn_remote_domain,
    netconn_local_ipv4: alert.netconn_local_ip,
    netconn_local_port: alert.netconn_local_port,
  });
}

/** Records of one connection differ in what they name, so it is told by its address, and the first is kept. */
function distinct(own: Activity[], others: Activity[]): Activity[] {
  const keyOf = (event: Activity): string | undefined => event.netconn_ipv4 ?? deedIn(event)?.id;
  const seen = new Set(own.map(keyOf));
  return [...own, ...others.filter((event) => !seen.has(keyOf(event)) && seen.add(keyOf(event)))];
}

/** The graph, the observations, and whichever of them is selected. */
export function Evidence({ alert, isNarrow }: { alert: Alert; isNarrow: boolean }): ReactNode {
  const t = useMessages(triageMessages);
  const words = useMessages(telemetryMessages);
  const { emit } = useTenant();
  const focus = alert.process_guid ?? '';
  const [family, version] = useFamily(focus, {
    seed: () => relativesIn(alert),
    climbs: CLIMBS,
    isResting: !focus,
  });
  const { observations, events } = useEvidence(alert);
  const [selection, setSelection] = useState<Selection>({ guid: focus });

  const deeds = useMemo(() => {
    const own = (events.data?.rows ?? []).map((event) => ({ ...event, process_guid: focus }));
    return distinct(own, [...(observations.data ?? []), connectionIn(alert)]);
  }, [events.data, observations.data, alert, focus]);

  function select(next: Selection): void {
    setSelection(next);
    const { guid, event } = next;
    const item = (event ?? family.members.get(guid)?.process)?.wire;
    emit('select', {
      type: event ? 'event' : 'process',
      id: event?.event_id ?? event?.event_guid ?? guid,
      item,
    });
  }

  const { found = 0, rows = [] } = events.data ?? {};
  return (
    <Layout data-narrow={isNarrow}>
      <Graph aria-label={t.graph}>
        {family.outcomes.get(focus) === 'missing' && <Notice>{t.fromAlertOnly}</Notice>}
        <TreeNotices family={family} />
        {events.error && <Failure error={events.error} title={t.eventsFailed} onRetry={events.reload} />}
        {found > rows.length && <Notice>{t.someEvents({ shown: rows.length, total: found })}</Notice>}
        {focus ? (
          <AlertGraph {...{ family, version, focus, deeds, selection }} onSelect={select} />
        ) : (
          <Empty icon={Network} title={t.noProcess} hint={t.noProcessHint} />
        )}
      </Graph>
      <Listing>
        <Observations
          request={observations}
          selected={selection.event}
          onSelect={(event) => select({ guid: selection.guid, event })}
        />
      </Listing>
      {(selection.event ?? selection.guid) && (
        <Selected aria-label={t.selection} tabIndex={0}>
          {selection.event ? (
            <EventDetails event={selection.event} />
          ) : (
            <ProcessDetails
              guid={selection.guid}
              known={family.members.get(selection.guid)?.process}
              actions={() => (
                <PageLink to={toProcessTree(selection.guid)} look="button">
                  {words.treeAndEvents}
                </PageLink>
              )}
            />
          )}
        </Selected>
      )}
    </Layout>
  );
}

function EventDetails({ event }: { event: Activity }): ReactNode {
  const words = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  return (
    <Stack $gap={16}>
      <PanelHeader title={eventTitleOf(event, words, label).slice(0, 140)} />
      <EventPills event={event} />
      <EventFacts event={event} />
    </Stack>
  );
}

const Graph = styled.section`
  display: flex;
  flex-direction: column;
  gap: 8px;
  grid-column: 1 / -1;
  min-height: 0;
`;

const Listing = styled(Card)`
  min-height: 0;
  overflow: hidden auto;
`;

const Selected = styled(Aside)`
  border: ${line};
  border-radius: ${radius.card};
`;

const Layout = styled.div`
  display: grid;
  grid-template: minmax(260px, 1fr) minmax(200px, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 12px;
  height: 100%;

  &[data-narrow='true'] {
    grid-template: minmax(320px, auto) / minmax(0, 1fr);
    height: auto;
  }
`;
