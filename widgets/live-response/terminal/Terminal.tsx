import { useStore } from '@nanostores/react';
import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton } from '../../../shared/ui/controls';
import { Muted, Row } from '../../../shared/ui/layout';
import { Card } from '../../../shared/ui/page';
import { Spinner } from '../../../shared/ui/States';
import { color, font } from '../../../shared/ui/tokens';
import { liveMessages } from '../messages';
import { isRunning, type Desk, type Entry } from '../session/desk';
import { useOrders } from '../use-orders';
import { HelpList } from './HelpList';
import { Prompt } from './Prompt';
import { oneLine, useEntryWords } from './text';

/** Within this of the end, the screen follows new output. Further up, the person is reading. */
const FOLLOWING_DISTANCE = 40;

export function Terminal(): ReactNode {
  const t = useMessages(liveMessages);
  const { desk } = useOrders();
  const entries = useStore(desk.$entries);
  const screen = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const lastTyped = entries.findLast(({ isAside }) => !isAside)?.id;
  useLayoutEffect(() => void (follows.current = true), [lastTyped]);
  useLayoutEffect(() => {
    if (follows.current) screen.current?.scrollTo({ top: screen.current.scrollHeight, left: 0 });
  }, [entries]);
  return (
    <Box as="section" aria-label={t.terminal}>
      <Screen
        ref={screen}
        role="log"
        aria-label={t.output}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          (follows.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_DISTANCE)
        }
      >
        {entries.map((entry) => !entry.isCleared && <MemoEntry key={entry.id} {...{ entry, desk }} />)}
      </Screen>
      <Prompt />
    </Box>
  );
}

function EntryView({ entry, desk }: { entry: Entry; desk: Desk }): ReactNode {
  const t = useMessages(liveMessages);
  const { helpOf, textOf } = useEntryWords();
  const { id, folder, line, isAside, order, output, trouble } = entry;
  const isColumns = output !== undefined && ['files', 'processes', 'registry'].includes(output.kind);
  return (
    <div role="group" aria-label={oneLine(line)}>
      <Asked $isAside={isAside}>
        <Muted>{oneLine(folder)}&gt;</Muted> {oneLine(line)}
      </Asked>
      {isRunning(entry) ? (
        <Row>
          <Spinner />
          <Muted>{t.running}</Muted>
          <LinkButton aria-label={t.cancelLine({ line })} onClick={() => desk.cancel(id)}>
            {t.cancel}
          </LinkButton>
        </Row>
      ) : output?.kind === 'help' ? (
        <HelpList {...helpOf(output.topic)} />
      ) : (
        <Answer $isColumns={isColumns} $isTrouble={Boolean(trouble)}>
          {textOf(entry, isAside || order?.verb === 'cd')}
        </Answer>
      )}
    </div>
  );
}

const MemoEntry = memo(EntryView);

const Box = styled(Card)`
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0;
  overflow: hidden;
  font: 12px/20px ${font.mono};
`;

const Screen = styled.div`
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 8px;
  padding: 12px;
  overflow: auto;
  outline-offset: -2px;
`;

const Asked = styled.div<{ $isAside?: boolean }>`
  font-weight: ${({ $isAside }) => ($isAside ? 400 : 600)};
  white-space: pre-wrap;
  overflow-wrap: anywhere;

  > span {
    font-weight: 400;
  }
`;

const Answer = styled.pre<{ $isColumns: boolean; $isTrouble: boolean }>`
  color: ${({ $isTrouble }) => ($isTrouble ? color.critical : 'inherit')};
  font: inherit;
  white-space: ${({ $isColumns }) => ($isColumns ? 'pre' : 'pre-wrap')};
  overflow-wrap: anywhere;
`;
