/** The search page for a short list that is read whole, and then searched, sorted and paged in the browser. */
import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { FieldCatalogue } from '../../query/fields';
import type { Texts } from '../../query/match';
import { ALL_TIME } from '../../search/state';
import { defineMessages, useMessages } from '../catalogue';
import { Muted, Stack } from '../layout';
import { PanelHeader, Tabs } from '../Panel';
import { Loading } from '../States';
import type { Column } from '../table/columns';
import type { SearchConfig, SearchWords } from './config';
import { listSource } from './list-source';
import { SearchPage } from './SearchPage';
import type { SearchStore } from './store';
import { useSearchStore, type SearchProps } from './use-search-store';

const messages = defineMessages('list-page', { gone: 'It is not on this list. It may have been deleted.' });

const LATEST_FIRST = { field: 'time', order: 'DESC' } as const;

export type ListProps = Pick<SearchProps, 'query' | 'state'>;

/** The list starts in the order of `name`. With `scopes`, it is one of several tabs, of which `logs` start with the latest `time`. */
export function useListStore(
  view: string,
  props: ListProps,
  scopes: string[] = [],
  logs: string[] = [],
  maxRows?: number,
): SearchStore {
  const [first] = scopes;
  const defaults = {
    criteria: {},
    time_range: ALL_TIME,
    sort: { field: 'name', order: 'ASC' as const },
    scope: first,
    maxRows,
  };
  return useSearchStore(
    {
      view,
      defaults,
      repair(state) {
        const scope = scopes.find((known) => known === state.scope) ?? first;
        const isLog = logs.includes(scope ?? '');
        const isForeign = logs.length > 0 && state.sort.field === (isLog ? 'name' : 'time');
        const sort = !isForeign ? state.sort : isLog ? LATEST_FIRST : defaults.sort;
        return { ...state, scope, sort, criteria: {}, exclusions: {}, time_range: ALL_TIME, grouped: false };
      },
    },
    props,
  );
}

interface Props<Row> {
  store: SearchStore;
  /** What `merlon-select` calls a row. */
  type: string;
  words: Omit<SearchWords, 'groups'>;
  fields: FieldCatalogue;
  columns: Column<Row>[];
  load: (signal: AbortSignal) => Promise<Row[]>;
  /** What a row is searched by, under the names of `fields`. */
  textsOf: (row: Row) => Texts;
  /** What else it can be sorted by, such as ISO times. */
  ordersOf?: (row: Row) => Texts;
  idOf: (row: Row) => string;
  nameOf: (row: Row) => string;
  tabs?: { id: string; label: string; whyNot?: string }[];
  /** Drawn above the search box. */
  note?: ReactNode;
  actions?: ReactNode;
  panel: (row: Row) => ReactNode;
}

export function ListPage<Row>(props: Props<Row>): ReactNode {
  const { store, type, words, fields, columns, load, textsOf, ordersOf, idOf, nameOf, tabs } = props;
  const t = useMessages(messages);
  const { scope = '' } = useStore(store.$view).state;
  const [all, setAll] = useState<Row[]>([]);

  const config: SearchConfig<Row> = {
    words: { ...words, groups: words.items },
    fields,
    timeField: '',
    source: listSource({
      fields,
      textsOf,
      ordersOf,
      async load(signal) {
        const rows = await load(signal);
        setAll(rows);
        return rows;
      },
    }),
    columns,
    facets: [],
    groupings: [],
    tabs: (
      <>
        {tabs && (
          <Tabs
            label={words.title}
            tabs={tabs}
            current={scope}
            onChange={(id) => store.change({ scope: id, query: '', open: undefined })}
          />
        )}
        {props.note}
      </>
    ),
    list: { actions: props.actions, filters: null },
    keyOf: idOf,
    idOf,
    nameOf,
    timeOf: () => undefined,
    recordOf: (item) => ({ type, id: idOf(item), item }),
    shortcuts: [],
    panel(id, onPage, page, onClose) {
      const row = onPage ?? all.find((other) => idOf(other) === id);
      return (
        <Stack key={id} $gap={16}>
          <PanelHeader title={row ? nameOf(row) : words.panel} onClose={onClose} />
          {row ? props.panel(row) : page ? <Muted>{t.gone}</Muted> : <Loading />}
        </Stack>
      );
    },
  };
  return <SearchPage store={store} config={config} />;
}
