import { useRef, type ReactNode } from 'react';
import { getOverview } from '../../shared/api/entitlements';
import { toEntitlements } from '../../shared/search/support-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useWidth } from '../../shared/ui/hooks';
import { Stack } from '../../shared/ui/layout';
import { Misconfigured } from '../../shared/ui/Misconfigured';
import { NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageTabs } from '../../shared/ui/PageTabs';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useTenant } from '../../shared/ui/tenant';
import { useSubject } from '../../shared/ui/use-subject';
import { Catalogue } from './Catalogue';
import { entitlementMessages } from './messages';
import { Overview } from './Overview';
import { AllRequests, OwnRequests } from './Requests';

export interface EntitlementsProps {
  /** `overview` or `catalogue`. */
  view?: string;
}

const VIEWS = {
  overview: Overview,
  catalogue: Catalogue,
  requests: OwnRequests,
  'all-requests': AllRequests,
};
const NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export function Entitlements({ view: given }: EntitlementsProps): ReactNode {
  const t = useMessages(entitlementMessages);
  const { can, actor } = useTenant();
  const [name, choose] = useSubject(String(given ?? '').trim() || 'overview', toEntitlements);
  const view = NAMES.find((candidate) => candidate === name);
  const offered = NAMES.filter((id) => actor.isOperator || !id.endsWith('requests'));
  if (!view) return <Misconfigured message={t.badView({ value: name, views: offered.join(', ') })} />;
  if (!can(getOverview) || !offered.includes(view)) return <Forbidden />;
  const View = VIEWS[view];
  return (
    <Page>
      <PageTabs
        label={t.views}
        tabs={offered.map((id) => ({ id, label: t[id] }))}
        current={view}
        onChange={choose}
      />
      <Stack style={{ maxWidth: 1040 }}>
        <View />
      </Stack>
    </Page>
  );
}

function Page({ children }: { children: ReactNode }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <PageTitle title={useMessages(entitlementMessages).title} isNarrow={isNarrow} />
      {children}
    </ScrollingPage>
  );
}
