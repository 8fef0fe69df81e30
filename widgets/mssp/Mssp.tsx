import type { ComponentType, ReactNode } from 'react';
import { getOverview, listDelegations } from '../../shared/api/mssp';
import { MSSP_VIEWS, toMssp, type MsspView } from '../../shared/search/mssp-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { onDemand } from '../../shared/ui/lazy';
import { Misconfigured } from '../../shared/ui/Misconfigured';
import { PageTabs } from '../../shared/ui/PageTabs';
import type { SearchProps } from '../../shared/ui/search/use-search-store';
import { Boundary, Loading } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { useSubject } from '../../shared/ui/use-subject';
import { msspMessages } from './messages';
import { Overview } from './overview/Overview';
import type { ViewProps } from './ViewPage';

export interface MsspProps extends Pick<SearchProps, 'query' | 'state'> {
  /** `overview`, `customers` or `hash`. */
  view?: string;
}

const VIEWS: Record<MsspView, ComponentType<ViewProps>> = {
  overview: Overview,
  customers: onDemand(async () => (await import('./customers/Customers')).Customers),
  hash: onDemand(async () => (await import('./hash/HashSearch')).HashSearch),
  delegation: onDemand(async () => (await import('./Delegation')).Delegation),
  'set-up': onDemand(async () => (await import('./links/SetUp')).SetUp),
};

export function Mssp({ view: given, query, state }: MsspProps): ReactNode {
  const t = useMessages(msspMessages);
  const { can, actor } = useTenant();
  const [name, choose] = useSubject(String(given ?? '').trim() || 'overview', toMssp);
  const view = MSSP_VIEWS.find((candidate) => candidate === name);
  if (!view) return <Misconfigured message={t.badView({ value: name, views: MSSP_VIEWS.join(', ') })} />;
  const offered = MSSP_VIEWS.filter((id) => {
    if (id === 'set-up') return actor.isOperator;
    return id === 'delegation' ? can(listDelegations) : can(getOverview);
  });
  if (!offered.includes(view)) return <Forbidden />;
  const View = VIEWS[view];
  const tabs = (
    <PageTabs
      label={t.views}
      tabs={offered.map((id) => ({ id, label: t[id] }))}
      current={view}
      onChange={choose}
    />
  );
  return (
    <Boundary key={view} fallback={<Loading isLarge />} isLarge>
      <View tabs={tabs} search={{ query, state }} />
    </Boundary>
  );
}
