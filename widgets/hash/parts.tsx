/** The pieces that the hash card shares with the extension's other cards. */
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { outcomeOf } from '../../shared/api/alert';
import { errorFrom, type Fault } from '../../shared/client/errors';
import type { AlertsAbout } from '../../shared/hashes/report';
import { toAlerts, toTriage } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { useLabel } from '../../shared/ui/labels';
import { Clipped, Muted, Row, Spacer, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Section } from '../../shared/ui/Panel';
import { Severity } from '../../shared/ui/Severity';
import { Failure } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { color, line, radius } from '../../shared/ui/tokens';
import { ValuePill } from '../../shared/ui/ValuePill';
import { hashMessages } from './messages';

export function FaultNotice({
  fault,
  title,
  onRetry,
}: {
  fault: Fault;
  title?: string;
  onRetry: () => void;
}): ReactNode {
  const t = useMessages(hashMessages);
  const cause =
    fault.code === 'KEY_REFUSED' ? t.keyRefused : fault.kind === 'network' ? t.offline : undefined;
  return <Failure error={errorFrom(fault)} title={title ?? cause} onRetry={onRetry} />;
}

export function Ago({ time }: { time: string | undefined }): ReactNode {
  return (
    <Small style={{ minWidth: 64, textAlign: 'end', whiteSpace: 'nowrap' }}>
      <Time value={time} isRelative />
    </Small>
  );
}

export function LatestAlerts({
  alerts: { latest, total },
  query,
}: {
  alerts: Pick<AlertsAbout, 'latest' | 'total'>;
  query: string;
}): ReactNode {
  const t = useMessages(hashMessages);
  const label = useLabel();
  if (total === 0) return null;
  const all = total > latest.length && (
    <PageLink to={toAlerts(query)}>{t.allAlerts({ count: total })}</PageLink>
  );
  return (
    <Section title={t.alerts} aside={all}>
      <ul>
        {latest.map((alert) => (
          <Line key={alert.id}>
            <Severity value={alert.severity} />
            <PageLink to={toTriage(alert.id)} title={visible(alert.reason ?? '')}>
              <Clipped>{visible(alert.device_name ?? label(alert.type))}</Clipped>
            </PageLink>
            <Spacer />
            <ValuePill value={outcomeOf(alert)} />
            <Ago time={alert.backend_timestamp} />
          </Line>
        ))}
      </ul>
    </Section>
  );
}

export function ShortList({
  lines,
  shown,
  more,
}: {
  lines: ReactNode[];
  shown: number;
  more: (count: number) => string;
}): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && lines.length > shown + 1;
  return (
    <>
      <ul>{isCut ? lines.slice(0, shown) : lines}</ul>
      {isCut && <LinkButton onClick={() => setWhole(true)}>{more(lines.length - shown)}</LinkButton>}
    </>
  );
}

export const Line = styled(Row).attrs({ as: 'li' })`
  min-height: 30px;
`;

export const Small = styled(Muted)`
  font-size: 12px;
  overflow-wrap: anywhere;
`;

export const Name = styled.h2`
  font-size: 15px;
  font-weight: 600;
  overflow-wrap: anywhere;
`;

/** It takes the height of its content, up to that of its container. Then its body scrolls. */
export const CardBox = styled.article`
  display: flex;
  flex-direction: column;
  gap: 8px;
  max-height: 100%;
  padding: 14px;
  overflow: hidden;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
`;

export const CardBody = styled(Stack).attrs({ tabIndex: 0 })`
  margin: 0 -14px;
  padding: 2px 14px 4px;
  overflow: hidden auto;
  outline-offset: -2px;
`;

export const CardActions = styled(Row)`
  flex-wrap: wrap;
  gap: 6px;
  margin: 0 -14px;
  padding: 12px 14px 0;
  border-top: ${line};
`;
