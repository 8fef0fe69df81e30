import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/mdr-suppressions';
import type { Client } from '../../shared/client/client';
import { RULE_FIELDS } from '../../shared/query/mdr-fields';
import { readSearchFilter } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Muted } from '../../shared/ui/layout';
import { TeamPage, useTeam } from '../../shared/ui/mdr/desk';
import { CoverageCell, listOptions, teamSource } from '../../shared/ui/mdr/lists';
import { MdrPill } from '../../shared/ui/mdr/MdrPill';
import { mdrMessages, useMdrLabel } from '../../shared/ui/mdr/messages';
import { TeamOpener } from '../../shared/ui/mdr/TeamOpener';
import type { SearchConfig, SearchSource } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { BLANK_RULE } from './conditions';
import { ruleMessages } from './messages';
import { RuleDialog } from './RuleDialog';
import { RulePanel } from './RulePanel';
import { StatusButtons } from './StatusButtons';

type Row = api.Rule & { hits?: api.RuleHits };

const OPTIONS = listOptions('mdr-suppressions', ['create_time', 'name', 'status', 'expires_at']);

function sourceOf(client: Client): SearchSource<Row> {
  const rules = teamSource(client, api.searchRules, api.facetRules);
  return {
    ...rules,
    async page(request, signal, onPartial) {
      const page = await rules.page(request, signal, onPartial);
      const body = { rule_ids: page.rows.map(({ guid }) => guid) };
      // A rule must stay in reach, to be turned off, when its hits cannot be counted.
      const counted = await client.call(api.countRuleHits, { body }, signal).catch(() => undefined);
      return { ...page, rows: page.rows.map((rule, index) => ({ ...rule, hits: counted?.results[index] })) };
    },
  };
}

function useColumns(): Column<Row>[] {
  const t = useMessages(ruleMessages);
  const words = useMessages(mdrMessages);
  const label = useMdrLabel();
  const formats = useFormats();
  const summary = ({ name, status, query, criteria }: Row, drawn: string[]): ReactNode => {
    const parts = [!drawn.includes('status') && label(status), ...Object.values(criteria).flat(), query];
    return twoLines(name, parts.filter(Boolean).join(' · '));
  };
  const ends = ({ expires_at }: Row): ReactNode => (
    <Muted>{expires_at ? formats.time(Date.parse(expires_at), 'date') : t.never}</Muted>
  );
  const counting = { width: 84, isNumeric: true };
  return [
    { id: 'name', label: t.rule, width: 220, sortField: 'name', cell: summary },
    {
      id: 'status',
      label: words.status,
      width: 92,
      sortField: 'status',
      cell: (row) => <MdrPill value={row.status} />,
    },
    {
      id: 'customers',
      label: words.customers,
      width: 190,
      showFrom: 820,
      cell: (row) => <CoverageCell {...row} />,
    },
    { id: 'ends', label: t.ends, width: 112, showFrom: 640, sortField: 'expires_at', cell: ends },
    {
      id: 'week',
      label: t.week,
      ...counting,
      cell: ({ hits }) => (hits ? formats.number(hits.sevenDaysHitCount) : '—'),
    },
    {
      id: 'total',
      label: t.total,
      ...counting,
      cell: ({ hits }) => (hits ? formats.number(hits.total) : '—'),
    },
    {
      id: 'last',
      label: t.lastHit,
      width: 104,
      showFrom: 960,
      cell: ({ hits }) => agoCell(hits?.last_hit_time, hits ? t.never : t.notCounted),
    },
  ];
}

export function Rules(props: SearchProps): ReactNode {
  return (
    <TeamPage>
      <RulesPage {...props} />
    </TeamPage>
  );
}

function RulesPage(props: SearchProps): ReactNode {
  const t = useMessages(ruleMessages);
  const words = useMessages(mdrMessages);
  const labelOf = useMdrLabel();
  const { client, nameOf } = useTeam();
  const store = useSearchStore(OPTIONS, props);
  const mayChange = useTenant().can(api.setRuleStatus);
  const creating = <RuleDialog initial={BLANK_RULE} onSaved={({ guid }) => store.change({ open: guid })} />;
  const config: SearchConfig<Row> = {
    words: t,
    fields: RULE_FIELDS,
    timeField: '',
    source: useMemo(() => sourceOf(client), [client]),
    columns: useColumns(),
    facets: [
      { field: 'status', label: words.status, labelOf, fixed: [...api.RULE_STATUSES] },
      { field: 'customer', label: words.customer, labelOf: nameOf },
      { field: 'duration', label: t.duration, labelOf },
      { field: 'created_by', label: words.createdBy },
    ],
    groupings: [],
    range: null,
    hasNoSavedSearches: true,
    actions: (
      <TeamOpener call={api.createRule} look="primary" dialog={creating}>
        {t.newRule}
      </TeamOpener>
    ),
    keyOf: ({ guid }) => guid,
    idOf: ({ guid }) => guid,
    nameOf: ({ name }) => visible(name),
    timeOf: () => undefined,
    recordOf: (item) => ({ type: 'suppression-rule', id: item.guid, item }),
    shortcuts: [],
    bulkActions: mayChange
      ? ({ page, rows }) => (
          <StatusButtons
            rules={rows === 'all' ? readSearchFilter(page.filter) : rows}
            onDone={() => store.clearSelection()}
          />
        )
      : undefined,
    panel: (id, _row, _page, onClose) => <RulePanel key={id} {...{ id, onClose }} />,
  };
  return <SearchPage store={store} config={config} />;
}
