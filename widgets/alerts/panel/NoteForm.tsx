import { useStore } from '@nanostores/react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import type { Alert } from '../../../shared/api/alert';
import {
  addAlertNote,
  addThreatNote,
  MAX_NOTE_LENGTH,
  type Note,
  type Subject,
} from '../../../shared/api/alert-notes';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, Checkbox, Choice, TextArea } from '../../../shared/ui/controls';
import { takeFocus } from '../../../shared/ui/focus';
import { Row, Spacer, Stack } from '../../../shared/ui/layout';
import { kitMessages } from '../../../shared/ui/messages';
import { useFormatting } from '../../../shared/ui/NoteText';
import { useAction } from '../../../shared/ui/request';
import { Failure } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { useAlerts } from '../store';
import { panelMessages } from './messages';

interface Props {
  alert: Alert;
  /** Where the note may go. The first is the default. */
  subjects: Subject[];
  parent?: Note;
  onDone?: () => void;
}

export function NoteForm({ alert, subjects, parent, onDone }: Props): ReactNode {
  const t = useMessages(panelMessages);
  const kit = useMessages(kitMessages);
  const { client, tenant, whyNot, emit } = useTenant();
  const { search, $drafts } = useAlerts();
  const { run, isBusy, error } = useAction();
  const [isForThreat, setForThreat] = useState(subjects[0] === 'threat');
  const draftKey = `${alert.id} ${parent?.id ?? ''}`;
  const text = useStore($drafts)[draftKey] ?? '';
  // The vendor's own form of formatting is not known, so it is sent none.
  const { format, choice } = useFormatting(tenant.kind === 'linked' ? '' : text);
  const blocked = whyNot(addAlertNote);
  const label = parent ? t.replyTo({ author: parent.author }) : t.newNote;

  function finish(): void {
    $drafts.setKey(draftKey, undefined);
    onDone?.();
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!text.trim()) return;
    const body = { note: text, note_json_format: format, parent_id: parent?.id };
    run(async () => {
      if (isForThreat)
        await client.call(addThreatNote, { params: { threatId: alert.threat_id ?? '' }, body });
      else await client.call(addAlertNote, { params: { alertId: alert.id }, body });
      finish();
      emit('action', { action: 'add-note', alert_id: alert.id, on: isForThreat ? 'threat' : 'alert' });
      search.refresh();
    });
  }

  return (
    <Stack as="form" $gap={8} onSubmit={submit}>
      <TextArea
        aria-label={label}
        placeholder={blocked ?? label}
        rows={parent ? 2 : 3}
        maxLength={MAX_NOTE_LENGTH}
        disabled={Boolean(blocked)}
        readOnly={isBusy}
        ref={parent && takeFocus}
        value={text}
        onChange={(event) => $drafts.setKey(draftKey, event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event)}
      />
      {choice}
      {error && <Failure error={error} title={t.addNoteFailed} />}
      <Row $wrap>
        {subjects.length > 1 && (
          <Choice>
            <Checkbox checked={isForThreat} onChange={() => setForThreat(!isForThreat)} />
            {t.onThreatHint}
          </Choice>
        )}
        <Spacer />
        {parent && <Button onClick={finish}>{kit.cancel}</Button>}
        <Button type="submit" disabled={isBusy || !text.trim()}>
          {parent ? t.sendReply : t.addNote}
        </Button>
      </Row>
    </Stack>
  );
}
