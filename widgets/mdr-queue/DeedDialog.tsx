import type { ReactNode } from 'react';
import { MAX_ALERTS_AT_ONCE, type QueueChange } from '../../shared/api/mdr-queue';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog } from '../../shared/ui/changes';
import { useTeam } from '../../shared/ui/mdr/desk';
import {
  isWhole,
  NO_VERDICT,
  NoteField,
  useDraft,
  VerdictFields,
  type Verdict,
} from '../../shared/ui/mdr/fields';
import { Notice } from '../../shared/ui/States';
import type { Deed, Scope } from './deeds';
import { queueMessages } from './messages';

interface Props {
  deed: Deed;
  scope: Scope;
  onSubmit: (terms: Partial<QueueChange>) => Promise<void>;
}

/** One alert starts from the determination that it has. */
function verdictOf({ rows: [row, ...others] = [] }: Scope): Verdict {
  if (!row || others.length > 0 || row.mdr_determination.value === 'NONE') return NO_VERDICT;
  const { value, sub_determination } = row.mdr_determination;
  return { determination: value, sub_determination: sub_determination ?? '' };
}

export function DeedDialog({ deed, scope, onSubmit }: Props): ReactNode {
  const t = useMessages(queueMessages);
  const { nameOf, where } = useTeam();
  const draft = useDraft({ ...verdictOf(scope), external_note: '', internal_note: '' });
  const { determination, sub_determination, external_note, internal_note } = draft.value;
  const determines = deed === 'close' || deed === 'determine';
  const orgs = scope.rows && [...new Set(scope.rows.map(({ org_key }) => org_key))];
  const mayNote = where('org.alerts.notes:CREATE').some((org) => orgs?.includes(org) ?? true);
  const isTooMany = scope.count > MAX_ALERTS_AT_ONCE;
  const verdict = determines &&
    determination && { determination, sub_determination: sub_determination || undefined };
  const title = t[`${deed}Title`](scope.count);
  return (
    <ChangeDialog
      title={title}
      submitLabel={title}
      leadsOn
      hasEdits={Boolean(external_note || internal_note)}
      isValid={!determines || isWhole(draft.value)}
      isDisabled={isTooMany}
      onSubmit={() => onSubmit({ ...verdict, external_note, internal_note })}
    >
      <p>
        {orgs ? t.reach({ names: orgs.map(nameOf).join(', ') }) : t.reachAll} {t[`${deed}Effect`]}
      </p>
      {isTooMany && <Notice tone="warning">{t.tooMany({ max: MAX_ALERTS_AT_ONCE })}</Notice>}
      {determines && <VerdictFields {...draft} />}
      {(determines || deed === 'reopen') && mayNote && (
        <NoteField value={external_note} onChange={(note) => draft.onChange({ external_note: note })} />
      )}
      <NoteField
        isInternal
        value={internal_note}
        onChange={(note) => draft.onChange({ internal_note: note })}
      />
    </ChangeDialog>
  );
}
