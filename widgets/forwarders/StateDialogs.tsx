import type { ReactNode } from 'react';
import * as api from '../../shared/api/forwarders';
import { addressOf } from '../../shared/forwarders/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, useChanged } from '../../shared/ui/changes';
import { Prose } from '../../shared/ui/layout';
import { Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { explained } from './describe';
import { forwarderMessages } from './messages';

export function SwitchDialog({ forwarder }: { forwarder: api.Forwarder }): ReactNode {
  const t = useMessages(forwarderMessages);
  const { client, tenant } = useTenant();
  const announce = useChanged();
  const { id, name } = forwarder;
  const [enabled, params] = [!forwarder.enabled, { configId: id }];
  const filters = useCall(
    api.listFilters,
    enabled && forwarder.type === api.FILTERED_TYPE ? { params } : undefined,
  );

  async function submit(): Promise<void> {
    // The whole forwarder is sent, so it must be the latest.
    const latest = await client.call(api.getForwarder, { params });
    await client
      .call(api.updateForwarder, { params, body: { ...latest, enabled } })
      .catch((error: unknown) => {
        throw explained(t, latest, error);
      });
    announce(
      enabled ? 'enable-forwarder' : 'disable-forwarder',
      (enabled ? t.switchedOn : t.switchedOff)({ name }),
      { id },
    );
  }

  return (
    <ChangeDialog
      title={(enabled ? t.switchOnTitle : t.switchOffTitle)({ name })}
      submitLabel={enabled ? t.switchOnSubmit : t.switchOffSubmit}
      submitLook={enabled ? 'primary' : 'danger'}
      onSubmit={submit}
    >
      <Prose>{(enabled ? t.starts : t.stops)({ tenant: tenant.name, address: addressOf(forwarder) })}</Prose>
      {filters.data?.every((filter) => !filter.enabled) && <Notice tone="warning">{t.unfiltered}</Notice>}
    </ChangeDialog>
  );
}

export function DeleteDialog({
  forwarder,
  onDeleted,
}: {
  forwarder: api.Forwarder;
  onDeleted: () => void;
}): ReactNode {
  const t = useMessages(forwarderMessages);
  const { client, tenant } = useTenant();
  const { id, name } = forwarder;

  return (
    <DangerDialog
      title={t.removeTitle({ name })}
      submitLabel={t.removeSubmit}
      change={() => client.call(api.deleteForwarder, { params: { configId: id } })}
      onDone={onDeleted}
      news={['delete-forwarder', t.removed({ name }), { id }]}
    >
      <Prose>{t.removes({ tenant: tenant.name, address: addressOf(forwarder) })}</Prose>
    </DangerDialog>
  );
}
