import { Minus, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Clipped, Row } from '../layout';
import { Spinner } from '../States';
import { color, line, radius } from '../tokens';
import { NODE_HEIGHT, NODE_WIDTH } from './layout';

/** How a node looks and reads. */
export interface Face {
  title: string;
  detail: string;
  icon: ReactNode;
  /** Small icons after the title. */
  marks?: ReactNode;
  /** What the marks and the look say, for those who cannot see them. */
  notes: string[];
  tone?: 'critical' | 'warning';
  /** A dashed outline: it stands for something that is absent or not loaded. */
  isVirtual?: boolean;
  /** It stands for several, and a click opens it. */
  isStack?: boolean;
  /** It is not a process. */
  isRound?: boolean;
  /** For a node whose children can be shown and hidden. */
  toggle?: { isOpen: boolean; isBusy?: boolean; label: string };
}

interface Props<Node> {
  node: Node;
  faceOf: (node: Node) => Face;
  x: number;
  y: number;
  level: number;
  position: number;
  siblings: number;
  isCurrent: boolean;
  isMatch: boolean;
  onPick: (node: Node) => void;
  onToggle: (node: Node) => void;
}

function Card<Node>({
  node,
  faceOf,
  x,
  y,
  isCurrent,
  isMatch,
  onPick,
  onToggle,
  ...place
}: Props<Node>): ReactNode {
  const { title, detail, icon, marks, notes, tone, isVirtual, isStack, isRound, toggle } = faceOf(node);
  const name = [title, detail, ...notes].filter(Boolean).join(', ');
  return (
    <Box
      role="treeitem"
      part="node"
      title={name}
      aria-label={name}
      aria-level={place.level}
      aria-posinset={place.position}
      aria-setsize={place.siblings}
      aria-selected={isCurrent}
      aria-expanded={toggle?.isOpen}
      tabIndex={isCurrent ? 0 : -1}
      data-tone={tone}
      data-virtual={isVirtual}
      data-stack={isStack}
      data-round={isRound}
      data-match={isMatch}
      style={{ left: x, top: y }}
      onClick={() => onPick(node)}
    >
      {icon}
      <div>
        <Row $gap={4}>
          <Name>{title}</Name>
          {marks}
        </Row>
        <Detail>{detail}</Detail>
      </div>
      {toggle && (
        <Toggle
          tabIndex={-1}
          aria-label={toggle.label}
          title={toggle.label}
          onClick={(event) => {
            event.stopPropagation();
            onToggle(node);
          }}
        >
          {toggle.isBusy ? <Spinner /> : toggle.isOpen ? <Minus /> : <Plus />}
        </Toggle>
      )}
    </Box>
  );
}

export const NodeCard = memo(Card) as typeof Card;

const Name = styled(Clipped)`
  font-weight: 500;
  line-height: 18px;
`;

const Detail = styled(Clipped)`
  color: ${color.muted};
  font-size: 12px;
  line-height: 16px;
`;

const Box = styled.div`
  position: absolute;
  display: grid;
  grid-template-columns: 16px minmax(0, 1fr);
  align-items: center;
  gap: 6px;
  width: ${NODE_WIDTH}px;
  height: ${NODE_HEIGHT}px;
  padding: 0 8px;
  border: 1px solid ${color.borderStrong};
  border-radius: ${radius.control};
  background: ${color.surface};
  cursor: pointer;

  > svg {
    color: ${color.muted};
  }
  > div svg {
    width: 13px;
  }
  &[data-virtual='true'] {
    border-style: dashed;
  }
  &[data-round='true'] {
    padding-inline: 12px;
    border-radius: ${NODE_HEIGHT / 2}px;
    background: ${color.background};
  }
  &[data-stack='true'] {
    box-shadow:
      3px 3px 0 -1px ${color.surface},
      3px 3px 0 0 ${color.borderStrong};
  }
  &[data-tone='warning'] svg:not(button *) {
    color: ${color.medium};
  }
  &[data-tone='critical'] {
    border-color: ${color.critical};
    background: ${color.criticalSoft};
  }
  &[data-tone='critical'] svg:not(button *) {
    color: ${color.critical};
  }
  &[data-match='true'] {
    background: ${color.mediumSoft};
  }
  &[aria-selected='true'] {
    border-color: ${color.accent};
    box-shadow: 0 0 0 2px ${color.accent};
    outline-offset: 3px;
  }
`;

// It sits on the line that leads to the children. The padding makes it easier to hit than it looks.
const Toggle = styled.button`
  position: absolute;
  top: ${NODE_HEIGHT / 2 - 19}px;
  left: ${NODE_WIDTH - 2}px;
  display: grid;
  place-items: center start;
  width: 36px;
  height: 36px;
  padding-left: 2px;

  > svg {
    box-sizing: content-box;
    width: 10px;
    height: 10px;
    padding: 2px;
    border: ${line};
    border-color: ${color.borderStrong};
    border-radius: 50%;
    background: ${color.surface};
    color: ${color.text};
  }
`;
