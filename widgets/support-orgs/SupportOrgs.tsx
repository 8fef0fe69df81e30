import type { ReactNode } from 'react';
import { getIdentity } from '../../shared/api/support-orgs';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { onDemand } from '../../shared/ui/lazy';
import { Card, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { Boundary, Loaded, Loading, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { useReady } from '../../shared/ui/use-subject';
import { orgMessages } from './messages';
import { OrgFacts } from './OrgFacts';

const OrgList = onDemand(async () => (await import('./OrgList')).OrgList);

export function SupportOrgs(props: ListProps): ReactNode {
  const { actor, can } = useTenant();
  if (!actor.isOperator) return can(getIdentity) ? <OwnOrg /> : <Forbidden />;
  return (
    <Boundary fallback={<Loading isLarge />} isLarge>
      <OrgList {...props} />
    </Boundary>
  );
}

function OwnOrg(): ReactNode {
  const t = useMessages(orgMessages);
  const identity = useCall(getIdentity, { params: { orgId: useTenant().tenant.org_id } });
  useReady(identity.data !== undefined);
  return (
    <ScrollingPage>
      <PageTitle title={t.ownTitle} />
      <Notice>{t.operatorOnly}</Notice>
      <Card>
        <Loaded request={identity}>{(own) => <OrgFacts identity={own} />}</Loaded>
      </Card>
    </ScrollingPage>
  );
}
