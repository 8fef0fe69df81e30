import { useStore } from '@nanostores/react';
import { Ban, Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/compliance';
import { ALL_TIME } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Forbidden } from '../../shared/ui/Forbidden';
import { Tabs } from '../../shared/ui/Panel';
import type { SearchConfig } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useScopeAttribute } from '../../shared/ui/search/use-scope-attribute';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { Empty, Failure, Loading, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { ScheduleDialog } from './dialogs';
import { FilterSelects } from './FilterSelects';
import { complianceMessages } from './messages';
import { FIRST_SORTS, opening, readScope, repair, VIEWS } from './scope';
import { EVERYTHING } from './source';
import { UpdateNotices } from './UpdateNotices';
import { useDevices, useResults, useRules, useSets, type Particulars } from './views';

export interface ComplianceProps extends Pick<SearchProps, 'query' | 'state'> {
  /** `sets`, `devices`, `results` or `rules`. The last three may end in `/` and a set's id. */
  scope?: string;
}

export function Compliance(props: ComplianceProps): ReactNode {
  const t = useMessages(complianceMessages);
  const { can, whyNot, device_ids } = useTenant();
  const { data, error, reload } = useCall(api.searchBenchmarkSets, { body: EVERYTHING });
  const reason = whyNot(api.searchBenchmarkSets);
  if (device_ids) return <Empty icon={Lock} title={t.title} hint={t.confined} />;
  if (!can(api.searchBenchmarkSets)) return <Forbidden />;
  if (reason) return <Empty icon={Ban} title={t.unsupported} hint={reason} />;
  if (error) return <Failure error={error} title={t.setsFailed} onRetry={reload} isLarge />;
  return data ? <Lists {...props} sets={data.rows} /> : <Loading isLarge />;
}

type Row = api.BenchmarkSet | api.DeviceResult | api.RuleResult | api.BenchmarkRule;

function Lists({
  scope = 'sets',
  sets,
  ...props
}: ComplianceProps & { sets: api.BenchmarkSet[] }): ReactNode {
  const t = useMessages(complianceMessages);
  const defaults = { criteria: {}, time_range: ALL_TIME, sort: FIRST_SORTS[readScope(scope).view], scope };
  const store = useSearchStore({ view: 'compliance', repair, defaults }, props);
  useScopeAttribute(store, scope);
  const [usualId] = useState((sets.find(({ enabled }) => enabled) ?? sets[0])?.id);
  const { state } = useStore(store.$view);
  const { view: wanted, setId = usualId } = readScope(state.scope);
  const set = sets.find(({ id }) => id === setId);
  const view = set ? wanted : 'sets';
  const summary = useCall(api.summarizeCompliance, view === 'sets' ? {} : undefined);
  const particulars = {
    sets: useSets(store, summary.data?.results),
    devices: useDevices(store, set),
    results: useResults(set),
    rules: useRules(store, set),
    // The page drops its rows when the scope changes, so each view's functions meet only rows of their own kind.
  }[view] as Particulars<Row>;

  const items = t[`items_${view}`];
  const whyNot = sets.length === 0 ? t.noSets : undefined;
  const config: SearchConfig<Row> = {
    words: {
      title: t.title,
      items,
      groups: items,
      queryLabel: t[`queryLabel_${view}`],
      queryExample: t[`example_${view}`],
      panel: t[`panel_${view}`],
      empty: t[`empty_${view}`],
      nothingEver: t[`never_${view}`],
      loadFailed: t.loadFailed,
    },
    timeField: '',
    facets: [],
    groupings: [],
    tabs: (
      <>
        <Tabs
          label={t.views}
          tabs={VIEWS.map((id) => ({
            id,
            label: t[`view_${id}`],
            whyNot: id === 'sets' ? undefined : whyNot,
          }))}
          current={view}
          onChange={(id) => store.change(opening(id, (set ?? sets[0])?.id))}
        />
        {view !== wanted && <Notice tone="warning">{whyNot ?? t.unknownSet}</Notice>}
        {view === 'sets' && <UpdateNotices />}
        {summary.error && <Failure error={summary.error} title={t.summaryFailed} onRetry={summary.reload} />}
        {view !== 'sets' && !set?.enabled && <Notice>{t.isDisabled}</Notice>}
      </>
    ),
    list: {
      actions: (
        <Opener call={api.getScanSettings} dialog={<ScheduleDialog />}>
          {t.schedule}
        </Opener>
      ),
      filters: view !== 'sets' && set && <FilterSelects {...{ store, view, set, sets }} />,
    },
    keyOf: particulars.idOf,
    timeOf: () => undefined,
    shortcuts: [],
    ...particulars,
  };
  return <SearchPage key={String(Boolean(set))} store={store} config={config} />;
}
