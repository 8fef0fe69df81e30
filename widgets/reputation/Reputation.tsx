import { useStore } from '@nanostores/react';
import { useMemo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../shared/api/reputation';
import { OVERRIDE_FIELDS } from '../../shared/query/override-fields';
import { ALL_TIME } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Select } from '../../shared/ui/controls';
import { Forbidden } from '../../shared/ui/Forbidden';
import { Tabs } from '../../shared/ui/Panel';
import type { SearchConfig, Target } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { useTenant } from '../../shared/ui/tenant';
import { Actions } from './Actions';
import { columnsFor, nameOf } from './columns';
import { EntryPanel } from './EntryPanel';
import { reputationMessages } from './messages';
import { RemoveButton, RemoveDialog } from './RemoveDialog';
import { criteriaIn, NEWEST_FIRST, overrideSource, repair } from './source';

export type ReputationProps = Pick<SearchProps, 'query' | 'state'>;

const DEFAULTS = { criteria: {}, time_range: ALL_TIME, sort: NEWEST_FIRST, maxRows: 20 };

export function Reputation(props: ReputationProps): ReactNode {
  return useTenant().can(api.searchOverrides) ? <Lists {...props} /> : <Forbidden />;
}

function Lists(props: ReputationProps): ReactNode {
  const t = useMessages(reputationMessages);
  const { client, can, whyNot, show } = useTenant();
  const store = useSearchStore({ view: 'reputation', repair, defaults: DEFAULTS }, props);
  const { criteria } = useStore(store.$view).state;
  const source = useMemo(() => overrideSource(client), [client]);
  const columns = useMemo(() => columnsFor(t), [t]);
  const { override_list: list, override_type: type } = criteriaIn(criteria);
  const narrow = (field: string, value: string): void =>
    store.change({ criteria: { ...criteria, [field]: [value] }, open: undefined });
  const remove = (target: Target<api.Override>): void => show(<RemoveDialog {...{ target, store }} />);
  const mayRemove = can(api.deleteOverrides);
  const tabs = (['all', ...api.OVERRIDE_LISTS] as const).map((id) => ({ id, label: t[id] }));

  const config: SearchConfig<api.Override> = {
    words: { ...t, groups: t.items },
    fields: OVERRIDE_FIELDS,
    timeField: '',
    source,
    columns,
    facets: [],
    groupings: [],
    tabs: (
      <Tabs
        label={t.list}
        tabs={tabs}
        current={list ?? 'all'}
        onChange={(id) => narrow('override_list', id)}
      />
    ),
    list: {
      actions: <Actions list={list} type={type} />,
      filters: (
        <TypeSelect
          aria-label={t.type}
          value={type ?? ''}
          onChange={(event) => narrow('override_type', event.currentTarget.value)}
        >
          <option value="">{t.allTypes}</option>
          {api.OVERRIDE_TYPES.map((name) => (
            <option key={name} value={name}>
              {t[name]}
            </option>
          ))}
        </TypeSelect>
      ),
    },
    keyOf: ({ id }) => id,
    idOf: ({ id }) => id,
    nameOf,
    timeOf: ({ create_time }) => create_time,
    recordOf: (item) => ({ type: 'override', id: item.id, item }),
    shortcuts:
      mayRemove && !whyNot(api.deleteOverrides) ? [{ key: 'Delete', label: t.removeKey, run: remove }] : [],
    bulkActions: mayRemove ? (target) => <RemoveButton onClick={() => remove(target)} /> : undefined,
    panel: (_, row, page, onClose) => (
      <EntryPanel {...{ row, page, onClose }}>
        {row && page && mayRemove && <RemoveButton onClick={() => remove({ page, rows: [row] })} />}
      </EntryPanel>
    ),
  };
  return <SearchPage store={store} config={config} />;
}

const TypeSelect = styled(Select)`
  width: auto;
`;
