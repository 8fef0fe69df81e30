import { useStore } from '@nanostores/react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { observationSearch, SEARCHES } from '../../shared/api/investigate';
import { bracketed, clause, narrow } from '../../shared/query/escape';
import type { Filters } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { onDemand } from '../../shared/ui/lazy';
import { Tabs } from '../../shared/ui/Panel';
import type { SearchConfig } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import type { SearchStore } from '../../shared/ui/search/store';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { Slot } from '../../shared/ui/Slot';
import { Loading } from '../../shared/ui/States';
import { eventTitleOf, processNameOf } from '../../shared/ui/telemetry/describe';
import { facetOf } from '../../shared/ui/telemetry/facets';
import { useTelemetryLabel } from '../../shared/ui/telemetry/labels';
import { FieldsContext } from '../../shared/ui/telemetry/Member';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import { useTenant } from '../../shared/ui/tenant';
import { useFormats } from '../../shared/ui/Time';
import { columnsFor } from './columns';
import { investigateMessages } from './messages';
import { repairFor, SCOPE_NAMES, scopeNameOf, SCOPES, type ScopeName } from './scopes';
import { investigateSource, type FoundRow } from './source';

const Details = onDemand(async () => (await import('./Details')).Details);

export interface InvestigateProps extends SearchProps {
  /** `processes`, `observations`, `auth_events`, `unified` or `files`. */
  scope?: string;
}

const DEFAULTS = {
  criteria: {},
  time_range: { range: '-2w' },
  sort: { field: 'device_timestamp', order: 'DESC' },
} as const;

export function Investigate(props: InvestigateProps): ReactNode {
  const { can, features } = useTenant();
  if (!can(observationSearch.start)) return <Forbidden />;
  // What the tenant is licensed for decides which search comes first.
  return features ? <Search {...props} /> : <Loading isLarge />;
}

function Search(props: InvestigateProps): ReactNode {
  const { whyNot } = useTenant();
  const repair = repairFor((name) => !whyNot(SEARCHES[SCOPES[name].type].start));
  const store = useSearchStore(
    { view: 'investigate', repair, defaults: { ...DEFAULTS, scope: props.scope } },
    props,
  );
  const { scope, groupBy } = useStore(store.$view).state;
  const name = scopeNameOf(scope) ?? 'processes';
  const config = useConfig(store, name, groupBy);

  const given = useRef(props.scope);
  useEffect(() => {
    if (given.current !== props.scope)
      switchTo(store, scopeNameOf((given.current = props.scope)) ?? 'processes');
  }, [props.scope, store]);

  return (
    <FieldsContext.Provider value={config.fields}>
      <SearchPage store={store} config={config} />
    </FieldsContext.Provider>
  );
}

function SearchButtons({ store }: { store: SearchStore }): ReactNode {
  const { query, criteria, exclusions } = useStore(store.$view).state;
  const alternatives = (filters: Filters): string[] =>
    Object.entries(filters).map(([field, values]) =>
      values.map((value) => clause(field, value)).join(' OR '),
    );
  const conditions = [
    ...alternatives(criteria).filter(Boolean).map(bracketed),
    ...alternatives(exclusions)
      .filter(Boolean)
      .map((any) => `-${bracketed(any)}`),
  ];
  return <Slot name="process-search.buttons" props={{ query: conditions.reduce(narrow, query.trim()) }} />;
}

/** The query and the time range carry over. So do the filters, where the next search has their fields. */
function switchTo(store: SearchStore, scope: ScopeName): void {
  const usable = (filters: Filters): Filters => {
    return Object.fromEntries(Object.entries(filters).filter(([field]) => SCOPES[scope].fields.has(field)));
  };
  const { criteria, exclusions } = store.state;
  store.change({ scope, criteria: usable(criteria), exclusions: usable(exclusions), open: undefined });
}

function useConfig(store: SearchStore, name: ScopeName, groupBy: string | undefined): SearchConfig<FoundRow> {
  const t = useMessages(investigateMessages);
  const words = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const formats = useFormats();
  const { client, tenant, can, whyNot } = useTenant();
  const isLinked = tenant.kind === 'linked';
  const maySuggest = can(SEARCHES[SCOPES[name].type].suggest);
  const source = useMemo(
    () => investigateSource({ client, name, isLinked, maySuggest }),
    [client, name, isLinked, maySuggest],
  );

  return useMemo(() => {
    const { type, fields, example, facets, groups, severe } = SCOPES[name];
    const marked = name === 'auth_events' ? t.failed : t.withAlerts;
    const tabs = SCOPE_NAMES.map((id) => ({
      id,
      label: t[`tab_${id}`],
      whyNot: whyNot(SEARCHES[SCOPES[id].type].start),
    }));
    const unlisted = groups.filter((field) => !facets.includes(field));
    return {
      words: {
        title: t.title,
        panel: t.panel,
        loadFailed: t.loadFailed,
        groups: t.groups,
        items: t[`items_${name}`],
        queryLabel: t[`label_${name}`],
        queryExample: words.suchAs({ example }),
        empty: t[`empty_${name}`],
        nothingEver: name === 'observations' && !isLinked ? t.noObservations : t.nothingEver,
        severe: severe ? (count) => marked({ count }) : undefined,
      },
      tabs: (
        <Tabs label={t.searchIn} tabs={tabs} current={name} onChange={(scope) => switchTo(store, scope)} />
      ),
      actions: name === 'processes' && <SearchButtons store={store} />,
      fields,
      source,
      timeField: 'device_timestamp',
      columns: columnsFor({ name, groupBy, isLinked, t, words, label, formats }),
      facets: [...facets, ...unlisted].map((field) => ({
        ...facetOf(field, words, label),
        isHidden: unlisted.includes(field),
      })),
      groupings: groups.map((field) => {
        if (field === 'auth_remote_device') return { field, label: t.groupByRemoteDevice };
        const { label: fieldName } = facetOf(field, words, label);
        return {
          field,
          label: t.groupBy({ name: fieldName.replace(/^./, (letter) => letter.toLowerCase()) }),
        };
      }),
      keyOf: ({ key }) => key,
      idOf: ({ id }) => id,
      nameOf: ({ activity }) =>
        type === 'processes' ? processNameOf(activity, words) : eventTitleOf(activity, words, label),
      timeOf: ({ activity }) => activity.device_timestamp,
      recordOf: ({ id, activity }) => ({
        type: type === 'processes' ? 'process' : 'event',
        id,
        item: activity.wire,
      }),
      shortcuts: [],
      panel: (id, row, _, onClose) => <Details {...{ store, name, id, row, onClose }} />,
    };
  }, [store, name, groupBy, source, isLinked, t, words, label, formats, whyNot]);
}
