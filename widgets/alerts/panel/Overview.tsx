import type { ReactNode } from 'react';
import type { Alert } from '../../../shared/api/alert';
import type { Indicator } from '../../../shared/api/alert-details';
import type { HistoryEntry } from '../../../shared/api/alert-notes';
import type { PolicySummary } from '../../../shared/api/policies';
import { useMessages } from '../../../shared/ui/catalogue';
import { FactSection } from '../../../shared/ui/Panel';
import { Slot } from '../../../shared/ui/Slot';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { useLabel } from '../../../shared/ui/labels';
import { alertMessages } from '../messages';
import { panelMessages } from './messages';
import { pivot } from '../../../shared/ui/alert-pivots';
import { ProcessSections } from './ProcessSections';
import { DeviceAlerts, ThreatPast } from './Related';
import { Triage } from './Triage';
import { TypeSections } from './TypeSections';

export interface Lookups {
  /** The person has stayed on this alert long enough for its further details to be worth asking for. */
  isSettled: boolean;
  policies: PolicySummary[] | undefined;
  indicators: Indicator[] | undefined;
}

interface Props {
  alert: Alert;
  lookups: Lookups;
  threatEntries: HistoryEntry[] | undefined;
  revision: number;
}

export function Overview({ alert, lookups, threatEntries, revision }: Props): ReactNode {
  const t = useMessages(panelMessages);
  const words = useMessages(alertMessages);
  const label = useLabel();
  const { isSettled, policies, indicators } = lookups;
  const policyName = policies?.find(({ id }) => String(id) === alert.device_policy_id)?.name;
  const policy = policyName
    ? pivot(alert, 'device_policy_id', () => visible(policyName))
    : pivot(alert, 'device_policy');
  const at = (time: string | undefined): ReactNode => time && <Time value={time} />;
  return (
    <>
      <Triage {...{ alert, threatEntries, isSettled, revision }} />
      <ProcessSections {...{ alert, isSettled }} />
      <TypeSections alert={alert} indicators={indicators} />
      {isSettled && <Slot name="alert.panels" props={{ alert }} />}
      <FactSection
        title={words.device}
        facts={[
          [t.name, pivot(alert, 'device_name')],
          [t.os, pivot(alert, 'device_os_version') ?? pivot(alert, 'device_os', label)],
          [words.user, pivot(alert, 'device_username')],
          [words.policy, policy],
          [t.priority, pivot(alert, 'device_target_value', label)],
          [t.location, alert.device_location !== 'UNKNOWN' && pivot(alert, 'device_location', label)],
          [t.internalIp, pivot(alert, 'device_internal_ip')],
          [t.externalIp, pivot(alert, 'device_external_ip')],
        ]}
      />
      {isSettled && alert.device_id && <DeviceAlerts deviceId={alert.device_id} revision={revision} />}
      {isSettled && alert.threat_id && <ThreatPast threatId={alert.threat_id} />}
      <FactSection
        title={t.times}
        facts={[
          [t.firstEvent, at(alert.first_event_timestamp)],
          [
            t.lastEvent,
            alert.last_event_timestamp !== alert.first_event_timestamp && at(alert.last_event_timestamp),
          ],
          [t.detected, at(alert.detection_timestamp)],
          [words.created, at(alert.backend_timestamp)],
        ]}
      />
    </>
  );
}
