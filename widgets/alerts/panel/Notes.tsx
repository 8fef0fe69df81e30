import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Alert } from '../../../shared/api/alert';
import {
  addAlertNote,
  addThreatNote,
  deleteAlertNote,
  deleteThreatNote,
  getThreatHistory,
  type Note,
  type Subject,
} from '../../../shared/api/alert-notes';
import { useMessages } from '../../../shared/ui/catalogue';
import { IconButton, LinkButton, Pill } from '../../../shared/ui/controls';
import { FormDialog } from '../../../shared/ui/Dialog';
import { Clipped, Muted, Row, Spacer, Stack, Strong } from '../../../shared/ui/layout';
import { NoteText } from '../../../shared/ui/NoteText';
import { Section } from '../../../shared/ui/Panel';
import { Loaded } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { line, radius } from '../../../shared/ui/tokens';
import { useAlerts } from '../store';
import { panelMessages } from './messages';
import { NoteForm } from './NoteForm';
import type { AlertNotes } from './use-notes';

export function Notes({ alert, notes }: { alert: Alert; notes: AlertNotes }): ReactNode {
  const t = useMessages(panelMessages);
  const { can } = useTenant();
  const subjects: Subject[] = alert.threat_id && can(getThreatHistory) ? ['alert', 'threat'] : ['alert'];
  return (
    <>
      {can(addAlertNote) && <NoteForm alert={alert} subjects={can(addThreatNote) ? subjects : ['alert']} />}
      {subjects.map((subject) => (
        <Section key={subject} title={subject === 'alert' ? t.onAlert : t.onThreat}>
          <Loaded request={subject === 'alert' ? notes.onAlert : notes.onThreat} failureTitle={t.notesFailed}>
            {(list) => {
              const threads = threadsOf(list);
              if (threads.length === 0) return <Muted>{t.noNotes}</Muted>;
              return threads.map((thread) => (
                <Thread key={thread[0].id} {...{ alert, subject, thread, notes }} />
              ));
            }}
          </Loaded>
        </Section>
      ))}
    </>
  );
}

/** Newest thread first, each with its replies in the order they were written. */
function threadsOf(notes: Note[]): [Note, ...Note[]][] {
  const threadOf = new Map<string | undefined, [Note, ...Note[]]>();
  for (const note of notes.toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))) {
    const thread = threadOf.get(note.parentId);
    thread?.push(note);
    threadOf.set(note.id, thread ?? [note]);
  }
  return [...new Set(threadOf.values())].reverse();
}

interface ThreadProps {
  alert: Alert;
  subject: Subject;
  thread: [Note, ...Note[]];
  notes: AlertNotes;
}

function Thread({ alert, subject, thread, notes }: ThreadProps): ReactNode {
  const t = useMessages(panelMessages);
  const { client, tenant, rights, can, whyNot, emit } = useTenant();
  const { search } = useAlerts();
  const [isReplying, setReplying] = useState(false);
  const [deleting, setDeleting] = useState<Note>();
  const isWritable = !whyNot(addAlertNote);
  const mayModerate = rights.permissions.includes('merlon.content:MODERATE');

  async function remove({ id: noteId }: Note): Promise<void> {
    if (subject === 'alert') await client.call(deleteAlertNote, { params: { alertId: alert.id, noteId } });
    else await client.call(deleteThreatNote, { params: { threatId: alert.threat_id ?? '', noteId } });
    emit('action', { action: 'delete-note', alert_id: alert.id, on: subject, note_id: noteId });
    search.refresh();
  }

  return (
    <Card $gap={4}>
      {thread.map((note) => (
        <article key={note.id}>
          <Byline>
            <Strong as={Clipped}>{visible(note.author)}</Strong>
            <Muted>
              <Time value={note.time} isRelative />
            </Muted>
            {notes.wasUnread(note) && <Pill $tone="accent">{t.unread}</Pill>}
            <Spacer />
            {can(deleteAlertNote) && isWritable && (mayModerate || notes.isOwn(note)) && (
              <IconButton
                aria-label={t.deleteNoteOf({ author: note.author })}
                onClick={() => setDeleting(note)}
              >
                <Trash2 />
              </IconButton>
            )}
          </Byline>
          <NoteText text={note.text} format={note.format} />
        </article>
      ))}
      {isReplying && (
        <NoteForm alert={alert} subjects={[subject]} parent={thread[0]} onDone={() => setReplying(false)} />
      )}
      {!isReplying && can(addAlertNote) && isWritable && (
        <LinkButton onClick={() => setReplying(true)}>{t.reply}</LinkButton>
      )}
      {deleting && (
        <FormDialog
          title={t.deleteNote}
          submitLabel={t.deleteNote}
          submitLook="danger"
          onSubmit={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          <NoteText text={deleting.text} format={deleting.format} />
          <p>{t.deleteReach({ tenant: tenant.name })}</p>
        </FormDialog>
      )}
    </Card>
  );
}

const Card = styled(Stack)`
  padding: 4px 4px 8px 12px;
  border: ${line};
  border-radius: ${radius.control};

  article + article {
    padding-left: 12px;
    border-left: ${line};
  }
  article > :last-child,
  form {
    padding-right: 8px;
  }
`;

const Byline = styled(Row)`
  min-height: 32px;
  white-space: nowrap;
`;
