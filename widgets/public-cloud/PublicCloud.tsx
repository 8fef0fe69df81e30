import { useMemo, useState, type ReactNode } from 'react';
import * as api from '../../shared/api/public-cloud';
import { catalogue } from '../../shared/query/fields';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import { Available } from '../../shared/ui/Available';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import type { SearchConfig } from '../../shared/ui/search/config';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore } from '../../shared/ui/search/use-search-store';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useWatch } from '../../shared/ui/use-watch';
import { AccountPanel } from './AccountPanel';
import { accountSource, idOf, isSyncing } from './accounts';
import { DeleteButton, SyncButton } from './actions';
import { AddDialog } from './add/AddDialog';
import { ImportDialog } from './add/ImportDialog';
import { useColumns } from './columns';
import { cloudMessages, useTerm } from './messages';

const FIELDS = catalogue({});
const SORTS = ['name', 'cloud_provider', 'environment', 'status', 'last_sync_time'];
const BY_NAME = { field: 'name', order: 'ASC' } as const;
const DEFAULTS = { criteria: {}, time_range: ALL_TIME, sort: BY_NAME };

function repair(state: SearchState): SearchState {
  const sort = SORTS.includes(state.sort.field) ? state.sort : BY_NAME;
  return { ...state, sort, exclusions: {}, time_range: ALL_TIME, grouped: false };
}

export function PublicCloud(props: ListProps): ReactNode {
  return (
    <Available call={api.searchAccounts} title={useMessages(cloudMessages).unavailable}>
      <List {...props} />
    </Available>
  );
}

function List(props: ListProps): ReactNode {
  const t = useMessages(cloudMessages);
  const term = useTerm();
  const { client, can } = useTenant();
  const store = useSearchStore({ view: 'public-cloud', repair, defaults: DEFAULTS }, props);
  const [shown, setShown] = useState<api.CloudAccount[]>([]);
  const source = useMemo(() => accountSource(client, setShown), [client]);
  const open = (id: string | undefined): void => store.change({ open: id });

  const syncing = shown.filter(isSyncing).map((one) => one.cloud_provider_account_id);
  useWatch(syncing.length > 0, async (signal) => {
    const criteria = { cloud_provider_account_id: syncing, status: ['IN_PROGRESS'] };
    return (
      (await client.call(api.searchAccounts, { body: { criteria, rows: 1 } }, signal)).total < syncing.length
    );
  });

  function forget(accounts: api.CloudAccount[]): void {
    store.clearSelection();
    if (accounts.some((one) => idOf(one) === store.state.open)) open(undefined);
  }

  const config: SearchConfig<api.CloudAccount> = {
    words: { ...t, groups: t.items },
    fields: FIELDS,
    timeField: '',
    range: null,
    hasNoSavedSearches: true,
    hasNoExclusions: true,
    source,
    columns: useColumns(),
    facets: [
      { field: 'cloud_provider', label: t.provider, fixed: [...api.PROVIDERS], labelOf: term },
      { field: 'status', label: t.status, labelOf: term },
      { field: 'environment', label: t.environment, labelOf: term },
      { field: 'account_type', label: t.kind, labelOf: term },
      { field: 'regions', label: t.region },
    ],
    groupings: [],
    actions: (
      <>
        <Opener call={api.importAccounts} dialog={<ImportDialog />}>
          {t.import}
        </Opener>
        <Opener call={api.addAccount} look="primary" dialog={<AddDialog onAdded={open} />}>
          {t.add}
        </Opener>
      </>
    ),
    keyOf: idOf,
    idOf,
    nameOf: ({ name }) => visible(name),
    timeOf: () => undefined,
    recordOf: (item) => ({ type: 'cloud-account', id: idOf(item), item }),
    shortcuts: [],
    bulkActions:
      can(api.actOnAccounts) || can(api.deleteAccounts)
        ? ({ rows }) => {
            const chosen = rows === 'all' ? { accounts: [], whyNot: t.onlyRows } : { accounts: rows };
            return (
              <>
                <SyncButton {...chosen} />
                <DeleteButton {...chosen} onDeleted={forget} />
              </>
            );
          }
        : undefined,
    panel: (id, _row, _page, onClose) => (
      <AccountPanel key={id} {...{ id, onClose }} onOpen={open} onDeleted={forget} />
    ),
  };
  return <SearchPage store={store} config={config} />;
}
