import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { MAX_SEARCH_DEPTH } from '../../api/search';
import { isoTime } from '../../time/relative';
import { useMessages } from '../catalogue';
import { IconButton, LinkButton } from '../controls';
import { Muted, Row, Spacer } from '../layout';
import { Notice } from '../States';
import { line } from '../tokens';
import type { SearchConfig, ShownPage } from './config';
import { searchMessages } from './messages';
import type { SearchStore } from './store';

type Extent = Pick<ShownPage<unknown>, 'total' | 'available'>;

function reachOf({ total, available = total }: Extent): number {
  return Math.min(available, MAX_SEARCH_DEPTH);
}

export function lastPageStart(page: Extent, maxRows: number): number {
  return Math.max(Math.floor((reachOf(page) - 1) / maxRows), 0) * maxRows + 1;
}

interface Props<Row> {
  store: SearchStore;
  config: SearchConfig<Row>;
  page: ShownPage<Row>;
  children: ReactNode;
}

export function Pager<Row>({ store, config, page, children }: Props<Row>): ReactNode {
  const t = useMessages(searchMessages);
  const { fromRow, maxRows } = store.state;
  const lastStart = lastPageStart(page, maxRows);
  const steps = [
    [t.firstPage, ChevronFirst, 1, fromRow === 1],
    [t.previousPage, ChevronLeft, Math.max(fromRow - maxRows, 1), fromRow === 1],
    [t.nextPage, ChevronRight, fromRow + maxRows, fromRow >= lastStart],
    [t.lastPage, ChevronLast, lastStart, fromRow >= lastStart],
  ] as const;
  return (
    <>
      {page.total > reachOf(page) && !page.unfinished && page.fromRow >= lastStart && (
        <PastTheCap {...{ store, config, page }} />
      )}
      <Footer>
        <Muted>
          {t.rowsShown({ first: page.fromRow, last: page.fromRow + page.rows.length - 1, total: page.total })}
        </Muted>
        {lastStart > 1 && (
          <Row as="nav" $gap={0} aria-label={t.pages}>
            {steps.map(([label, Icon, start, isDisabled]) => (
              <IconButton
                key={label}
                aria-label={label}
                title={label}
                disabled={isDisabled}
                onClick={() => store.change({ fromRow: start })}
              >
                <Icon />
              </IconButton>
            ))}
          </Row>
        )}
        <Spacer />
        {children}
      </Footer>
    </>
  );
}

function PastTheCap<Row>({ store, config, page }: Omit<Props<Row>, 'children'>): ReactNode {
  const t = useMessages(searchMessages);
  const { sort, filter, total, rows } = page;
  const lastRow = rows.at(-1);
  const lastTime = Date.parse((lastRow && config.timeOf(lastRow)) ?? '');
  // The last row's own instant stays in the range, because later rows can share it.
  const bound =
    sort.order === 'DESC' ? { end: isoTime(lastTime + 1 || 0) } : { start: isoTime(lastTime || 0) };
  const rest = { ...filter.time_range, ...bound };
  const canContinue =
    sort.field === config.timeField &&
    !page.groupBy &&
    lastTime > 0 &&
    JSON.stringify(rest) !== JSON.stringify(filter.time_range);
  const canReverse = total <= 2 * reachOf(page);
  return (
    <Notice tone="warning">
      <Row $wrap>
        {t.capped({ cap: reachOf(page), count: total - reachOf(page) })}
        {canContinue && (
          <LinkButton onClick={() => store.drillDown({ time_range: rest })}>{t.continueInTime}</LinkButton>
        )}
        {canReverse && (
          <LinkButton
            onClick={() => store.change({ sort: { ...sort, order: sort.order === 'ASC' ? 'DESC' : 'ASC' } })}
          >
            {t.reverse}
          </LinkButton>
        )}
        {!canContinue && !canReverse && t.narrowToReach}
      </Row>
    </Notice>
  );
}

const Footer = styled(Row)`
  flex: none;
  height: 36px;
  margin-top: -1px;
  padding: 0 12px;
  border-top: ${line};
  font-size: 12px;
  white-space: nowrap;
`;
