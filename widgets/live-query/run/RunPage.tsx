import { useStore } from '@nanostores/react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { DeviceSummary } from '../../../shared/api/live-query';
import type { Sort } from '../../../shared/api/search';
import type { MerlonError } from '../../../shared/client/errors';
import { resultFields, SUMMARY_FIELDS } from '../../../shared/live-query/fields';
import { ALL_TIME, type SearchState } from '../../../shared/search/state';
import { BackLink } from '../../../shared/ui/BackLink';
import { useMessages } from '../../../shared/ui/catalogue';
import { Tabs } from '../../../shared/ui/Panel';
import type { SearchConfig } from '../../../shared/ui/search/config';
import type { ListProps } from '../../../shared/ui/search/ListPage';
import { SearchPage } from '../../../shared/ui/search/SearchPage';
import { useSearchStore } from '../../../shared/ui/search/use-search-store';
import { ScrollingPage } from '../../../shared/ui/page';
import { Failure, Loading } from '../../../shared/ui/States';
import { visible } from '../../../shared/ui/text';
import { useToast } from '../../../shared/ui/Toasts';
import { RunButtons } from '../changes';
import { progressOf } from '../describe';
import { Sections, useGo } from '../navigation';
import { useResults, useSummaries, type Answers, type PlacedRow } from './answers';
import { runMessages } from './messages';
import { RunSummary } from './RunSummary';
import { useRun, type Watched } from './use-run';

const SCOPES = ['results', 'devices'] as const;
const BY_DEVICE: Sort = { field: 'device.name', order: 'ASC' };

const scopeOf = (scope: unknown): (typeof SCOPES)[number] => (scope === 'devices' ? scope : 'results');

function repair(state: SearchState): SearchState {
  const scope = scopeOf(state.scope);
  const isKnown = (field: string): boolean =>
    scope === 'devices'
      ? SUMMARY_FIELDS.has(field)
      : field.startsWith('fields.') || resultFields([]).has(field);
  const criteria = Object.fromEntries(Object.entries(state.criteria).filter(([field]) => isKnown(field)));
  const sort = isKnown(state.sort.field) ? state.sort : BY_DEVICE;
  return { ...state, scope, criteria, sort, exclusions: {}, time_range: ALL_TIME, grouped: false };
}

export function RunPage({ runId, ...search }: ListProps & { runId: string }): ReactNode {
  const [t, toast] = [useMessages(runMessages), useToast()];
  const { data, error, reload } = useRun(runId, ({ name }) => toast({ text: t.finished({ name }) }));
  if (data) return <Answered watched={data} {...{ error, reload, search }} />;
  if (!error) return <Loading isLarge />;
  return (
    <ScrollingPage>
      <Sections current="run" />
      <Failure error={error} title={t.runFailed} onRetry={reload} isLarge />
    </ScrollingPage>
  );
}

interface Props {
  watched: Watched;
  error: MerlonError | undefined;
  reload: () => void;
  search: ListProps;
}

function Answered({ watched, error, reload, search }: Props): ReactNode {
  const [t, go] = [useMessages(runMessages), useGo()];
  const { run } = watched;
  const defaults = { criteria: {}, time_range: ALL_TIME, sort: BY_DEVICE, scope: 'results' };
  const store = useSearchStore({ view: 'live-query-answers', repair, defaults }, search);
  const scope = scopeOf(useStore(store.$view).state.scope);
  // The page drops its rows when the scope changes, so each list's functions meet only rows of their own kind.
  const answers = { results: useResults(watched), devices: useSummaries(watched, store) }[scope] as Answers<
    PlacedRow | DeviceSummary
  >;

  const progress = `${run.status} ${progressOf(run).done}`;
  const drawn = useRef(progress);
  useEffect(() => {
    if (drawn.current !== progress) store.refresh();
    drawn.current = progress;
  }, [progress, store]);

  const show = (next: string, criteria = {}): void =>
    store.change({ scope: next, query: '', criteria, open: undefined });
  const items = scope === 'results' ? t.rows : t.deviceCount;
  const config: SearchConfig<PlacedRow | DeviceSummary> = {
    ...answers,
    words: {
      title: visible(run.name),
      queryLabel: t[`search_${scope}`],
      queryExample: t[`example_${scope}`],
      items,
      groups: items,
      panel: t[`panel_${scope}`],
      empty: t[`empty_${scope}`],
      nothingEver: run.status === 'ACTIVE' ? t.nothingYet : t.nothing,
      loadFailed: t.loadFailed,
    },
    timeField: '',
    range: null,
    groupings: [],
    shortcuts: [],
    hasNoExclusions: true,
    hasNoSavedSearches: true,
    actions: <RunButtons run={run} onDeleted={() => go({ view: 'history' })} />,
    back: <BackLink onClick={() => go({ view: 'history' })}>{t.back}</BackLink>,
    tabs: (
      <>
        {error && <Failure error={error} title={t.stale} onRetry={reload} />}
        <RunSummary {...watched} onShow={(status) => show('devices', { status: [status] })} />
        <Tabs
          label={t.views}
          tabs={SCOPES.map((id) => ({ id, label: t[id] }))}
          current={scope}
          onChange={(id) => show(id)}
        />
      </>
    ),
    keyOf: answers.idOf,
    timeOf: () => undefined,
  };
  return <SearchPage store={store} config={config} />;
}
