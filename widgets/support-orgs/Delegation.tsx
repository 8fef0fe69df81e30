import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/support-orgs';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { Muted, Prose } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { orgMessages } from './messages';
import { Confirm, type OfOrg } from './parts';

export function Delegation({ org }: { org: api.Identity }): ReactNode {
  const t = useMessages(orgMessages);
  const { client } = useTenant();
  const { manager, customers } = org;
  if (!manager) {
    const delegate = customers === 0 && (
      <Opener call={api.delegateOrg} look="link" dialog={<DelegateDialog org={org} />}>
        {t.delegate}
      </Opener>
    );
    return (
      <Section title={t.mssp} aside={delegate}>
        <Muted>{customers > 0 ? t.managesOthers(customers) : t.unmanaged}</Muted>
      </Section>
    );
  }
  const names = { name: org.name, manager: manager.name };
  const dialog = (
    <Confirm
      org={org}
      title={t.undelegateTitle(names)}
      effect={t.undelegates(names)}
      submitLabel={t.undelegateSubmit}
      isDanger
      send={() => client.call(api.undelegateOrg, { params: { orgId: org.org_id, msspId: manager.org_id } })}
      action="end-management"
      done={t.undelegated(names)}
    />
  );
  const end = (
    <Opener call={api.undelegateOrg} look="link" dialog={dialog}>
      {t.undelegate}
    </Opener>
  );
  return (
    <Section title={t.mssp} aside={end}>
      <Muted>{t.managedBy(names)}</Muted>
    </Section>
  );
}

function DelegateDialog({ org: { name, org_id, org_key } }: OfOrg): ReactNode {
  const t = useMessages(orgMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const request = useCall(api.listManagers, {});
  const [chosenId, choose] = useState<number>();
  const managers = (request.data?.organizations ?? [])
    .filter((one) => one.org_id !== org_id)
    .sort((a, b) => b.customer_keys.length - a.customer_keys.length || a.name.localeCompare(b.name));
  const chosen = managers.find((one) => one.org_id === chosenId) ?? managers[0];

  function labelOf(id: number): string {
    const manager = managers.find((one) => one.org_id === id);
    return t.withCustomers(manager?.customer_keys.length ?? 0, { name: manager?.name ?? '' });
  }

  async function submit(): Promise<void> {
    if (!chosen) return;
    await client.call(api.delegateOrg, { params: { orgId: org_id, msspId: chosen.org_id }, body: {} });
    announce('take-over-tenant', t.delegated({ name, manager: chosen.name }), { id: org_key });
  }

  return (
    <ChangeDialog
      title={t.delegateTitle({ name })}
      submitLabel={t.delegateSubmit}
      isDisabled={!chosen}
      onSubmit={submit}
    >
      <Prose>{t.delegates({ name })}</Prose>
      <Loaded request={request}>
        {() =>
          chosen ? (
            <SelectField
              label={t.mssp}
              options={managers.map((one) => one.org_id)}
              labelOf={labelOf}
              value={chosen.org_id}
              onChange={choose}
            />
          ) : (
            <Notice>{t.noManagers}</Notice>
          )
        }
      </Loaded>
    </ChangeDialog>
  );
}
