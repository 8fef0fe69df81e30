import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/support-orgs';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { TextField } from '../../shared/ui/Field';
import { Prose } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { useTenant } from '../../shared/ui/tenant';
import { orgMessages } from './messages';

/** Creates an organisation, or edits `org`. */
export function OrgDialog({
  org,
  onSaved,
}: {
  org?: api.Organisation;
  onSaved?: (key: string) => void;
}): ReactNode {
  const t = useMessages(orgMessages);
  const { required } = useMessages(kitMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const [first] = useState({ domain: org?.domain ?? '', name: org?.name ?? '', key: '' });
  const [draft, setDraft] = useState(first);

  async function submit(): Promise<void> {
    const body = { domain: draft.domain, name: draft.name.trim() || draft.domain };
    const saved = await (org
      ? client.call(api.updateOrg, { params: { orgId: org.org_id }, body })
      : client.call(api.createOrg, { body: { ...body, org_key: draft.key.trim() || undefined } }));
    announce(org ? 'edit-org' : 'create-org', (org ? t.saved : t.created)({ name: saved.name }), {
      id: saved.org_key,
    });
    onSaved?.(saved.org_key);
  }

  return (
    <ChangeDialog
      title={org ? t.editTitle({ name: org.name }) : t.createTitle}
      submitLabel={org ? t.save : t.createSubmit}
      isValid={draft.domain.trim() !== ''}
      hasEdits={draft !== first}
      fields={['domain', 'name', 'org']}
      onSubmit={submit}
    >
      {!org && <Prose>{t.creates}</Prose>}
      <TextField
        label={t.domain}
        name="domain"
        placeholder="example.com"
        problem={!draft.domain.trim() && required}
        value={draft.domain}
        onChange={(domain) => setDraft({ ...draft, domain })}
      />
      <TextField
        label={t.name}
        name="name"
        hint={t.nameHint}
        value={draft.name}
        onChange={(name) => setDraft({ ...draft, name })}
      />
      {!org && (
        <TextField
          label={t.key}
          name="org"
          hint={t.keyHint}
          maxLength={64}
          value={draft.key}
          onChange={(key) => setDraft({ ...draft, key })}
        />
      )}
    </ChangeDialog>
  );
}
