/** The rows of a policy's lists: rules, groups, directories and exclusions. */
import { ArrowDown, ArrowUp, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../../shared/ui/catalogue';
import { IconButton } from '../../../shared/ui/controls';
import { Row } from '../../../shared/ui/layout';
import { useTenant } from '../../../shared/ui/tenant';
import { font, line } from '../../../shared/ui/tokens';
import { editorMessages } from './messages';

interface Props<T> {
  name: string;
  items: T[];
  index: number;
  /** For lists whose order matters. */
  isOrdered?: boolean;
  onChange: (items: T[]) => void;
  dialog: (keep: (item: T) => void) => ReactNode;
}

export function ItemButtons<T>({ name, items, index, isOrdered, onChange, dialog }: Props<T>): ReactNode {
  const t = useMessages(editorMessages);
  const { show } = useTenant();
  const move = (step: number): void =>
    onChange(items.toSpliced(index, 1).toSpliced(index + step, 0, ...items.slice(index, index + 1)));
  return (
    <Row $gap={0} style={{ flex: 'none', marginInlineStart: 'auto' }}>
      {isOrdered && (
        <>
          <IconButton aria-label={t.moveUp({ name })} disabled={index === 0} onClick={() => move(-1)}>
            <ArrowUp />
          </IconButton>
          <IconButton
            aria-label={t.moveDown({ name })}
            disabled={index === items.length - 1}
            onClick={() => move(1)}
          >
            <ArrowDown />
          </IconButton>
        </>
      )}
      <IconButton
        aria-label={t.changeItem({ name })}
        onClick={() => show(dialog((item) => onChange(items.with(index, item))))}
      >
        <Pencil />
      </IconButton>
      <IconButton aria-label={t.removeItem({ name })} onClick={() => onChange(items.toSpliced(index, 1))}>
        <Trash2 />
      </IconButton>
    </Row>
  );
}

export const Item = styled.li`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 12px;
  min-height: 40px;
  padding: 3px 0;
  border-top: ${line};
  overflow-wrap: anywhere;
`;

/** The part of a row that takes the room. */
export const Main = styled.div`
  flex: 1 1 200px;
  min-width: 0;
`;

export const Mono = styled.span`
  font: 12px/20px ${font.mono};
`;
