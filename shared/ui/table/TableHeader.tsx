import { ArrowDown, ArrowUp } from 'lucide-react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Sort } from '../../api/search';
import { useMessages } from '../catalogue';
import { Checkbox } from '../controls';
import { Clipped } from '../layout';
import { color } from '../tokens';
import { Cell, CheckCell, Line } from './cells';
import { MAX_COLUMN_WIDTH, MIN_COLUMN_WIDTH, type Column } from './columns';
import { tableMessages } from './messages';

const RESIZE_STEP = 16;

interface Props<Row> {
  columns: Column<Row>[];
  sort: Sort;
  onSort: (sort: Sort) => void;
  onResize: (columnId: string, width: number) => void;
  /** Absent when rows cannot be selected. */
  selected: 'none' | 'some' | 'all' | undefined;
  onSelectPage: (isSelected: boolean) => void;
  hasMenus: boolean;
}

export function TableHeader<Row>({
  columns,
  sort,
  onSort,
  onResize,
  selected,
  onSelectPage,
  hasMenus,
}: Props<Row>): ReactNode {
  const t = useMessages(tableMessages);
  return (
    <Header role="row" aria-rowindex={1}>
      {selected && (
        <CheckCell role="columnheader">
          <label>
            <Checkbox
              aria-label={t.selectPage}
              checked={selected === 'all'}
              ref={(box) => void (box && (box.indeterminate = selected === 'some'))}
              onChange={() => onSelectPage(selected !== 'all')}
            />
          </label>
        </CheckCell>
      )}
      {columns.map(({ id, label, width, sortField, isNumeric }, index) => {
        const order = sortField === sort.field ? sort.order : undefined;
        return (
          <Cell
            key={id}
            role="columnheader"
            aria-label={label}
            $isNumeric={isNumeric}
            aria-sort={order && (order === 'ASC' ? 'ascending' : 'descending')}
          >
            {sortField ? (
              <SortButton
                onClick={() => onSort({ field: sortField, order: order === 'DESC' ? 'ASC' : 'DESC' })}
              >
                <Clipped>{label}</Clipped>
                {order && (order === 'ASC' ? <ArrowUp /> : <ArrowDown />)}
              </SortButton>
            ) : (
              <Clipped>{label}</Clipped>
            )}
            {index > 0 && (
              <Resizer
                label={t.resize({ column: label })}
                width={width}
                onResize={(next) => onResize(id, next)}
              />
            )}
          </Cell>
        );
      })}
      {hasMenus && <Cell role="columnheader" aria-label={t.actions} />}
    </Header>
  );
}

/** It sits on a column's left edge: the first column takes up the slack, so that is the edge that moves. */
function Resizer({
  label,
  width,
  onResize,
}: {
  label: string;
  width: number;
  onResize: (width: number) => void;
}): ReactNode {
  const resize = (next: number): void =>
    onResize(Math.round(Math.min(Math.max(next, MIN_COLUMN_WIDTH), MAX_COLUMN_WIDTH)));

  function startDrag(event: PointerEvent): void {
    const { pointerId, clientX } = event;
    const currentTarget = event.currentTarget as HTMLElement;
    const drag = new AbortController();
    currentTarget.setPointerCapture(pointerId);
    currentTarget.addEventListener('pointermove', (move) => resize(width + clientX - move.clientX), drag);
    currentTarget.addEventListener('lostpointercapture', () => drag.abort(), drag);
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: RESIZE_STEP, ArrowRight: -RESIZE_STEP }[key];
    if (step) resize(width + step);
  }

  const range = {
    'aria-valuenow': width,
    'aria-valuemin': MIN_COLUMN_WIDTH,
    'aria-valuemax': MAX_COLUMN_WIDTH,
  };
  return (
    <Handle
      role="separator"
      aria-orientation="vertical"
      aria-label={label}
      {...range}
      tabIndex={0}
      onPointerDown={startDrag}
      onKeyDown={onKeyDown}
    />
  );
}

const Header = styled(Line)`
  position: sticky;
  top: 0;
  z-index: 1;
  height: 32px;
  background: ${color.surface};
  color: ${color.muted};
  font-size: 12px;
  font-weight: 500;
`;

const SortButton = styled.button`
  display: flex;
  align-items: center;
  gap: 2px;
  min-width: 0;
  height: 28px;
  outline-offset: -2px;

  svg {
    width: 12px;
  }
`;

const Handle = styled.span`
  position: absolute;
  inset: 6px auto 6px 0;
  width: 6px;
  border-left: 2px solid transparent;
  cursor: col-resize;
  touch-action: none;

  ${Header}:hover & {
    border-color: ${color.border};
  }
`;
