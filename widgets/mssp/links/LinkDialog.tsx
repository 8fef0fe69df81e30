import { useState, type ReactNode } from 'react';
import { addLink, ORG_KEY_FORM } from '../../../shared/api/links';
import { useMessages } from '../../../shared/ui/catalogue';
import { FormDialog } from '../../../shared/ui/Dialog';
import { TextField } from '../../../shared/ui/Field';
import { kitMessages } from '../../../shared/ui/messages';
import { readAgain } from '../../../shared/ui/request';
import { useTenant } from '../../../shared/ui/tenant';
import { linkMessages } from '../messages';
import { useTenants } from '../use-tenants';
import { useCredentials, useManager } from './fields';
import { ReportDialog } from './ReportDialog';

export function LinkDialog(): ReactNode {
  const t = useMessages(linkMessages);
  const kit = useMessages(kitMessages);
  const { client, emit, show } = useTenant();
  const [name, setName] = useState('');
  const [key, setKey] = useState('');
  const credentials = useCredentials();
  const { parent_org_key, field } = useManager(useTenants().data?.results ?? []);
  const isKey = ORG_KEY_FORM.test(key.trim());

  async function submit(): Promise<void> {
    const report = await client.call(addLink, {
      body: { name, org_key: key, parent_org_key, ...credentials.values },
    });
    emit('action', { action: 'link-tenant', org: report.tenant.org_key });
    readAgain();
    show(<ReportDialog report={report} />);
  }

  return (
    <FormDialog
      title={t.linkTitle}
      submitLabel={t.linkSubmit}
      isValid={name.trim() !== '' && isKey && credentials.isValid}
      hasEdits={name + key + credentials.values.token !== ''}
      fields={['name', 'org_key', 'url', 'token', 'parent_org_key']}
      leadsOn
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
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
        name="org_key"
        maxLength={64}
        problem={!isKey && t.keyProblem}
        value={key}
        onChange={setKey}
      />
      {credentials.fields}
      {field}
    </FormDialog>
  );
}
