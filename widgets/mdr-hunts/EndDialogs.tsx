import { useState, type ReactNode } from 'react';
import { cancelHunt, completeHunt, type Hunt } from '../../shared/api/mdr-hunts';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { isWhole, NO_VERDICT, NoteField, useDraft, VerdictFields } from '../../shared/ui/mdr/fields';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { huntMessages } from './messages';

export function totalOf({ results }: Hunt, figure: 'results_count' | 'alert_count' | 'raised_count'): number {
  return results.reduce((sum, result) => sum + (result[figure] ?? 0), 0);
}

export function failuresOf({ results }: Hunt): number {
  return results.filter(({ status }) => status === 'FAILED').length;
}

export function CompleteDialog({ hunt }: { hunt: Hunt }): ReactNode {
  const t = useMessages(huntMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const draft = useDraft({ ...NO_VERDICT, customerNote: '', note: '' });
  const { determination, sub_determination, customerNote, note } = draft.value;
  const [alerts, failures] = [totalOf(hunt, 'alert_count'), failuresOf(hunt)];

  async function complete(): Promise<void> {
    const { closed_count } = await client.call(completeHunt, {
      params: { huntId: hunt.id },
      body: {
        alerts_determination_on_complete: determination || 'NONE',
        alerts_sub_determination_on_complete: sub_determination || undefined,
        completion_customer_note: customerNote,
        internal_note: { note },
      },
    });
    changed('complete-hunt', t.completed(closed_count), { id: hunt.id });
  }
  return (
    <ChangeDialog
      title={t.completeTitle}
      submitLabel={t.completeTitle}
      hasEdits={Boolean(customerNote || note)}
      isValid={isWhole(draft.value)}
      onSubmit={complete}
    >
      <p>{alerts > 0 ? t.completeEffect(alerts) : t.noAlerts}</p>
      {failures > 0 && <Notice tone="warning">{t.notSearched(failures)}</Notice>}
      <VerdictFields {...draft} />
      {alerts > 0 && (
        <NoteField value={customerNote} onChange={(text) => draft.onChange({ customerNote: text })} />
      )}
      <NoteField isInternal value={note} onChange={(text) => draft.onChange({ note: text })} />
    </ChangeDialog>
  );
}

export function CancelDialog({ hunt }: { hunt: Hunt }): ReactNode {
  const t = useMessages(huntMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [note, setNote] = useState('');
  const raised = totalOf(hunt, 'raised_count');

  async function cancel(): Promise<void> {
    const body = { alerts_determination_on_cancel: 'NOT_REVIEWED', internal_note: { note } } as const;
    const { closed_count } = await client.call(cancelHunt, { params: { huntId: hunt.id }, body });
    changed('cancel-hunt', t.cancelled(closed_count), { id: hunt.id });
  }
  return (
    <ChangeDialog
      title={t.cancelTitle}
      submitLabel={t.cancelTitle}
      submitLook="danger"
      hasEdits={note !== ''}
      onSubmit={cancel}
    >
      <p>{raised > 0 ? t.cancelEffect(raised) : t.cancelQuietly}</p>
      <NoteField isInternal value={note} onChange={setNote} />
    </ChangeDialog>
  );
}
