import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PolicySummary } from '../../../shared/api/policies';
import { useMessages } from '../../../shared/ui/catalogue';
import { IconButton } from '../../../shared/ui/controls';
import { Clipped, Muted, Stack } from '../../../shared/ui/layout';
import { visible } from '../../../shared/ui/text';
import { scrollCue } from '../../../shared/ui/scroll-cue';
import { color, line, radius } from '../../../shared/ui/tokens';
import { rankingMessages } from './messages';

interface Props {
  order: PolicySummary[];
  positionAt: (index: number) => number;
  /** What is said under a policy's name. */
  noteOf: (policy: PolicySummary) => string;
  onChange: (order: PolicySummary[]) => void;
}

export function RankList({ order, positionAt, noteOf, onChange }: Props): ReactNode {
  const t = useMessages(rankingMessages);
  const [dragged, setDragged] = useState<PolicySummary>();
  const [said, say] = useState('');
  const pressed = useRef<HTMLElement>(undefined);

  // An element that is moved in the page loses the focus.
  useLayoutEffect(() => pressed.current?.focus(), [order]);

  function move(policy: PolicySummary, index: number, button?: HTMLElement): void {
    if (index < 0 || index >= order.length || order[index] === policy) return;
    pressed.current = button;
    onChange(order.filter((other) => other !== policy).toSpliced(index, 0, policy));
    say(t.moved({ name: policy.name, position: positionAt(index) }));
  }

  return (
    <>
      <List aria-label={t.ranking}>
        {order.map((policy, index) => (
          <Item
            key={policy.id}
            draggable
            $isDragged={policy === dragged}
            onDragStart={({ dataTransfer }) => {
              // Firefox starts no drag without data.
              dataTransfer.setData('text/plain', policy.name);
              setDragged(policy);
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
              <Clipped>{visible(policy.name)}</Clipped>
              <Muted style={{ fontSize: 12 }}>{noteOf(policy)}</Muted>
            </Stack>
            <Step
              aria-label={t.up(policy)}
              aria-disabled={index === 0}
              onClick={({ currentTarget }) => move(policy, index - 1, currentTarget)}
            >
              <ArrowUp />
            </Step>
            <Step
              aria-label={t.down(policy)}
              aria-disabled={index === order.length - 1}
              onClick={({ currentTarget }) => move(policy, index + 1, currentTarget)}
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

// Not `disabled`, which would drop the focus when a policy reaches an end.
const Step = styled(IconButton)`
  &[aria-disabled='true'] {
    opacity: 0.4;
    cursor: not-allowed;
  }
`;
