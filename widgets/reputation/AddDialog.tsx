import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/reputation';
import { problemWith } from '../../shared/hashes/override-checks';
import { useMessages } from '../../shared/ui/catalogue';
import { FormDialog } from '../../shared/ui/Dialog';
import { CheckField, SelectField, TextField } from '../../shared/ui/Field';
import { OverrideDialog } from '../../shared/ui/hashes/OverrideDialog';
import { readAgain } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';
import { reputationMessages } from './messages';
import { useSignerBan } from './signer-ban';

export interface AddProps {
  list?: api.OverrideList;
  type?: api.OverrideType;
}

type Text = 'sha256_hash' | 'filename' | 'signed_by' | 'certificate_authority' | 'path' | 'description';

/** The first of each must be filled in. A hash's reason is asked for beside its prevalence. */
const TEXTS: Record<api.OverrideType, Text[]> = {
  SHA256: ['sha256_hash', 'filename'],
  CERT: ['signed_by', 'certificate_authority', 'description'],
  IT_TOOL: ['path', 'description'],
};

export function AddDialog(props: AddProps): ReactNode {
  const t = useMessages(reputationMessages);
  const { client, tenant, emit, show } = useTenant();
  const toast = useToast();
  const [list, setList] = useState(props.list ?? (props.type === 'IT_TOOL' ? 'WHITE_LIST' : 'BLACK_LIST'));
  const [type, setType] = useState(props.type ?? 'SHA256');
  const [texts, setTexts] = useState<Partial<Record<Text, string>>>({});
  const [hasChildren, setChildren] = useState(false);
  const body: api.NewOverride = { override_list: list, override_type: type };
  for (const name of TEXTS[type]) body[name] = texts[name]?.trim() || undefined;
  if (type === 'IT_TOOL') body.include_child_processes = hasChildren;
  const problem = problemWith(body);
  const isSignerBan = type === 'CERT' && list === 'BLACK_LIST';
  const ban = useSignerBan((isSignerBan && !problem && body.signed_by) || undefined);
  const hints: Partial<Record<Text, string>> = {
    sha256_hash: t.hashHint,
    signed_by: t.signerHint,
    path: t.pathHint,
  };

  async function submit(): Promise<void> {
    if (body.sha256_hash)
      return show(
        <OverrideDialog hash={body.sha256_hash} list={list} filename={body.filename ?? undefined} />,
      );
    const item = await client.call(api.addOverride, { body });
    emit('action', { action: list === 'BLACK_LIST' ? 'ban' : 'approve', item });
    toast({ text: t.addedOne });
    readAgain();
    show(undefined);
  }

  return (
    <FormDialog
      title={t.addTitle({ tenant: tenant.name })}
      submitLabel={type === 'SHA256' ? t.next : t.addSubmit}
      submitLook={isSignerBan ? 'danger' : 'primary'}
      isValid={!problem && ban.isConfirmed}
      isDisabled={ban.isChecking}
      hasEdits={Object.values(texts).some(Boolean)}
      fields={TEXTS[type]}
      onSubmit={submit}
      staysOpen
      onClose={() => show(undefined)}
    >
      <SelectField
        label={t.type}
        options={api.OVERRIDE_TYPES}
        labelOf={(name) => t[name]}
        value={type}
        onChange={(next) => {
          setType(next);
          if (next === 'IT_TOOL') setList('WHITE_LIST');
        }}
      />
      <SelectField
        label={t.list}
        problem={problem?.member === 'override_list' && problem.message}
        options={api.OVERRIDE_LISTS}
        labelOf={(name) => t[name]}
        value={list}
        onChange={setList}
      />
      {TEXTS[type].map((name, index) => (
        <TextField
          key={name}
          name={name}
          label={index === 0 ? t[name] : t.optional({ label: t[name] })}
          hint={hints[name]}
          problem={problem?.member === name && problem.message}
          value={texts[name] ?? ''}
          onChange={(text) => setTexts({ ...texts, [name]: text })}
        />
      ))}
      {type === 'IT_TOOL' && <CheckField label={t.children} value={hasChildren} onChange={setChildren} />}
      {ban.fields}
    </FormDialog>
  );
}
