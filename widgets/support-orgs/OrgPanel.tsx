import { useState, type ReactNode } from 'react';
import { switchTenant } from '../../shared/api/session';
import * as api from '../../shared/api/support-orgs';
import { toEntitlements } from '../../shared/search/support-links';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener } from '../../shared/ui/changes';
import { Prose, Row, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Tabs } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { Contract } from './Contract';
import { Delegation } from './Delegation';
import { Deprovisioning } from './Deprovisioning';
import { OrgFlags } from './Flags';
import { orgMessages } from './messages';
import { OrgDialog } from './OrgDialog';
import { OrgFacts } from './OrgFacts';
import type { OfOrg } from './parts';
import { Retention } from './Retention';
import { SampleData } from './SampleData';
import { Sensors } from './Sensors';

const TABS = ['overview', 'flags', 'sensors', 'data'] as const;

export function OrgPanel({ org, onDeleted }: OfOrg & { onDeleted: () => void }): ReactNode {
  const t = useMessages(orgMessages);
  const [tab, setTab] = useState<(typeof TABS)[number]>('overview');
  return (
    <>
      <Row $wrap>
        <Opener call={api.updateOrg} dialog={<OrgDialog org={org} />}>
          {t.edit}
        </Opener>
        <Opener call={switchTenant} dialog={<AssumeDialog org={org} />}>
          {t.assume}
        </Opener>
        <PageLink to={toEntitlements()} org={org.org_key} look="button">
          {t.entitlements}
        </PageLink>
      </Row>
      <Tabs label={t.panel} tabs={TABS.map((id) => ({ id, label: t[id] }))} current={tab} onChange={setTab}>
        <Stack $gap={20}>
          {tab === 'overview' && <Overview org={org} />}
          {tab === 'flags' && <OrgFlags org={org} />}
          {tab === 'sensors' && <Sensors org={org} />}
          {tab === 'data' && (
            <>
              <SampleData org={org} />
              <Retention org={org} />
              <Deprovisioning org={org} onDeleted={onDeleted} />
            </>
          )}
        </Stack>
      </Tabs>
    </>
  );
}

function Overview({ org }: OfOrg): ReactNode {
  return (
    <Loaded request={useCall(api.getIdentity, { params: { orgId: org.org_id } })}>
      {(identity) => (
        <>
          <OrgFacts identity={identity} />
          <Contract org={identity} />
          <Delegation org={identity} />
        </>
      )}
    </Loaded>
  );
}

function AssumeDialog({ org: { name, org_id, org_key } }: OfOrg): ReactNode {
  const t = useMessages(orgMessages);
  const { client, reach } = useTenant();

  async function submit(): Promise<void> {
    await client.call(switchTenant, { query: { masquerade: api.AS_SUPPORT }, body: { org_id } });
    reach?.(org_key, org_id).navigate({ page: '' });
  }

  return (
    <ChangeDialog title={t.assumeTitle({ name })} submitLabel={t.assumeSubmit} onSubmit={submit}>
      <Prose>{t.assumes({ name })}</Prose>
    </ChangeDialog>
  );
}
