import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/entitlements';
import { reworded } from '../../shared/client/reworded';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, useChanged } from '../../shared/ui/changes';
import { TextField } from '../../shared/ui/Field';
import { Prose } from '../../shared/ui/layout';
import { Loaded, Notice } from '../../shared/ui/States';
import { useSupportTerm } from '../../shared/ui/support/terms';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { entitlementMessages } from './messages';

export function RegisterDialog(): ReactNode {
  const t = useMessages(entitlementMessages);
  const { client, tenant } = useTenant();
  const announce = useChanged();
  const [externalId, setExternalId] = useState('');

  async function submit(): Promise<void> {
    const external_id = externalId.trim() || undefined;
    await client.call(api.startExecution, {
      body: { operation: 'register', org_key: tenant.org_key, external_id },
    });
    announce('register', t.registered({ tenant: tenant.name }));
  }

  return (
    <ChangeDialog
      title={t.registerTitle({ tenant: tenant.name })}
      submitLabel={t.registerSubmit}
      hasEdits={externalId !== ''}
      fields={['external_id']}
      onSubmit={submit}
    >
      <Prose>{t.registers}</Prose>
      <TextField
        label={t.externalId}
        name="external_id"
        hint={t.externalIdHint}
        value={externalId}
        onChange={setExternalId}
      />
    </ChangeDialog>
  );
}

export function DeactivateDialog({
  held,
  all,
}: {
  held: api.Entitlement;
  all: api.Entitlement[];
}): ReactNode {
  const t = useMessages(entitlementMessages);
  const term = useSupportTerm();
  const { client, tenant } = useTenant();
  const catalog = useCall(api.getCatalog, {});
  const product = term(held.product_id);

  function effectBy({ results }: { results: api.Product[] }): ReactNode {
    const givenBy = ({ product_id, standing }: api.Entitlement): string[] =>
      results.flatMap((one) =>
        one.product_id === product_id && standing === 'IN_FORCE' ? one.features : [],
      );
    const kept = all.filter(({ id }) => id !== held.id).flatMap(givenBy);
    const features = givenBy(held)
      .filter((feature) => !kept.includes(feature))
      .map(term)
      .join(', ');
    const effect = features
      ? t.closes({ tenant: tenant.name, features })
      : t.closesNothing({ tenant: tenant.name });
    return <Prose>{effect}</Prose>;
  }

  async function submit(): Promise<void> {
    await client
      .call(api.deactivateEntitlement, { params: { entitlementId: held.id } })
      .catch((error: unknown) => {
        throw reworded(error, (reason) => t.notDeactivated({ reason }));
      });
  }

  return (
    <DangerDialog
      title={t.deactivateTitle({ product })}
      submitLabel={t.deactivateSubmit}
      change={submit}
      news={['deactivate', t.deactivated({ product }), { product: held.product_id }]}
    >
      <Loaded request={catalog}>{effectBy}</Loaded>
      {held.custom_attr.retention_days ? (
        <Notice tone="warning">{t.dropsPromise}</Notice>
      ) : (
        <Prose>{t.keepsData}</Prose>
      )}
    </DangerDialog>
  );
}
