import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../../shared/api/public-cloud';
import { CREDENTIAL_MEMBERS, type AccountField } from '../../../shared/cloud/rules';
import { BackLink } from '../../../shared/ui/BackLink';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { CheckField, SelectField, TextField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { takeFocus } from '../../../shared/ui/focus';
import { useLifetime } from '../../../shared/ui/hooks';
import { Muted, Stack } from '../../../shared/ui/layout';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { checkIsNew, explained, idOf, validate } from '../accounts';
import { CredentialFields, DETAIL_FIELDS, DetailFields, RegionField, useForm, type Form } from '../fields';
import { cloudMessages, useTerm } from '../messages';
import { MembersDialog } from './MembersDialog';
import { Steps } from './Steps';
import { Trust, useExternalId } from './Trust';

const [ACCOUNT, TRUST, REGIONS] = [0, 1, 2];

const BLANK: api.AccountSettings = {
  cloud_provider: 'AWS',
  cloud_provider_account_id: '',
  account_type: 'SINGLE',
  name: '',
  environment: 'PROD',
  credential: {},
  regions: [],
};

export function AddDialog({ onAdded }: { onAdded: (id: string) => void }): ReactNode {
  const t = useMessages(cloudMessages);
  const { client, show } = useTenant();
  const [announce, lifetime] = [useChanged(), useLifetime()];
  const form = useForm(BLANK);
  const [step, setStep] = useState(ACCOUNT);
  const provider = form.draft.cloud_provider;
  const hasMembers = form.draft.account_type === 'MANAGEMENT';
  const externalId = useExternalId(provider);
  const credential = { ...form.settings.credential, external_id: externalId.data?.external_id };
  const account = { ...form.settings, credential };
  const fields: (readonly AccountField[])[] = [
    ['cloud_provider_account_id', ...DETAIL_FIELDS],
    CREDENTIAL_MEMBERS[provider],
    ['regions'],
  ];

  async function submit(): Promise<void> {
    if (step === ACCOUNT) await checkIsNew(t, client, account, lifetime());
    if (step === TRUST) await validate(t, client, account);
    if (step < REGIONS) return setStep(step + 1);
    await client.call(api.addAccount, { body: account }).catch((failure: unknown) => {
      const error = explained(t, provider, failure);
      const owner = fields.findIndex((some) => some.some((field) => field === error.field));
      if (owner >= 0) setStep(owner);
      throw error;
    });
    onAdded(idOf(account));
    announce('add-cloud-account', t.addedAccount({ name: account.name }), { id: idOf(account) });
    if (!lifetime().aborted) show(hasMembers ? <MembersDialog parent={account} isLastStep /> : undefined);
  }

  return (
    <ChangeDialog
      title={t.addTitle}
      width={600}
      submitLabel={[t.next, t.validateAndGo][step] ?? t.addSubmit}
      isValid={!fields[step]?.some(form.problemOf)}
      isDisabled={step === TRUST && provider === 'AWS' && !externalId.data}
      hasEdits={form.hasEdits}
      fields={fields.flat()}
      onSubmit={submit}
      leadsOn
    >
      <Steps current={step} hasMembers={hasMembers} />
      {/* Each later step takes the focus from the button, so that a key that is held down adds nothing. */}
      <Page key={step} ref={step > ACCOUNT ? takeFocus : undefined} tabIndex={-1}>
        {step > ACCOUNT && <BackLink onClick={() => setStep(step - 1)}>{t.back}</BackLink>}
        {step === ACCOUNT && <Identity form={form} />}
        {step === TRUST && (
          <>
            <Trust {...{ provider, externalId, hasMembers }} />
            <CredentialFields form={form} />
          </>
        )}
        {step === REGIONS && (
          <>
            <Notice tone="good">{t.isValid}</Notice>
            <RegionField
              provider={provider}
              chosen={account.regions}
              onChange={(regions) => form.edit({ regions })}
            />
            <Muted>{t.regionsHint}</Muted>
          </>
        )}
      </Page>
    </ChangeDialog>
  );
}

function Identity({ form }: { form: Form }): ReactNode {
  const t = useMessages(cloudMessages);
  const { draft, edit, problemOf } = form;
  return (
    <>
      <FieldPairs>
        <SelectField
          label={t.provider}
          options={api.PROVIDERS}
          labelOf={useTerm()}
          value={draft.cloud_provider}
          onChange={(cloud_provider) => edit({ cloud_provider, credential: {}, regions: [] })}
        />
        <TextField
          name="cloud_provider_account_id"
          label={t[`id${draft.cloud_provider}`]}
          problem={problemOf('cloud_provider_account_id')}
          value={draft.cloud_provider_account_id}
          onChange={(cloud_provider_account_id) => edit({ cloud_provider_account_id })}
        />
      </FieldPairs>
      <DetailFields form={form} />
      <CheckField
        label={t.hasMembers}
        value={draft.account_type === 'MANAGEMENT'}
        onChange={(isOn) => edit({ account_type: isOn ? 'MANAGEMENT' : 'SINGLE' })}
      />
    </>
  );
}

const Page = styled(Stack)`
  outline: none;
`;
