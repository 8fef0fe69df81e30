/** Cells that every table of telemetry draws alike. */
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Activity } from '../../api/activity';
import { useMessages } from '../catalogue';
import { Pill } from '../controls';
import { Clipped, Muted, Row } from '../layout';
import { visible } from '../text';
import { Time } from '../Time';
import { font } from '../tokens';
import { deedOf, isBlocked } from './describe';
import { useTelemetryLabel } from './labels';
import { telemetryMessages } from './messages';

export const TIME_COLUMN = { width: 164, isNumeric: true };

export function TimeCell({ value }: { value: string | undefined }): ReactNode {
  return (
    <Muted>
      <Time value={value} isTabular />
    </Muted>
  );
}

/** What an event did, on one line. */
export function DeedLine({ event }: { event: Activity }): ReactNode {
  const t = useMessages(telemetryMessages);
  const { verb, object } = deedOf(event, t, useTelemetryLabel());
  return (
    <Row $gap={6}>
      {isBlocked(event) && <Pill $tone="good">{t.blocked}</Pill>}
      {object ? <Verb>{visible(verb)}</Verb> : <Clipped title={visible(verb)}>{visible(verb)}</Clipped>}
      {object && <CodeLine title={visible(object)}>{visible(object)}</CodeLine>}
    </Row>
  );
}

const Verb = styled.span`
  flex: none;
`;

export const CodeLine = styled(Clipped)`
  font-family: ${font.mono};
  font-size: 12px;
`;
