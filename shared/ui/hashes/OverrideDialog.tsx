import { useState, type ReactNode } from 'react';
import {
  addOverride,
  deleteOverrides,
  MAX_OVERRIDE_TEXT,
  type NewOverride,
  type Override,
  type OverrideList,
} from '../../api/reputation';
import type { Client } from '../../client/client';
import { accessTo } from '../../hashes/access';
import { isFault, reportOnFile, type FileReport } from '../../hashes/report';
import { isBad } from '../../hashes/standing';
import { useMessages } from '../catalogue';
import { FormDialog } from '../Dialog';
import { CheckField, TextField } from '../Field';
import { useSentence } from '../language';
import { Muted } from '../layout';
import { Facts } from '../Panel';
import { readAgain, useRequest } from '../request';
import { Loaded, Loading, Notice } from '../States';
import { useTenant } from '../tenant';
import { shortHash, visible } from '../text';
import { useToast } from '../Toasts';
import { nameIn, prevalenceIn, signerIn } from './describe';
import { verdictMessages } from './messages';
import { StandingPill } from './StandingPill';

export interface OverrideProps {
  hash: string;
  list: OverrideList;
  /** Without it, the file is looked up first. */
  known?: FileReport;
  filename?: string;
}

/** A hash can be on one list only. If the new entry is refused, the old one is put back. */
async function replace(client: Client, old: Override | undefined, body: NewOverride): Promise<void> {
  if (old) await client.call(deleteOverrides, { body: [old.id] });
  await client.call(addOverride, { body }).catch(async (error: unknown) => {
    if (old) {
      const { override_list, filename, description } = old;
      await client
        .call(addOverride, { body: { ...body, override_list, filename, description } })
        .catch(() => undefined);
      readAgain();
    }
    throw error;
  });
}

/** Bans or approves one file, after showing who would feel it. */
export function OverrideDialog({ hash, list, known, filename }: OverrideProps): ReactNode {
  const sentence = useSentence();
  const t = useMessages(verdictMessages);
  const here = useTenant();
  const { client, tenant, features, show, emit } = here;
  const toast = useToast();
  const [note, setNote] = useState('');
  const [isSure, setSure] = useState(false);
  const request = useRequest(
    hash,
    async (signal) => known ?? reportOnFile(accessTo(client, here, features), hash.toLowerCase(), signal),
  );
  const report = request.data;
  const { sha256, override, standing = 'unchecked' } = report?.verdict ?? {};
  const name = filename ?? (report && nameIn(report));
  const isListed = override?.override_list === list;

  function riskOf({ whereabouts }: FileReport): string | undefined {
    if (override) return t[`replaces_${list}`];
    if (list === 'BLACK_LIST' ? standing === 'clean' || standing === 'approved' : isBad(standing))
      return t[`risk_${list}`];
    return isFault(whereabouts) ? t.unknownReach : undefined;
  }
  const risk = report && sha256 && !isListed ? riskOf(report) : undefined;

  async function submit(): Promise<void> {
    const entry = {
      override_list: list,
      override_type: 'SHA256',
      sha256_hash: sha256,
      filename: name ?? shortHash(hash),
    } as const;
    await replace(client, override, { ...entry, description: note.trim() || undefined });
    emit('action', { action: list === 'BLACK_LIST' ? 'ban' : 'approve', sha256, org: tenant.org_key });
    toast({ text: t[`done_${list}`]({ name: name ?? shortHash(hash) }) });
    readAgain();
  }

  return (
    <FormDialog
      title={t[`title_${list}`]({ tenant: tenant.name })}
      submitLabel={t[`submit_${list}`]}
      submitLook={list === 'BLACK_LIST' ? 'danger' : 'primary'}
      isDisabled={!sha256 || isListed}
      isValid={!risk || isSure}
      hasEdits={note !== ''}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      {!report && !request.error ? (
        <Loading label={t.checking} />
      ) : (
        <Loaded request={request}>
          {(found) => (
            <Facts
              facts={[
                [t.seenOn, prevalenceIn(found, t)],
                [t.signer, found.signature ? signerIn(found, t) : t.notRecorded],
                [t.reputation, <StandingPill key="" verdict={found.verdict} />],
                [t.file, name && visible(name)],
                [t.sha256, sha256 && shortHash(sha256)],
              ]}
            />
          )}
        </Loaded>
      )}
      {report && !sha256 && (
        <Notice tone="warning">{sentence(report.verdict.fault?.message ?? t.needsSha256)}</Notice>
      )}
      {isListed && <Notice>{t[`already_${list}`]}</Notice>}
      {risk && <Notice tone="warning">{risk}</Notice>}
      {risk && <CheckField label={t.sure} problem={!isSure && t.notSure} value={isSure} onChange={setSure} />}
      <TextField label={t.note} maxLength={MAX_OVERRIDE_TEXT} value={note} onChange={setNote} />
      <Muted>{tenant.kind === 'linked' ? t[`effect_${list}`] : t.effectHeld}</Muted>
    </FormDialog>
  );
}
