import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { Code, Heading, Muted, Row, Spacer, Strong } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { visible } from '../../shared/ui/text';
import { font } from '../../shared/ui/tokens';
import { galleryMessages } from './messages';

const SUMMARY_LENGTH = 200;

export interface LoggedEvent {
  id: number;
  type: string;
  detail: unknown;
}

/** Newest first. */
export function EventLog({ events, onClear }: { events: LoggedEvent[]; onClear: () => void }): ReactNode {
  const t = useMessages(galleryMessages);
  return (
    <Card as="section" aria-label={t.events}>
      <Row>
        <Heading>{t.events}</Heading>
        <Spacer />
        {events.length > 0 && <LinkButton onClick={onClear}>{t.clear}</LinkButton>}
      </Row>
      {events.length === 0 && <Muted>{t.noEvents}</Muted>}
      <Entries>
        {events.map(({ id, type, detail }) => (
          <li key={id}>
            <details>
              <summary>
                <Strong>{type}</Strong>{' '}
                <Muted>{visible(JSON.stringify(detail).slice(0, SUMMARY_LENGTH))}</Muted>
              </summary>
              <Code $isTall>{JSON.stringify(detail, null, 2)}</Code>
            </details>
          </li>
        ))}
      </Entries>
    </Card>
  );
}

const Entries = styled.ol`
  max-height: 168px;
  overflow: hidden auto;
  font: 12px/24px ${font.mono};

  summary {
    overflow: hidden;
    outline-offset: -2px;
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
  }
`;
