/** Syncing and deleting, for one account or several. */
import type { ReactNode } from 'react';
import * as api from '../../shared/api/public-cloud';
import { useMessages } from '../../shared/ui/catalogue';
import { DangerDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Button, LinkButton } from '../../shared/ui/controls';
import { Prose } from '../../shared/ui/layout';
import { useAction } from '../../shared/ui/request';
import { Failure, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { idOf } from './accounts';
import { cloudMessages } from './messages';

interface Props {
  accounts: api.CloudAccount[];
  whyNot?: string;
}

export function SyncButton({ accounts, region, ...props }: Props & { region?: string }): ReactNode {
  const t = useMessages(cloudMessages);
  const { client, can, whyNot } = useTenant();
  const reason = whyNot(api.actOnAccounts) ?? props.whyNot;
  const announce = useChanged();
  const { run, isBusy, error } = useAction();
  if (!can(api.actOnAccounts)) return null;

  async function sync(): Promise<void> {
    const regions = region ? [region] : undefined;
    await client.call(api.actOnAccounts, {
      body: { action_type: 'SYNC_INVENTORY', accounts: accounts.map(api.keyOf), regions },
    });
    announce('sync-cloud-accounts', t.syncing(accounts.length), { ids: accounts.map(idOf) });
  }

  const button = {
    disabled: Boolean(reason),
    title: reason,
    'aria-busy': isBusy,
    onClick: () => run(sync),
    children: t.sync,
  };
  return (
    <>
      {region ? <LinkButton {...button} aria-label={t.syncRegion({ region })} /> : <Button {...button} />}
      {error && <Failure error={error} />}
    </>
  );
}

type DeleteProps = Props & { onDeleted: (accounts: api.CloudAccount[]) => void };

export function DeleteButton(props: DeleteProps): ReactNode {
  return (
    <Opener call={api.deleteAccounts} whyNot={props.whyNot} dialog={<DeleteDialog {...props} />}>
      {useMessages(cloudMessages).remove}
    </Opener>
  );
}

function DeleteDialog({ accounts, onDeleted }: DeleteProps): ReactNode {
  const t = useMessages(cloudMessages);
  const { client, tenant } = useTenant();

  async function submit(): Promise<void> {
    const [first, second] = accounts;
    if (first && !second) await client.call(api.deleteAccount, { params: api.paramsOf(first) });
    else await client.call(api.deleteAccounts, { body: accounts.map(api.keyOf) });
  }

  return (
    <DangerDialog
      title={t.removeTitle(accounts.length)}
      submitLabel={t.removeSubmit}
      change={submit}
      onDone={() => onDeleted(accounts)}
      news={['delete-cloud-accounts', t.removed(accounts.length), { ids: accounts.map(idOf) }]}
    >
      <Prose>
        {t.removes({ tenant: tenant.name, names: visible(accounts.map(({ name }) => name).join(', ')) })}
      </Prose>
      {accounts.some((one) => one.account_type === 'MANAGEMENT') && <Notice>{t.membersStay}</Notice>}
    </DangerDialog>
  );
}
