import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/public-cloud';
import { MerlonError } from '../../../shared/client/errors';
import {
  accountsAsCsv,
  columnsOf,
  planAccounts,
  type AccountPlan,
} from '../../../shared/cloud/read-accounts';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { LinkButton } from '../../../shared/ui/controls';
import { SelectField } from '../../../shared/ui/Field';
import { FilePicker, type Picked } from '../../../shared/ui/FilePicker';
import { useSentence } from '../../../shared/ui/language';
import { Muted, Prose, Row, Spacer } from '../../../shared/ui/layout';
import { useRequest } from '../../../shared/ui/request';
import { saveFile } from '../../../shared/ui/save-file';
import { Loaded } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { UploadPreview } from '../../../shared/ui/UploadPreview';
import { allAccounts, idOf } from '../accounts';
import { cloudMessages, useTerm } from '../messages';
import { Trust, useExternalId } from './Trust';

const MAX_BYTES = 900_000;

export function ImportDialog(): ReactNode {
  const sentence = useSentence();
  const t = useMessages(cloudMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const [provider, setProvider] = useState<api.Provider>('AWS');
  const [picked, setPicked] = useState<Picked>();
  const externalId = useExternalId(provider);
  const params = { provider };

  async function read({ file }: Picked, signal: AbortSignal): Promise<AccountPlan> {
    if (file.size > MAX_BYTES) throw new MerlonError('invalid', t.tooLarge);
    const [bytes, { regions }, known, own] = await Promise.all([
      file.arrayBuffer(),
      client.call(api.getProvider, { params }, signal),
      allAccounts(client, { cloud_provider: [provider], is_onboarded: [true] }, signal),
      provider === 'AWS' ? (externalId.data ?? client.call(api.getExternalId, {}, signal)) : undefined,
    ]);
    const plan = planAccounts(new Uint8Array(bytes), {
      provider,
      regions: regions.map(({ id }) => id),
      known: known.map((one) => one.cloud_provider_account_id),
      externalId: own?.external_id,
    });
    if (plan.fresh.length > api.MAX_ACCOUNTS_AT_ONCE)
      throw new MerlonError('invalid', t.tooMany({ limit: api.MAX_ACCOUNTS_AT_ONCE }));
    if ([plan.fresh, plan.duplicates, plan.refused].flat().length === 0)
      throw new MerlonError('invalid', t.emptyFile);
    return plan;
  }
  const request = useRequest([picked?.at, provider], picked && ((signal) => read(picked, signal)));
  const accounts = request.data?.fresh.map(({ account }) => account) ?? [];

  async function submit(): Promise<void> {
    await client.call(api.importAccounts, { params, body: { file: accountsAsCsv(provider, accounts) } });
    announce('import-cloud-accounts', t.imported(accounts.length), { ids: accounts.map(idOf) });
  }

  const saveTemplate = (): void =>
    saveFile(
      new Blob([accountsAsCsv(provider, [])], { type: 'text/csv' }),
      `${provider.toLowerCase()}-accounts.csv`,
    );

  return (
    <ChangeDialog
      title={t.importTitle}
      width={720}
      submitLabel={t.importSubmit(accounts.length)}
      isDisabled={accounts.length === 0 || request.isLoading}
      onSubmit={submit}
    >
      <SelectField
        label={t.provider}
        options={api.PROVIDERS}
        labelOf={useTerm()}
        value={provider}
        onChange={setProvider}
      />
      <Prose>{t.importAbout({ columns: columnsOf(provider).join(', ') })}</Prose>
      <details>
        <summary>{t.trustDetails}</summary>
        <Trust key={provider} {...{ provider, externalId }} />
      </details>
      <Row $wrap>
        <FilePicker label={t.chooseFile} accept=".csv,.tsv,.txt" picked={picked} onPick={setPicked} />
        <Spacer />
        <LinkButton onClick={saveTemplate}>{t.template}</LinkButton>
      </Row>
      <Loaded request={request} failureTitle={t.unreadable}>
        {(plan) => (
          <UploadPreview
            plan={plan}
            outcomeOf={({ account, reason }) => (
              <>
                {visible(account.name)}{' '}
                <Muted>
                  · {[account.regions.join(', '), sentence(reason ?? '')].filter(Boolean).join('. ')}
                </Muted>
              </>
            )}
          />
        )}
      </Loaded>
    </ChangeDialog>
  );
}
