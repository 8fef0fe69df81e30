import { useState, type ReactNode } from 'react';
import { MAX_OVERRIDE_TEXT } from '../../../shared/api/reputation';
import { useMessages } from '../../../shared/ui/catalogue';
import { FormDialog } from '../../../shared/ui/Dialog';
import { CheckField, TextField } from '../../../shared/ui/Field';
import { Muted } from '../../../shared/ui/layout';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { shortHash } from '../../../shared/ui/text';
import { hashSearchMessages, msspMessages } from '../messages';
import { banIn, type Bans, type Finding } from './sweep';

interface Props {
  sha256: string;
  findings: Finding[];
  onDone: (bans: Bans) => void;
}

/** A tenant's own approval is a decision of its own, so this never replaces one. */
export function BanDialog({ sha256, findings, onDone }: Props): ReactNode {
  const t = useMessages(hashSearchMessages);
  const words = useMessages(msspMessages);
  const here = useTenant();
  const [note, setNote] = useState('');
  const [isSure, setSure] = useState(false);
  const open = findings.filter(({ verdict }) => !verdict.override);
  const tenants = open.map(({ tenant }) => tenant);
  const count = (test: (verdict: Finding['verdict']) => unknown): number =>
    open.filter(({ verdict }) => test(verdict)).length;
  const [trusted, unsure] = [
    count(({ standing }) => standing === 'clean'),
    count(({ isSeen }) => isSeen === undefined),
  ];
  const risk = [trusted > 0 && t.trusted(trusted), unsure > 0 && t.unsure(unsure)].filter(Boolean).join(' ');

  async function submit(): Promise<void> {
    // The file's name in one tenant is that tenant's data, so the others' lists get the hash in its place.
    const entry = {
      override_list: 'BLACK_LIST',
      override_type: 'SHA256',
      sha256_hash: sha256,
      filename: shortHash(sha256),
    } as const;
    const bans = await banIn(here, tenants, { ...entry, description: note.trim() || undefined });
    for (const [org, fault] of bans) if (!fault) here.emit('action', { action: 'ban', sha256, org });
    onDone(bans);
  }

  return (
    <FormDialog
      title={t.banTitle({ tenants: words.tenants(tenants.length) })}
      submitLabel={t.banSubmit}
      submitLook="danger"
      isDisabled={tenants.length === 0}
      isValid={risk === '' || isSure}
      hasEdits={note !== ''}
      onSubmit={submit}
      onClose={() => here.show(undefined)}
    >
      {tenants.length > 0 && (
        <p>
          {t.banReach({ hash: shortHash(sha256), names: tenants.map(({ name }) => name).join(', ') })}{' '}
          {t.banSeen(count(({ isSeen }) => isSeen))}
        </p>
      )}
      {open.length < findings.length && <Muted>{t.leftAlone(findings.length - open.length)}</Muted>}
      {risk && <Notice tone="warning">{risk}</Notice>}
      {risk && (
        <CheckField label={t.sure} problem={!isSure && t.confirmFirst} value={isSure} onChange={setSure} />
      )}
      <TextField
        label={t.note}
        hint={t.noteHint}
        maxLength={MAX_OVERRIDE_TEXT}
        value={note}
        onChange={setNote}
      />
    </FormDialog>
  );
}
