import { useStore } from '@nanostores/react';
import { SearchX } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useComposition } from '../../element/use-composition';
import { isJapanese } from '../../translations/locale';
import { useMessages } from '../catalogue';
import { Button, Key, LinkButton } from '../controls';
import { useDisplay } from '../display';
import { useWidth } from '../hooks';
import { Muted, Row } from '../layout';
import { onDemand } from '../lazy';
import { $preferences, preferForView, type ViewPreferences } from '../preferences';
import { Boundary, Empty, Failure, Loading } from '../States';
import { columnsToDraw, widenedForJapanese } from '../table/columns';
import { Table } from '../table/Table';
import { color, line, paintedApart, radius } from '../tokens';
import type { SearchConfig, SearchWords, Target } from './config';
import { Histogram } from './Histogram';
import { searchMessages } from './messages';
import { Pager } from './Pager';
import { ResultsHeader, SelectionBar } from './ResultsHeader';
import { ALL_TIME, type SearchState } from '../../search/state';
import type { SearchStore } from './store';
import { useChosenColumns } from './use-chosen-columns';
import type { PageLoad } from './use-page';

const RowMenu = onDemand(async () => (await import('./RowMenu')).RowMenu);
const SearchProgress = onDemand(async () => (await import('./SearchProgress')).SearchProgress);

const WIDTH_FOR_KEY_HINTS = 600;
const NO_PREFERENCES: ViewPreferences = {};

interface Props<Row> {
  store: SearchStore;
  config: SearchConfig<Row>;
  request: PageLoad<Row>;
  selected: Target<Row> | undefined;
  onOpen: (index: number) => void;
  onShowKeys: () => void;
}

export function Results<Row>({
  store,
  config,
  request,
  selected,
  onOpen,
  onShowKeys,
}: Props<Row>): ReactNode {
  const { words, source, keyOf, nameOf, recordOf } = config;
  const { hidden, hostActions } = useComposition();
  const chosen = useChosenColumns(config.columns);
  const card = useRef<HTMLDivElement>(null);
  const tableWidth = useWidth(card);
  const { state } = useStore(store.$view);
  const cursor = useStore(store.$cursor);
  const { keys, isAllMatches } = useStore(store.$selection);
  const preferences = useStore($preferences).views?.[store.view] ?? NO_PREFERENCES;
  const { locale } = useDisplay();
  const columns = useMemo(() => {
    const drawn = columnsToDraw(chosen ?? config.columns, tableWidth, preferences, Boolean(chosen));
    return isJapanese(locale) ? widenedForJapanese(drawn, tableWidth, preferences) : drawn;
  }, [chosen, config.columns, tableWidth, preferences, locale]);
  const menuOf =
    recordOf && hostActions.some(({ on }) => on === 'row')
      ? (row: Row, isCursor: boolean): ReactNode => (
          <Boundary>
            <RowMenu name={nameOf(row)} record={recordOf(row)} isCursor={isCursor} />
          </Boundary>
        )
      : undefined;
  const { data: page, error, isLoading, unfinished } = request;

  function body(): ReactNode {
    if (error)
      return <Failure error={error} title={words.loadFailed} onRetry={() => store.refresh()} isLarge />;
    if (!page || (page.rows.length === 0 && isLoading)) return <Loading isLarge />;
    // A search that gave up has not found that nothing matches.
    if (page.rows.length === 0) return !unfinished && <NoMatches {...{ store, state, words }} />;
    return (
      <>
        <Table
          // A different page starts at its top.
          key={JSON.stringify([page.filter, page.fromRow, page.grouped, page.groupBy])}
          isDense={config.isCompact}
          label={words.title}
          {...{ columns, keyOf, nameOf, menuOf, cursor, onOpen }}
          rows={page.rows}
          isBusy={isLoading}
          sort={state.sort}
          onSort={(sort) => store.change({ sort })}
          onResize={(id, width) =>
            preferForView(store.view, { widths: { ...preferences.widths, [id]: width } })
          }
          openIndex={page.rows.findIndex((row) => config.idOf(row) === state.open)}
          isSelected={config.bulkActions && ((row) => isAllMatches || keys.has(keyOf(row)))}
          onSelect={(rows, isSelected) => store.select(rows.map(keyOf), isSelected, page.rows.map(keyOf))}
        />
        <Pager {...{ store, config, page }}>
          {tableWidth >= WIDTH_FOR_KEY_HINTS && <KeyHints config={config} onShowKeys={onShowKeys} />}
        </Pager>
      </>
    );
  }

  return (
    <Card ref={card} part="results">
      {selected ? (
        <SelectionBar {...{ store, config }} target={selected} />
      ) : (
        <ResultsHeader {...{ store, config, page, isLoading, tableWidth, preferences }} />
      )}
      <Boundary>
        {unfinished && <SearchProgress {...{ unfinished, isLoading }} onRetry={() => store.refresh()} />}
      </Boundary>
      {source.timeline && !hidden.includes('timeline') && page && page.rows.length > 0 && (
        <Histogram {...{ store, words }} load={source.timeline} />
      )}
      <Body>{body()}</Body>
    </Card>
  );
}

function NoMatches({
  store,
  state,
  words,
}: {
  store: SearchStore;
  state: SearchState;
  words: SearchWords;
}): ReactNode {
  const t = useMessages(searchMessages);
  const isAllTime = 'range' in state.time_range && state.time_range.range === ALL_TIME.range;
  const isFiltered = state.query !== '' || Object.keys({ ...state.criteria, ...state.exclusions }).length > 0;
  return (
    <Empty
      icon={SearchX}
      title={words.empty}
      hint={!isAllTime ? t.emptyHint : isFiltered ? t.emptyEver : (words.nothingEver ?? t.emptyTenant)}
    >
      {!isAllTime && <Button onClick={() => store.change({ time_range: ALL_TIME })}>{t.widen}</Button>}
      {isFiltered && (
        <Button onClick={() => store.change({ query: '', criteria: {}, exclusions: {} })}>
          {t.clearFilters}
        </Button>
      )}
    </Empty>
  );
}

function KeyHints<Row>({ config, onShowKeys }: Pick<Props<Row>, 'config' | 'onShowKeys'>): ReactNode {
  const t = useMessages(searchMessages);
  return (
    <Row $gap={6}>
      <Key>j</Key>
      <Key>k</Key>
      <Muted>{t.keyMove}</Muted>
      {config.bulkActions && <Key>x</Key>}
      {config.bulkActions && <Muted>{t.keySelect}</Muted>}
      <Key>?</Key>
      <LinkButton onClick={onShowKeys}>{t.keyAll}</LinkButton>
    </Row>
  );
}

const Card = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
  ${paintedApart}
`;

const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  border-top: ${line};
`;
