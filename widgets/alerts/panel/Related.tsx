/** Other alerts of the same device or threat, each a way into the list. */
import type { ReactNode } from 'react';
import { BY_THREAT, searchAlertGroups } from '../../../shared/api/alerts';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton } from '../../../shared/ui/controls';
import { Clipped, Muted, Spacer } from '../../../shared/ui/layout';
import { Option } from '../../../shared/ui/Menu';
import { Facts, Section } from '../../../shared/ui/Panel';
import type { Filters, TimeRange } from '../../../shared/search/state';
import { Severity } from '../../../shared/ui/Severity';
import { Loaded } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { Time, useFormats } from '../../../shared/ui/Time';
import { titleOf } from '../columns';
import { useLabel } from '../../../shared/ui/labels';
import { alertMessages } from '../messages';
import { SEARCH_OPTIONS, useAlerts } from '../store';
import { THREAT_PAST, useThreatPast } from '../use-threat-past';
import { panelMessages } from './messages';

const DEVICE_ROWS = 25;
const LISTED = 5;

function useDrillDown(): (criteria: Filters, time_range: TimeRange) => void {
  const { search } = useAlerts();
  return (criteria, time_range) =>
    search.drillDown({ query: '', exclusions: {}, grouped: false, criteria, time_range });
}

export function DeviceAlerts({ deviceId, revision }: { deviceId: string; revision: number }): ReactNode {
  const t = useMessages(panelMessages);
  const words = useMessages(alertMessages);
  const label = useLabel();
  const { number } = useFormats();
  const drillDown = useDrillDown();
  const { time_range } = SEARCH_OPTIONS.defaults;
  const criteria = { ...SEARCH_OPTIONS.defaults.criteria, device_id: [deviceId] };
  const request = useCall(
    searchAlertGroups,
    { body: { ...BY_THREAT, criteria, time_range, rows: DEVICE_ROWS } },
    revision,
  );
  const count = request.data?.alertCount ?? 0;
  return (
    <Section
      title={t.deviceAlerts}
      aside={
        count > 0 && (
          <LinkButton onClick={() => drillDown(criteria, time_range)}>{words.items(count)}</LinkButton>
        )
      }
    >
      <Loaded request={request}>
        {({ rows }) => (
          <div>
            {rows.length === 0 && <Muted>{t.noDeviceAlerts}</Muted>}
            {rows
              .toSorted((a, b) => b.highestSeverity - a.highestSeverity)
              .slice(0, LISTED)
              .map(({ latest, highestSeverity, count: alerts }) => (
                <Option
                  key={latest.id}
                  onClick={() =>
                    drillDown({ ...criteria, threat_id: [latest.threat_id ?? latest.id] }, time_range)
                  }
                >
                  <Severity value={highestSeverity} />
                  <Clipped>{titleOf(latest, words, label)}</Clipped>
                  <Spacer />
                  <Muted>{number(alerts)}</Muted>
                </Option>
              ))}
          </div>
        )}
      </Loaded>
    </Section>
  );
}

export function ThreatPast({ threatId }: { threatId: string }): ReactNode {
  const t = useMessages(panelMessages);
  const words = useMessages(alertMessages);
  const drillDown = useDrillDown();
  return (
    <Section title={t.threatPast}>
      <Loaded request={useThreatPast([threatId])}>
        {({ rows: [group] }) => {
          if (!group) return <Muted>{t.noThreatPast}</Muted>;
          const alerts = words.items(group.count);
          const all = (
            <LinkButton onClick={() => drillDown({ threat_id: [threatId] }, THREAT_PAST)}>
              {group.deviceCount > 0
                ? t.seen({ alerts, devices: words.onDevices(group.deviceCount) })
                : alerts}
            </LinkButton>
          );
          const since = <Time value={group.firstSeen} />;
          return (
            <Facts
              facts={[
                [t.raisedCount, all],
                [words.firstSeen, since],
              ]}
            />
          );
        }}
      </Loaded>
    </Section>
  );
}
