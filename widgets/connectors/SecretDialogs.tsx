/** Showing a key's secret, replacing it, and deleting the key. */
import type { ReactNode } from 'react';
import * as api from '../../shared/api/connectors';
import { asMerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { CopyBox } from '../../shared/ui/CopyBox';
import { Muted } from '../../shared/ui/layout';
import { ResultDialog } from '../../shared/ui/ResultDialog';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { connectorMessages } from './messages';

export function CredentialsDialog({
  name,
  credentials,
}: {
  name: string;
  credentials: api.Credentials;
}): ReactNode {
  const t = useMessages(connectorMessages);
  return (
    <ResultDialog title={t.credentialsTitle({ name })} width={540}>
      <Notice tone="warning">{t.once}</Notice>
      <CopyBox label={t.token} value={`${credentials.apiKey}/${credentials.connectorId}`} />
      <Muted>{t.usage}</Muted>
    </ResultDialog>
  );
}

export function RegenerateDialog({
  connector: { name, connectorId },
}: {
  connector: api.Connector;
}): ReactNode {
  const t = useMessages(connectorMessages);
  const { client, show } = useTenant();
  const changed = useChanged();

  async function regenerate(): Promise<void> {
    const credentials = await client.call(api.regenerateKey, { params: { connectorId }, body: {} });
    show(<CredentialsDialog {...{ name, credentials }} />);
    changed('regenerate-key', undefined, { id: connectorId });
  }

  return (
    <ChangeDialog
      title={t.regenerateTitle({ name })}
      submitLabel={t.regenerateSubmit}
      submitLook="danger"
      leadsOn
      onSubmit={regenerate}
    >
      <p>{t.regenerateReach}</p>
    </ChangeDialog>
  );
}

export function DeleteDialog({
  connector: { name, connectorId },
  onDeleted,
}: {
  connector: api.Connector;
  onDeleted: () => void;
}): ReactNode {
  const t = useMessages(connectorMessages);
  const { client, tenant, show } = useTenant();
  const changed = useChanged();

  async function remove(): Promise<void> {
    try {
      await client.call(api.deleteConnector, { params: { connectorId } });
    } catch (error) {
      if (asMerlonError(error).code !== 'STATUS_ALERT_SUBSCRIPTION') throw error;
      return show(
        <ResultDialog title={t.blockedTitle({ name })}>
          <p>{t.blocked}</p>
        </ResultDialog>,
      );
    }
    show(undefined);
    onDeleted();
    changed('delete-key', t.deleted({ name }), { id: connectorId });
  }

  return (
    <ChangeDialog
      title={t.deleteTitle({ name })}
      submitLabel={t.deleteSubmit}
      submitLook="danger"
      leadsOn
      onSubmit={remove}
    >
      <p>{t.deleteReach({ tenant: tenant.name })}</p>
    </ChangeDialog>
  );
}
