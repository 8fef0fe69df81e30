import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/sso';
import { MerlonError } from '../../shared/client/errors';
import { textOf } from '../../shared/csv/text';
import { accessMessages } from '../../shared/ui/access/messages';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, useChanged } from '../../shared/ui/changes';
import { CheckField, SelectField, TextField } from '../../shared/ui/Field';
import { FilePicker } from '../../shared/ui/FilePicker';
import { kitMessages } from '../../shared/ui/messages';
import { useAction } from '../../shared/ui/request';
import { Failure } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { ssoMessages } from './messages';

type Form = Omit<api.SamlTerms, 'certificates'> & { certificates: string; version: number };

function formOf({ samlConfig, version }: api.SsoState): Form {
  const blank = { enabled: false, provider: 'OTHER', entityId: '', ssoLoginUrl: '' } as const;
  return {
    ...blank,
    ...samlConfig,
    version,
    certificates: samlConfig?.certificates.map(({ pem }) => pem).join('') ?? '',
  };
}

function useSave(): (form: Form, done: string) => Promise<void> {
  const { client } = useTenant();
  const changed = useChanged();
  return async ({ version, ...form }, done) => {
    const samlConfig = {
      ...form,
      ssoLoginUrl: encodeURIComponent(form.ssoLoginUrl.trim()),
      certificates: [form.certificates],
    };
    await client.call(api.saveSaml, { body: { samlConfig, version } });
    changed('change-sso', done);
  };
}

export function SettingsDialog({ state }: { state: api.SsoState }): ReactNode {
  const t = useMessages(ssoMessages);
  const words = useMessages(accessMessages);
  const kit = useMessages(kitMessages);
  const save = useSave();
  const [edited, setEdited] = useState<Form>();
  const form = edited ?? formOf(state);
  const texts = ['entityId', 'ssoLoginUrl', 'certificates'] as const;
  const box = (name: (typeof texts)[number]) => ({
    name,
    problem: !form[name].trim() && kit.required,
    value: form[name],
    onChange: (value: string) => setEdited({ ...form, [name]: value }),
  });
  return (
    <ChangeDialog
      title={t.editTitle}
      width={640}
      submitLabel={words.save}
      isValid={texts.every((name) => form[name].trim())}
      hasEdits={Boolean(edited)}
      fields={[...texts]}
      onSubmit={() => save(form, t.saved)}
    >
      <SelectField
        label={t.brand}
        options={api.PROVIDERS}
        labelOf={(option) => t[option]}
        value={form.provider}
        onChange={(provider) => setEdited({ ...form, provider })}
      />
      <TextField {...box('entityId')} label={t.entityId} />
      <TextField {...box('ssoLoginUrl')} label={t.loginUrl} />
      <TextField {...box('certificates')} label={t.certificatesField} hint={t.certificatesHint} rows={7} />
      <CheckField
        label={t.enabled}
        value={form.enabled}
        onChange={(enabled) => setEdited({ ...form, enabled })}
      />
    </ChangeDialog>
  );
}

export function TurnOnDialog({ state }: { state: api.SsoState }): ReactNode {
  const t = useMessages(ssoMessages);
  const { tenant } = useTenant();
  const save = useSave();
  return (
    <ChangeDialog
      title={t.turnOnTitle({ tenant: tenant.name })}
      submitLabel={t.turnOnSubmit}
      onSubmit={() => save({ ...formOf(state), enabled: true }, t.turnedOn)}
    >
      <p>{t.turnOnReach(state.accounts.length)}</p>
    </ChangeDialog>
  );
}

export function ImportDialog(): ReactNode {
  const t = useMessages(ssoMessages);
  const kit = useMessages(kitMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const reading = useAction();
  const [metadata, setMetadata] = useState('');

  async function read(file: File): Promise<void> {
    if (file.size > api.MAX_METADATA_LENGTH) throw new MerlonError('invalid', t.tooLarge);
    setMetadata(textOf(new Uint8Array(await file.arrayBuffer())));
  }

  async function submit(): Promise<void> {
    await client.call(api.importProvider, { body: { metadata } });
    changed('change-sso', t.saved);
  }

  return (
    <ChangeDialog
      title={t.importTitle}
      width={640}
      submitLabel={t.importSubmit}
      isValid={metadata.trim() !== ''}
      hasEdits={metadata !== ''}
      fields={['metadata']}
      onSubmit={submit}
    >
      <TextField
        label={t.metadata}
        name="metadata"
        hint={t.metadataHint}
        problem={!metadata.trim() && kit.required}
        rows={9}
        value={metadata}
        onChange={setMetadata}
      />
      <FilePicker
        label={t.pickFile}
        accept=".xml,.txt"
        picked={undefined}
        onPick={({ file }) => reading.run(() => read(file))}
      />
      {reading.error && <Failure error={reading.error} />}
    </ChangeDialog>
  );
}

export function RemoveDialog(): ReactNode {
  const t = useMessages(ssoMessages);
  const { client, tenant } = useTenant();

  return (
    <DangerDialog
      title={t.removeTitle({ tenant: tenant.name })}
      submitLabel={t.removeSubmit}
      change={() => client.call(api.deleteSaml, {})}
      news={['change-sso', t.removed]}
    >
      <p>{t.removeReach}</p>
    </DangerDialog>
  );
}
