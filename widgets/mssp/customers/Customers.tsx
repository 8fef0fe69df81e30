import { useMemo, type ReactNode } from 'react';
import { facetCustomers, searchCustomers, type Customer } from '../../../shared/api/mssp';
import type { Client } from '../../../shared/client/client';
import { CUSTOMER_FIELDS } from '../../../shared/query/customer-fields';
import { ALL_TIME, readSearchFilter, type SearchState } from '../../../shared/search/state';
import { useMessages } from '../../../shared/ui/catalogue';
import { useReadable } from '../../../shared/ui/language';
import { Clipped, Muted, Stack } from '../../../shared/ui/layout';
import type { SearchConfig, SearchSource } from '../../../shared/ui/search/config';
import { SearchPage } from '../../../shared/ui/search/SearchPage';
import { useSearchStore } from '../../../shared/ui/search/use-search-store';
import type { Column } from '../../../shared/ui/table/columns';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { LinkButtons } from '../links/LinkButtons';
import { customerMessages, msspMessages } from '../messages';
import { SyncStatus } from '../SyncStatus';
import type { ViewProps } from '../ViewPage';
import { CustomerPanel } from './CustomerPanel';

const BY_NAME = { field: 'name', order: 'ASC' } as const;
const OPTIONS = {
  view: 'customers',
  defaults: { criteria: {}, time_range: ALL_TIME, sort: BY_NAME },
  repair: (state: SearchState): SearchState => ({
    ...state,
    sort: ['name', 'kind', 'sync', 'manager'].includes(state.sort.field) ? state.sort : BY_NAME,
    time_range: ALL_TIME,
    grouped: false,
  }),
};

function sourceOf(client: Client): SearchSource<Customer> {
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const body = { ...readSearchFilter(filter), sort: [sort], start: fromRow - 1, rows: size };
      const { results, num_found } = await client.call(searchCustomers, { body }, signal);
      return { rows: results, total: num_found, itemCount: num_found };
    },
    facets: (filter, fields, _, signal) =>
      client.call(
        facetCustomers,
        { body: { ...readSearchFilter(filter), terms: { fields, rows: 50 } } },
        signal,
      ),
  };
}

export function Customers({ tabs, search }: ViewProps): ReactNode {
  const readable = useReadable();
  const t = useMessages(customerMessages);
  const words = useMessages(msspMessages);
  const { client } = useTenant();
  const store = useSearchStore(OPTIONS, search);
  const source = useMemo(() => sourceOf(client), [client]);
  const columns = useMemo((): Column<Customer>[] => {
    const text = (value = ''): ReactNode => <Clipped title={visible(value)}>{visible(value)}</Clipped>;
    return [
      {
        id: 'name',
        label: words.tenant,
        width: 180,
        sortField: 'name',
        cell: ({ name, org_key }) => (
          <Stack $gap={0}>
            {text(name)}
            <Muted style={{ fontSize: 12 }}>{org_key}</Muted>
          </Stack>
        ),
      },
      { id: 'kind', label: t.kind, width: 112, sortField: 'kind', cell: ({ kind }) => words[kind] },
      {
        id: 'sync',
        label: words.sync,
        width: 160,
        sortField: 'sync',
        cell: ({ sync }) => <SyncStatus sync={sync} />,
      },
      {
        id: 'manager',
        label: t.manager,
        width: 200,
        showFrom: 940,
        sortField: 'manager',
        cell: (row) => text(row.parent_name),
      },
      { id: 'note', label: t.note, width: 280, showFrom: 740, cell: ({ note }) => text(note?.text) },
    ];
  }, [t, words]);
  const labelOf = (value: string): string => {
    const known: unknown = Reflect.get(words, value);
    return typeof known === 'string' ? known : readable(value);
  };

  const config: SearchConfig<Customer> = {
    words: { ...t, title: words.title, items: words.tenants, groups: words.tenants },
    fields: CUSTOMER_FIELDS,
    timeField: '',
    source,
    columns,
    facets: [
      { field: 'kind', label: t.kind, labelOf },
      { field: 'sync', label: t.mirror, labelOf },
      { field: 'feature', label: t.features, labelOf },
      { field: 'manager', label: t.manager },
    ],
    groupings: [],
    tabs,
    range: null,
    actions: <LinkButtons />,
    keyOf: ({ org_key }) => org_key,
    idOf: ({ org_key }) => org_key,
    nameOf: ({ name }) => visible(name),
    timeOf: () => undefined,
    recordOf: (item) => ({ type: 'tenant', id: item.org_key, item }),
    shortcuts: [],
    panel: (id, customer, page, onClose) => (
      <CustomerPanel key={id} {...{ customer, onClose }} isLoading={!page} />
    ),
  };
  return <SearchPage store={store} config={config} />;
}
