import { useStore } from '@nanostores/react';
import { Ban, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import * as api from '../../shared/api/device-control';
import { ALL_TIME } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { Tabs } from '../../shared/ui/Panel';
import type { SearchConfig } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useScopeAttribute } from '../../shared/ui/search/use-scope-attribute';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { Empty } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { usbMessages } from './messages';
import { FIRST_SORTS, repair, viewOf, VIEWS, type PolicyBlock, type View } from './source';
import { useApprovals, useBlocking, useInventory, type Particulars } from './views';

export interface DeviceControlProps extends Pick<SearchProps, 'query' | 'state'> {
  /** `inventory`, `approvals` or `blocking`. */
  scope?: string;
}

export function DeviceControl(props: DeviceControlProps): ReactNode {
  const t = useMessages(usbMessages);
  const { can, whyNot, device_ids } = useTenant();
  const reason = whyNot(api.searchDrives);
  if (device_ids) return <Empty icon={Lock} title={t.title} hint={t.confined} />;
  if (!can(api.searchDrives)) return <Forbidden />;
  return reason ? <Empty icon={Ban} title={t.unsupported} hint={reason} /> : <Lists {...props} />;
}

type Row = api.Drive | api.Approval | PolicyBlock;

function Lists({ scope, ...props }: DeviceControlProps): ReactNode {
  const t = useMessages(usbMessages);
  const { can } = useTenant();
  const first = viewOf(scope);
  const defaults = { criteria: {}, time_range: ALL_TIME, sort: FIRST_SORTS[first], scope: first };
  const store = useSearchStore({ view: 'device-control', repair, defaults }, props);
  useScopeAttribute(store, first);
  const view = viewOf(useStore(store.$view).state.scope);
  const particulars = {
    inventory: useInventory(store),
    approvals: useApprovals(store),
    blocking: useBlocking(store),
    // The page drops its rows when the view changes, so each view's functions meet only rows of their own kind.
  }[view] as Particulars<Row>;
  const open = (id: View): void =>
    store.change({ scope: id, query: '', criteria: {}, sort: FIRST_SORTS[id], open: undefined });
  const views = VIEWS.filter((id) => id !== 'blocking' || id === view || can(api.listBlocks));

  const config: SearchConfig<Row> = {
    timeField: '',
    facets: [],
    groupings: [],
    hasNoExclusions: true,
    range: null,
    tabs: (
      <Tabs label={t.views} tabs={views.map((id) => ({ id, label: t[id] }))} current={view} onChange={open} />
    ),
    keyOf: ({ id }) => id,
    idOf: ({ id }) => id,
    timeOf: () => undefined,
    shortcuts: [],
    ...particulars,
    words: { ...particulars.words, title: t.title, groups: particulars.words.items },
  };
  return <SearchPage store={store} config={config} />;
}
