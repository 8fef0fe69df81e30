import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { defineMessages, fill, useMessages } from './catalogue';
import { IconButton } from './controls';
import { Clipped, Muted, Stack } from './layout';
import { visible } from './text';
import { scrollCue } from './scroll-cue';
import { color, line, radius } from './tokens';

const messages = defineMessages('rank-list', {
  ranking: 'Ranking',
  up: fill('Move {name} up'),
  down: fill('Move {name} down'),
  moved: fill('{name} is now at rank {position}.'),
});

interface Props<Entry> {
  order: Entry[];
  positionAt: (index: number) => number;
  /** What is said under an entry's name. */
  noteOf: (entry: Entry) => string;
  onChange: (order: Entry[]) => void;
}

/** An order that is changed by dragging, or by each entry's buttons. */
export function RankList<Entry extends { id: number; name: string }>({
  order,
  positionAt,
  noteOf,
  onChange,
}: Props<Entry>): ReactNode {
  const t = useMessages(messages);
  const [dragged, setDragged] = useState<Entry>();
  const [said, say] = useState('');
  const pressed = useRef<HTMLElement>(undefined);

  // An element that is moved in the page loses the focus.
  useLayoutEffect(() => pressed.current?.focus(), [order]);

  function move(entry: Entry, index: number, button?: HTMLElement): void {
    if (index < 0 || index >= order.length || order[index] === entry) return;
    pressed.current = button;
    onChange(order.filter((other) => other !== entry).toSpliced(index, 0, entry));
    say(t.moved({ name: entry.name, position: positionAt(index) }));
  }

  return (
    <>
      <List aria-label={t.ranking}>
        {order.map((entry, index) => (
          <Item
            key={entry.id}
            draggable
            $isDragged={entry === dragged}
            onDragStart={({ dataTransfer }) => {
              // Firefox starts no drag without data.
              dataTransfer.setData('text/plain', entry.name);
              setDragged(entry);
            }}
            onDragOver={(event) => {
              if (!dragged) return;
              event.preventDefault();
              move(dragged, index);
            }}
            onDrop={(event) => event.preventDefault()}
            onDragEnd={() => setDragged(undefined)}
          >
            <GripVertical />
            <Position>{positionAt(index)}</Position>
            <Stack $gap={0} style={{ flex: 1 }}>
              <Clipped>{visible(entry.name)}</Clipped>
              <Muted style={{ fontSize: 12 }}>{noteOf(entry)}</Muted>
            </Stack>
            <Step
              aria-label={t.up({ name: entry.name })}
              aria-disabled={index === 0}
              onClick={({ currentTarget }) => move(entry, index - 1, currentTarget)}
            >
              <ArrowUp />
            </Step>
            <Step
              aria-label={t.down({ name: entry.name })}
              aria-disabled={index === order.length - 1}
              onClick={({ currentTarget }) => move(entry, index + 1, currentTarget)}
            >
              <ArrowDown />
            </Step>
          </Item>
        ))}
      </List>
      <Muted role="status" style={{ minHeight: 20 }}>
        {said}
      </Muted>
    </>
  );
}

const List = styled.ol`
  max-height: 46vh;
  margin: 0;
  padding: 0;
  overflow: hidden auto;
  ${scrollCue}
  border: ${line};
  border-radius: ${radius.control};
  list-style: none;
`;

const Item = styled.li<{ $isDragged: boolean }>`
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 2px 4px 2px 8px;
  background: ${({ $isDragged }) => ($isDragged ? color.accentSoft : 'none')};
  cursor: grab;

  + li {
    border-top: ${line};
  }
  > svg {
    color: ${color.muted};
  }
`;

const Position = styled.span`
  width: 28px;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  text-align: center;
`;

// Not `disabled`, which would drop the focus when an entry reaches an end.
const Step = styled(IconButton)`
  &[aria-disabled='true'] {
    opacity: 0.4;
    cursor: not-allowed;
  }
`;
