import { useStore } from '@nanostores/react';
import { useMemo, type ReactNode } from 'react';
import { listPolicies } from '../../shared/api/policies';
import * as api from '../../shared/api/rule-groups';
import { RULE_GROUP_FIELDS } from '../../shared/query/group-fields';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Button, Select } from '../../shared/ui/controls';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { PanelHeader } from '../../shared/ui/Panel';
import type { SearchConfig } from '../../shared/ui/search/config';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore } from '../../shared/ui/search/use-search-store';
import { Loading, Notice } from '../../shared/ui/States';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, twoLines } from '../../shared/ui/table/contents';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { GroupActions, GroupDialog } from './GroupDialogs';
import { GroupFacts, PolicyCount, Term } from './GroupFacts';
import { ruleGroupMessages, useTerm, type RuleGroupWords } from './messages';
import type { Ways } from './RuleGroups';

const DEFAULTS = {
  criteria: {},
  time_range: ALL_TIME,
  sort: { field: 'name', order: 'ASC' as const },
  maxRows: 20,
};

function repair(state: SearchState): SearchState {
  const scope = api.RULE_CATEGORIES.find((category) => category === state.scope);
  return { ...state, scope, criteria: {}, exclusions: {}, time_range: ALL_TIME, grouped: false };
}

function columnsFor(t: RuleGroupWords): Column<api.RuleGroup>[] {
  return [
    {
      id: 'name',
      label: t.name,
      width: 200,
      sortField: 'name',
      cell: (group) => twoLines(group.name, group.description),
    },
    {
      id: 'category',
      label: t.category,
      width: 112,
      sortField: 'rule_config_category',
      cell: (group) => <Term value={group.rule_config_category} />,
    },
    {
      id: 'rules',
      label: t.rules,
      width: 76,
      isNumeric: true,
      sortField: 'rules_count',
      cell: (group) => group.rules_count,
    },
    {
      id: 'policies',
      label: t.policies,
      width: 120,
      cell: (group) => <PolicyCount {...group.associations} />,
    },
    {
      id: 'changed',
      label: t.changed,
      width: 104,
      showFrom: 680,
      sortField: 'modified_at',
      cell: (group) => agoCell(group.modified_at),
    },
  ];
}

export function GroupList({ search, ways }: { search: ListProps; ways: Ways }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const term = useTerm();
  const { client, tenant } = useTenant();
  const store = useSearchStore({ view: 'rule-groups', repair, defaults: DEFAULTS }, search);
  const { scope: category } = useStore(store.$view).state;
  const columns = useMemo(() => columnsFor(t), [t]);
  const [first] = useCall(listPolicies, {}).data ?? [];
  const config: SearchConfig<api.RuleGroup> = {
    words: { ...t, groups: t.items },
    fields: RULE_GROUP_FIELDS,
    timeField: '',
    source: {
      async page({ filter, scope, sort, fromRow, size }, signal) {
        const wanted = {
          query: filter.query.trim() || undefined,
          criteria: scope ? { rule_config_category: [scope] } : undefined,
        };
        const body = { ...wanted, sort: [sort], start: fromRow - 1, rows: size };
        const page = await client.call(api.searchRuleGroups, { body }, signal);
        return { ...page, itemCount: page.total };
      },
    },
    columns,
    facets: [],
    groupings: [],
    tabs: tenant.kind === 'local' && <Notice>{t.noSensors}</Notice>,
    list: {
      actions: (
        <>
          {first && <Button onClick={() => ways.toPolicy(first.id)}>{t.byPolicy}</Button>}
          <Opener call={api.addRuleGroup} look="primary" dialog={<GroupDialog onAdded={ways.toGroup} />}>
            {t.add}
          </Opener>
        </>
      ),
      filters: (
        <Select
          style={{ width: 'auto' }}
          aria-label={t.category}
          value={category ?? ''}
          onChange={({ currentTarget }) => store.change({ scope: currentTarget.value, open: undefined })}
        >
          <option value="">{t.allCategories}</option>
          {api.RULE_CATEGORIES.map((name) => (
            <option key={name} value={name}>
              {term(name)}
            </option>
          ))}
        </Select>
      ),
    },
    keyOf: ({ id }) => id,
    idOf: ({ id }) => id,
    nameOf: ({ name }) => visible(name),
    timeOf: () => undefined,
    recordOf: (item) => ({ type: 'rule-group', id: item.id, item }),
    shortcuts: [],
    panel: (id, group, page, onClose) => (
      <Stack $gap={16}>
        <PanelHeader title={group ? visible(group.name) : t.panel} onClose={onClose} />
        <Row $wrap $gap={6}>
          <Button $look="primary" onClick={() => ways.toGroup(id)}>
            {t.open}
          </Button>
          {group && <GroupActions group={group} onDeleted={onClose} />}
        </Row>
        {group ? <GroupFacts group={group} /> : page ? <Muted>{t.notOnPage}</Muted> : <Loading />}
      </Stack>
    ),
  };
  return <SearchPage store={store} config={config} />;
}
