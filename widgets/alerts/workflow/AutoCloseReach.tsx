import type { ReactNode } from 'react';
import type { Alert } from '../../../shared/api/alert';
import { useMessages } from '../../../shared/ui/catalogue';
import { Stack } from '../../../shared/ui/layout';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { alertMessages } from '../messages';
import { useThreatPast } from '../use-threat-past';
import { workflowMessages } from './messages';

/** Auto-close reaches much further than the alert in hand, and this says how far before it is confirmed. */
export function AutoCloseReach({ threats, alerts }: { threats: string[]; alerts: Alert[] }): ReactNode {
  const t = useMessages(workflowMessages);
  const words = useMessages(alertMessages);
  const tenant = useTenant().tenant.name;
  const past = useThreatPast(threats);
  const examples = [...alerts, ...(past.data?.rows.map((group) => group.latest) ?? [])];
  const watchlistAlerts = examples.filter(
    (alert) => alert.type === 'WATCHLIST' && threats.includes(alert.threat_id ?? ''),
  );
  const reports = new Map(
    watchlistAlerts.map((alert) => [alert.threat_id, alert.report_name ?? alert.reason ?? '']),
  );
  return (
    <Notice tone="warning">
      <Stack $gap={4}>
        {[...new Set(reports.values())].map((report) => (
          <p key={report}>{t.silencesReport({ report, tenant })}</p>
        ))}
        {reports.size < threats.length && <p>{t.silencesThreats(threats.length, { tenant })}</p>}
        <Loaded request={past}>
          {({ rows: [group], alertCount }) => (
            <p>
              {threats.length === 1 && group?.deviceCount
                ? t.pastReach({
                    alerts: words.items(alertCount),
                    devices: words.onDevices(group.deviceCount),
                  })
                : t.pastReachOfMany({ alerts: words.items(alertCount) })}
            </p>
          )}
        </Loaded>
      </Stack>
    </Notice>
  );
}
