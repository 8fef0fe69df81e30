import { Circle, CircleCheck, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../catalogue';
import { Clipped, Muted, Row } from '../layout';
import { PageLink } from '../PageLink';
import { Severity } from '../Severity';
import { Time } from '../Time';
import { color } from '../tokens';
import { tileMessages } from './messages';
import type { Entry } from './tile';

export function Entries({ entries }: { entries: Entry[] }): ReactNode {
  const t = useMessages(tileMessages);
  return (
    <List $isAcross={entries.some(({ isDone }) => isDone !== undefined)}>
      {entries.map(({ title, detail, time, to, href, severity, isDone }, index) => (
        <Row as="li" key={index}>
          {severity !== undefined && <Severity value={severity} />}
          {isDone === true && (
            <CircleCheck role="img" aria-label={t.stepDone} style={{ color: color.good }} />
          )}
          {isDone === false && <Circle role="img" aria-label={t.stepToDo} style={{ color: color.muted }} />}
          <Words>
            <Row $gap={4}>
              {to ? (
                <PageLink to={to} title={title}>
                  <Clipped>{title}</Clipped>
                </PageLink>
              ) : (
                <Clipped title={title}>{title}</Clipped>
              )}
              {href && (
                <Outward href={href} target="_blank" rel="noreferrer" aria-label={t.readNotice({ title })}>
                  <ExternalLink />
                </Outward>
              )}
            </Row>
            {detail && (
              <Small title={detail} style={isDone === undefined ? undefined : { whiteSpace: 'normal' }}>
                {detail}
              </Small>
            )}
          </Words>
          {time && (
            <Small style={{ flex: 'none' }}>
              <Time value={time} isRelative />
            </Small>
          )}
        </Row>
      ))}
    </List>
  );
}

const List = styled.ul<{ $isAcross: boolean }>`
  display: grid;
  grid-template-columns: ${({ $isAcross }) => ($isAcross ? 'repeat(auto-fit, minmax(min(150px, 100%), 1fr))' : 'minmax(0, 1fr)')};
  gap: 8px 16px;
`;

const Words = styled.div`
  flex: 1;
  min-width: 0;
`;

const Small = styled(Muted).attrs({ as: Clipped })`
  font-size: 12px;
  line-height: 16px;
`;

const Outward = styled.a`
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
`;
