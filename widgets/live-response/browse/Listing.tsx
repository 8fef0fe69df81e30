/** What the file and process browsers share: a filter, a sortable table, and the state of the command behind it. */
import { useStore } from '@nanostores/react';
import { ArrowDown, ArrowUp, RefreshCw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../../shared/ui/catalogue';
import { IconButton, Input, LinkButton } from '../../../shared/ui/controls';
import { useEvent } from '../../../shared/ui/hooks';
import { Muted, Row, Spacer } from '../../../shared/ui/layout';
import { PlainTable } from '../../../shared/ui/page';
import { Loading, Notice } from '../../../shared/ui/States';
import { Time } from '../../../shared/ui/Time';
import { color } from '../../../shared/ui/tokens';
import { liveMessages } from '../messages';
import { isRunning } from '../session/desk';
import type { Seen } from '../session/knowledge';
import type { Order } from '../session/orders';
import { useEntryWords } from '../terminal/text';
import { useOrders } from '../use-orders';

const ROWS_AT_ONCE = 200;

export interface ListColumn<Item> {
  label: string;
  /** In pixels. Without it, the column takes what is left. */
  width?: number;
  isNumeric?: boolean;
  sortKey?: (item: Item) => string | number;
  cell: (item: Item) => ReactNode;
}

interface Props<Item> {
  label: string;
  /** What lists the items, and how it reads in the transcript. */
  order: Order;
  line: string;
  seen: Seen<Item> | undefined;
  columns: ListColumn<Item>[];
  keyOf: (item: Item) => string;
  textOf: (item: Item) => string;
  whenEmpty?: string;
  tools?: ReactNode;
}

function compare(a: string | number, b: string | number): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : String(a).localeCompare(String(b));
}

export function Listing<Item>({
  label,
  order,
  line,
  seen,
  columns,
  keyOf,
  textOf,
  whenEmpty,
  tools,
}: Props<Item>): ReactNode {
  const t = useMessages(liveMessages);
  const { desk, give, obstacleTo } = useOrders();
  const { troubleText } = useEntryWords();
  const entries = useStore(desk.$entries);
  const { status } = useStore(desk.connection.$link);
  const [filter, setFilter] = useState('');
  const [sort, setSort] = useState({ by: 0, sign: 1 });
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const [firstId] = useState(entries.at(-1)?.id ?? 0);
  const obstacle = obstacleTo(order);
  const last = entries.findLast(({ id, isAside }) => isAside && id > firstId);
  const isListing = entries.some((entry) => entry.line === line && isRunning(entry));

  const list = useEvent(() => void (isListing || give(order, { line, isAside: true })));
  const isWanted = status === 'ACTIVE' && !obstacle && !seen;
  useEffect(() => void (isWanted && list()), [isWanted, list]);

  const sortKey = columns[sort.by]?.sortKey ?? keyOf;
  const rows = (seen?.rows ?? [])
    .filter((item) => textOf(item).toLowerCase().includes(filter.trim().toLowerCase()))
    .sort((a, b) => sort.sign * compare(sortKey(a), sortKey(b)));

  function absence(): ReactNode {
    if (isListing || status === 'PENDING') return <Loading label={t.running} />;
    if (obstacle && obstacle.kind !== 'disconnected') return <Muted>{troubleText(obstacle)}</Muted>;
    if (!seen) return <Muted>{obstacle ? t.connectToList : t.notListed}</Muted>;
    return <Muted>{seen.rows.length > 0 ? t.noMatches : whenEmpty}</Muted>;
  }

  return (
    <>
      <Row $gap={4}>
        <Input
          type="search"
          aria-label={t.filter}
          placeholder={t.filter}
          value={filter}
          onChange={({ currentTarget }) => setFilter(currentTarget.value)}
        />
        {tools}
        <IconButton aria-label={t.refresh} title={t.refresh} disabled={Boolean(obstacle)} onClick={list}>
          <RefreshCw />
        </IconButton>
      </Row>
      {last?.trouble && <Notice tone="critical">{troubleText(last.trouble)}</Notice>}
      <Scroller tabIndex={0} role="group" aria-label={label} aria-busy={isListing}>
        {rows.length === 0 ? (
          absence()
        ) : (
          <Table>
            <thead>
              <tr>
                {columns.map((column, by) => {
                  const isSorted = by === sort.by;
                  return (
                    <th
                      key={by}
                      style={{ width: column.width }}
                      data-numeric={column.isNumeric}
                      aria-label={column.label}
                      aria-sort={isSorted ? (sort.sign > 0 ? 'ascending' : 'descending') : undefined}
                    >
                      {column.sortKey && (
                        <button
                          type="button"
                          onClick={() => setSort({ by, sign: isSorted ? -sort.sign : 1 })}
                        >
                          {column.label}
                          {isSorted && (sort.sign > 0 ? <ArrowUp /> : <ArrowDown />)}
                        </button>
                      )}
                    </th>
                  );
                })}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, shown).map((item) => (
                <tr key={keyOf(item)}>
                  {columns.map(({ isNumeric, cell }, at) => (
                    <td key={at} data-numeric={isNumeric}>
                      {cell(item)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Scroller>
      {seen && (
        <Row>
          <Muted>
            {t.listed} <Time value={seen.time} isRelative />
          </Muted>
          <Spacer />
          {rows.length > shown && (
            <LinkButton onClick={() => setShown(shown + ROWS_AT_ONCE)}>
              {t.moreRows({ count: Math.min(rows.length - shown, ROWS_AT_ONCE) })}
            </LinkButton>
          )}
        </Row>
      )}
    </>
  );
}

const Scroller = styled.div`
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
  scroll-padding-top: 32px;
`;

const Table = styled(PlainTable)`
  table-layout: fixed;

  th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: ${color.surface};
  }
  th > button {
    display: inline-flex;
    align-items: center;
    gap: 2px;
    min-width: 24px;
    min-height: 24px;
  }
  th svg {
    width: 12px;
  }
  [data-numeric='true'] {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  tr > :last-child {
    padding-right: 0;
  }
`;
