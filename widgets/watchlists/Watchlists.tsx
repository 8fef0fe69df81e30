import { useStore } from '@nanostores/react';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { listWatchlists } from '../../shared/api/watchlists';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { kitMessages } from '../../shared/ui/messages';
import { useScopeAttribute } from '../../shared/ui/search/use-scope-attribute';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { Empty, Loading } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { useReady } from '../../shared/ui/use-subject';
import { Feeds } from './feeds/Feeds';
import { Lists } from './lists/Lists';
import { Reports } from './reports/Reports';
import { DEFAULTS, repair } from './view';

export interface WatchlistsProps extends Pick<SearchProps, 'query' | 'state'> {
  scope?: string;
}

export function Watchlists(props: WatchlistsProps): ReactNode {
  const kit = useMessages(kitMessages);
  const { can, whyNot, features } = useTenant();
  const refusal = whyNot(listWatchlists);
  useReady(refusal !== undefined);
  if (!can(listWatchlists)) return <Forbidden />;
  if (refusal) return <Empty icon={Ban} title={kit.error_unsupported} hint={refusal} />;
  return features ? <Tabbed {...props} /> : <Loading isLarge />;
}

function Tabbed(props: WatchlistsProps): ReactNode {
  const store = useSearchStore(
    { view: 'watchlists', repair, defaults: { ...DEFAULTS, scope: props.scope } },
    props,
  );
  useScopeAttribute(store, props.scope ?? '');
  const { scope } = useStore(store.$view).state;
  const Page = scope === 'reports' ? Reports : scope === 'feeds' ? Feeds : Lists;
  return <Page store={store} />;
}
