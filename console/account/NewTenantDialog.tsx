import { useState, type ReactNode } from 'react';
import { addLocalTenant } from '../../shared/api/tenants';
import { consoleAddress } from '../../shared/search/address';
import { toMssp } from '../../shared/search/mssp-links';
import { defineMessages, useMessages } from '../../shared/ui/catalogue';
import { FormDialog } from '../../shared/ui/Dialog';
import { TextField } from '../../shared/ui/Field';
import { kitMessages } from '../../shared/ui/messages';
import { clientFor } from '../session';

const messages = defineMessages('new-tenant', {
  title: 'New local tenant',
  about: 'A local tenant holds imported archives and logs. It is kept on this server, and needs no vendor.',
  name: 'Name',
  key: 'Key',
  keyHint: 'It names the tenant in addresses and commands, such as LAB.',
  submit: 'Make it and import files',
  msspTitle: 'Name your organisation',
  msspAbout: 'It is the home of your staff and your brand, and it manages the tenants that you link next.',
  msspSubmit: 'Continue',
});

interface Props {
  /** An MSSP is a local tenant too, which goes on to link others. */
  purpose?: 'mssp' | 'import';
  onClose: () => void;
}

export function NewTenantDialog({ purpose, onClose }: Props): ReactNode {
  const isMssp = purpose === 'mssp';
  const t = useMessages(messages);
  const kit = useMessages(kitMessages);
  const [name, setName] = useState('');
  const [key, setKey] = useState('');

  async function submit(): Promise<void> {
    const { org_key } = await clientFor().call(addLocalTenant, { body: { name, org_key: key } });
    // The console reads its tenants when it starts.
    location.assign(consoleAddress(isMssp ? toMssp('set-up') : { page: 'import' }, org_key));
  }

  return (
    <FormDialog
      title={isMssp ? t.msspTitle : t.title}
      submitLabel={isMssp ? t.msspSubmit : t.submit}
      isValid={Boolean(name.trim() && key.trim())}
      hasEdits={name + key !== ''}
      fields={['name', 'org']}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{isMssp ? t.msspAbout : t.about}</p>
      <TextField
        label={t.name}
        name="name"
        maxLength={100}
        problem={!name.trim() && kit.required}
        value={name}
        onChange={setName}
      />
      <TextField
        label={t.key}
        name="org"
        hint={t.keyHint}
        maxLength={64}
        problem={!key.trim() && kit.required}
        value={key}
        onChange={setKey}
      />
    </FormDialog>
  );
}
