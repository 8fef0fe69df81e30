import type { ReactNode } from 'react';
import { BY_THREAT, searchAlertGroups } from '../../api/alerts';
import type { Destination } from '../../search/address';
import type { Filters } from '../../search/state';
import { useMessages } from '../catalogue';
import { useLabel } from '../labels';
import { Clipped, Muted, Row, Spacer } from '../layout';
import { PageLink } from '../PageLink';
import { Section } from '../Panel';
import { Severity } from '../Severity';
import { Loaded } from '../States';
import { useCall, useTenant } from '../tenant';
import { visible } from '../text';
import { useFormats } from '../Time';
import { deviceMessages } from './messages';

const THREATS_READ = 25;
const THREATS_LISTED = 5;
const time_range = { range: '-2w' };

/** A device's open alerts by threat, the most severe first. */
export function DeviceAlerts({ deviceId }: { deviceId: number }): ReactNode {
  const t = useMessages(deviceMessages);
  const label = useLabel();
  const { number } = useFormats();
  const criteria = { workflow_status: ['OPEN', 'IN_PROGRESS'], device_id: [String(deviceId)] };
  const sort = [{ field: 'severity', order: 'DESC' } as const];
  const request = useCall(searchAlertGroups, {
    body: { ...BY_THREAT, criteria, time_range, sort, rows: THREATS_READ },
  });
  const toAlerts = (more: Filters = {}): Destination => ({
    page: 'alerts',
    state: { criteria: { ...criteria, ...more }, time_range },
  });
  const count = request.data?.alertCount ?? 0;
  if (!useTenant().can(searchAlertGroups)) return null;
  return (
    <Section title={t.openAlerts} aside={count > 0 && <PageLink to={toAlerts()}>{t.alerts(count)}</PageLink>}>
      <Loaded request={request}>
        {({ rows }) => (
          <>
            {rows.length === 0 && <Muted>{t.noAlerts}</Muted>}
            {rows.slice(0, THREATS_LISTED).map(({ latest, highestSeverity, count: alerts }) => (
              <Row key={latest.id}>
                <Severity value={highestSeverity} />
                <PageLink to={toAlerts({ threat_id: [latest.threat_id ?? latest.id] })}>
                  <Clipped>
                    {visible(latest.report_name ?? latest.reason ?? label(latest.type ?? ''))}
                  </Clipped>
                </PageLink>
                <Spacer />
                <Muted>{number(alerts)}</Muted>
              </Row>
            ))}
          </>
        )}
      </Loaded>
    </Section>
  );
}
