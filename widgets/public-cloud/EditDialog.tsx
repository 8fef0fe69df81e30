import type { ReactNode } from 'react';
import * as api from '../../shared/api/public-cloud';
import { CREDENTIAL_MEMBERS, type AccountField } from '../../shared/cloud/rules';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { explained, idOf } from './accounts';
import { CredentialFields, DETAIL_FIELDS, DetailFields, RegionField, useForm } from './fields';
import { cloudMessages } from './messages';

const EDITED = ['name', 'environment', 'owner_name', 'owner_email', 'credential', 'regions'] as const;

export function EditDialog({ account }: { account: api.CloudAccount }): ReactNode {
  const t = useMessages(cloudMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const form = useForm(account);
  const { settings } = form;
  const provider = account.cloud_provider;
  const fields: AccountField[] = [...DETAIL_FIELDS, ...CREDENTIAL_MEMBERS[provider], 'regions'];
  const dropped = account.regions.filter((region) => !settings.regions.includes(region));

  async function submit(): Promise<void> {
    // The whole account is sent, so what was not edited here comes from its latest state.
    const params = api.paramsOf(account);
    const latest = await client.call(api.getAccount, { params });
    const edits = EDITED.filter((name) => JSON.stringify(settings[name]) !== JSON.stringify(account[name]));
    const body = { ...latest, ...Object.fromEntries(edits.map((name) => [name, settings[name]])) };
    await client.call(api.updateAccount, { params, body }).catch((error: unknown) => {
      throw explained(t, provider, error);
    });
    announce('update-cloud-account', t.saved({ name: body.name }), { id: idOf(account) });
  }

  return (
    <ChangeDialog
      title={t.editTitle({ name: visible(account.name) })}
      width={600}
      submitLabel={t.save}
      isValid={!fields.some(form.problemOf)}
      hasEdits={form.hasEdits}
      fields={fields}
      onSubmit={submit}
    >
      <DetailFields form={form} />
      <CredentialFields form={form} />
      <RegionField
        provider={provider}
        chosen={settings.regions}
        onChange={(regions) => form.edit({ regions })}
      />
      {dropped.length > 0 && (
        <Notice tone="warning">{t.dropsRegions({ regions: dropped.join(', ') })}</Notice>
      )}
    </ChangeDialog>
  );
}
