import {
  useEffect,
  useLayoutEffect,
  useRef,
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import type { Sort } from '../../api/search';
import { useMessages } from '../catalogue';
import { Checkbox } from '../controls';
import { useEvent } from '../hooks';
import { Clipped } from '../layout';
import { steady } from '../steady';
import { color, paintedApart } from '../tokens';
import { Cell, CHECK_WIDTH, CheckCell, Line, MENU_WIDTH } from './cells';
import type { Column } from './columns';
import { tableMessages } from './messages';
import { TableHeader } from './TableHeader';
import { useRowsInView } from './use-rows-in-view';

const ROW_HEIGHT = 48;
const DENSE_ROW_HEIGHT = 30;
const HEADER_HEIGHT = 32;

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf: (row: Row) => string;
  nameOf: (row: Row) => string;
  /** Drawn at the end of each row. */
  menuOf?: (row: Row, isCursor: boolean) => ReactNode;
  isBusy: boolean;
  /** For rows of one line. */
  isDense?: boolean;
  sort: Sort;
  onSort: (sort: Sort) => void;
  onResize: (columnId: string, width: number) => void;
  /** The row that the keyboard is on. Each new `focusRequest` moves the real focus there. */
  cursor: { index: number; focusRequest: number };
  openIndex: number;
  onOpen: (index: number) => void;
  /** Absent when rows cannot be selected. */
  isSelected: ((row: Row) => boolean) | undefined;
  onSelect: (rows: Row[], isSelected: boolean) => void;
}

/** Draws only the rows in view. */
export function Table<Row>(props: Props<Row>): ReactNode {
  const { columns, rows, keyOf, menuOf, cursor, isSelected, onSelect } = props;
  const rowHeight = props.isDense ? DENSE_ROW_HEIGHT : ROW_HEIGHT;
  const scroller = useRef<HTMLDivElement>(null);
  const lastToggled = useRef<number>(undefined);
  const cursorIndex = Math.min(cursor.index, rows.length - 1);
  const { first, last } = useRowsInView(scroller, rowHeight);

  useLayoutEffect(() => {
    if (cursor.focusRequest === 0) return;
    const row = scroller.current?.querySelector<HTMLElement>('[role=row][tabindex="0"]');
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }, [cursor.focusRequest]);

  const { field, order } = props.sort;
  // As a clean-up, it does not run for a new table, where it would force a layout.
  useEffect(() => {
    const box = scroller.current;
    return () => box?.scrollTo({ top: 0 });
  }, [field, order]);

  const open = useEvent(props.onOpen);
  const toggle = useEvent((index: number, isRange: boolean) => {
    const row = rows[index];
    const from = isRange ? (lastToggled.current ?? index) : index;
    lastToggled.current = index;
    if (row) onSelect(rows.slice(Math.min(from, index), Math.max(from, index) + 1), !isSelected?.(row));
  });

  const isFolded = columns.length === 1;
  const widths = [
    ...(isSelected ? [CHECK_WIDTH] : []),
    ...columns.map(({ width }) => (isFolded ? 0 : width)),
    ...(menuOf ? [MENU_WIDTH] : []),
  ];
  const flexible = isSelected ? 1 : 0;
  const style = {
    '--columns': widths
      .map((width, index) => (index === flexible ? `minmax(${width}px, 1fr)` : `${width}px`))
      .join(' '),
    minWidth: widths.reduce((sum, width) => sum + width, 4),
  } as CSSProperties;
  const selectedCount = isSelected ? rows.filter(isSelected).length : 0;

  return (
    <Scroller ref={scroller} part="table">
      <div
        role="grid"
        aria-label={props.label}
        aria-rowcount={rows.length + 1}
        aria-busy={props.isBusy}
        aria-multiselectable={Boolean(isSelected)}
        style={style}
      >
        <TableHeader
          columns={columns}
          hasMenus={Boolean(menuOf)}
          sort={props.sort}
          onSort={props.onSort}
          onResize={props.onResize}
          selected={
            isSelected && (selectedCount === rows.length ? 'all' : selectedCount > 0 ? 'some' : 'none')
          }
          onSelectPage={(selected) => onSelect(rows, selected)}
        />
        <Body role="rowgroup" style={{ height: rows.length * rowHeight }}>
          {rows.map((row, index) => {
            // The focused row stays drawn when it scrolls away, or the focus would be lost with it.
            if ((index < first || index > last) && index !== cursorIndex) return null;
            const state = {
              isCursor: index === cursorIndex,
              isOpen: index === props.openIndex,
              isSelected: isSelected?.(row),
            };
            return (
              <MemoRow
                key={keyOf(row)}
                {...{ row, index, rowHeight, columns, menuOf, open, toggle, ...state }}
                name={props.nameOf(row)}
              />
            );
          })}
        </Body>
      </div>
    </Scroller>
  );
}

interface RowProps<Row> {
  row: Row;
  index: number;
  rowHeight: number;
  name: string;
  columns: Column<Row>[];
  menuOf: Props<Row>['menuOf'];
  isCursor: boolean;
  isOpen: boolean;
  isSelected: boolean | undefined;
  open: (index: number) => void;
  toggle: (index: number, isRange: boolean) => void;
}

function TableRow<Row>({
  row,
  index,
  rowHeight,
  name,
  columns,
  menuOf,
  isCursor,
  isOpen,
  isSelected,
  open,
  toggle,
}: RowProps<Row>): ReactNode {
  const t = useMessages(tableMessages);
  const drawn = columns.map(({ id }) => id);
  function onClick({ target }: MouseEvent): void {
    if (target instanceof Element && !target.closest('button, label, a')) open(index);
  }
  return (
    <BodyRow
      role="row"
      part="row"
      aria-rowindex={index + 2}
      aria-selected={isSelected}
      aria-current={isOpen}
      tabIndex={isCursor ? 0 : -1}
      style={{ top: index * rowHeight, height: rowHeight }}
      onClick={onClick}
    >
      {isSelected !== undefined && (
        <CheckCell role="gridcell">
          <label>
            <Checkbox
              aria-label={t.selectRow({ name })}
              tabIndex={-1}
              checked={isSelected}
              readOnly
              onClick={(event) => toggle(index, event.shiftKey)}
            />
          </label>
        </CheckCell>
      )}
      {columns.map(({ id, isNumeric, cell }) => (
        <Cell key={id} role="gridcell" $isNumeric={isNumeric}>
          {withEllipsis(cell(row, drawn))}
        </Cell>
      ))}
      {menuOf && <Cell role="gridcell">{menuOf(row, isCursor)}</Cell>}
    </BodyRow>
  );
}

/** A cell is a flex box, which would cut bare text off without one. */
function withEllipsis(content: ReactNode): ReactNode {
  return typeof content === 'string' ? <Clipped>{content}</Clipped> : content;
}

const MemoRow = steady(TableRow);

const Scroller = styled.div`
  flex: 1;
  min-height: 0;
  overflow: auto;
  scroll-padding-top: ${HEADER_HEIGHT}px;
  ${paintedApart}
`;

const Body = styled.div`
  position: relative;
`;

const BodyRow = styled(Line)`
  position: absolute;
  outline-offset: -2px;
  cursor: pointer;

  &:hover,
  &[aria-selected='true'] {
    background: ${color.background};
  }
  &[aria-current='true'] {
    background: ${color.accentSoft};
    box-shadow: inset 2px 0 ${color.accent};
  }
`;
