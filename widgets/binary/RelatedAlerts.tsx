import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { BY_THREAT, searchAlertGroups } from '../../shared/api/alerts';
import { alertQueryForHash, toAlerts, toTriage } from '../../shared/search/destinations';
import { DAY, isoTime } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { useLabel } from '../../shared/ui/labels';
import { Clipped, Muted, Row, Spacer } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { Section } from '../../shared/ui/Panel';
import { Severity } from '../../shared/ui/Severity';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { binaryMessages } from './messages';

const LEAST_SEVERITY = 3;
const LISTED_THREATS = 6;

export function RelatedAlerts({ hash }: { hash: string }): ReactNode {
  const t = useMessages(binaryMessages);
  const label = useLabel();
  const { can, now } = useTenant();
  const query = alertQueryForHash(hash);
  // Alerts carry no SHA-1.
  const isPossible = can(searchAlertGroups) && hash.length !== 40;
  const [end] = useState(() => isoTime(now() + DAY));
  const body = {
    ...BY_THREAT,
    query,
    criteria: { minimum_severity: LEAST_SEVERITY },
    time_range: { start: isoTime(0), end },
    sort: [{ field: 'severity', order: 'DESC' } as const],
    rows: LISTED_THREATS,
  };
  const request = useCall(searchAlertGroups, isPossible ? { body } : undefined);
  if (!isPossible) return null;
  const count = request.data?.alertCount ?? 0;
  const all = (
    <PageLink to={toAlerts(`(${query}) AND severity:[${LEAST_SEVERITY} TO *]`)}>{t.alertsOn(count)}</PageLink>
  );
  return (
    <Card>
      <Section title={t.alerts} aside={count > 0 && all}>
        <Loaded request={request}>
          {({ rows }) => (
            <>
              <Muted>{(rows.length > 0 ? t.alertsHint : t.noAlerts)({ least: LEAST_SEVERITY })}</Muted>
              <ul>
                {rows.map(({ latest, highestSeverity, count: alerts, lastSeen }) => (
                  <Item as="li" key={latest.id}>
                    <Severity value={highestSeverity} />
                    <PageLink to={toTriage(latest.id)}>
                      <Clipped>{visible(latest.reason ?? label(latest.type))}</Clipped>
                    </PageLink>
                    <Spacer />
                    <Muted>
                      {alerts > 1 && `${t.alertsOn(alerts)} · `}
                      <Time value={lastSeen} isRelative />
                    </Muted>
                  </Item>
                ))}
              </ul>
            </>
          )}
        </Loaded>
      </Section>
    </Card>
  );
}

const Item = styled(Row)`
  min-height: 32px;

  ${Muted} {
    font-size: 12px;
    white-space: nowrap;
  }
`;
