import { useEffect, useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/mdr-queue';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../../shared/ui/changes';
import { LinkButton, Pill } from '../../../shared/ui/controls';
import { useEvent } from '../../../shared/ui/hooks';
import { Muted, Stack } from '../../../shared/ui/layout';
import { useTeam } from '../../../shared/ui/mdr/desk';
import { mdrMessages } from '../../../shared/ui/mdr/messages';
import { DeleteNoteDialog, NoteCard, NoteForm } from '../../../shared/ui/mdr/notes';
import { NoteText } from '../../../shared/ui/NoteText';
import { useAction } from '../../../shared/ui/request';
import { Failure } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { noteMessages } from '../messages';
import { TenantError } from './History';

interface OfAlert {
  params: api.OfQueueAlert;
}

function useRights({ customerKey }: api.OfQueueAlert): { mayWrite: boolean; maySend: boolean } {
  const { where } = useTeam();
  const mayWrite = useTenant().can(api.addQueueNote) && where('merlon.mdr:UPDATE').includes(customerKey);
  return { mayWrite, maySend: mayWrite && where('org.alerts.notes:CREATE').includes(customerKey) };
}

export function Notes({ params, data }: OfAlert & { data: api.QueueHistory }): ReactNode {
  const words = useMessages(mdrMessages);
  const { client, can, whyNot } = useTenant();
  const { mayWrite } = useRights(params);
  const { notes } = data;
  const note_ids = notes.filter(({ is_read }) => !is_read).map(({ id }) => id);
  const markRead = useEvent(() => {
    if (note_ids.length > 0 && can(api.markQueueNotesRead) && !whyNot(api.markQueueNotesRead))
      client.quietly(api.markQueueNotesRead, { params, body: { note_ids } });
  });
  useEffect(markRead, [notes, markRead]);

  const firsts = notes.filter(({ parent_id }) => !notes.some(({ id }) => id === parent_id));
  return (
    <>
      <TenantError data={data} />
      {mayWrite && <Form params={params} />}
      {notes.length === 0 && !data.tenant_error && <Muted>{words.noNotes}</Muted>}
      {firsts.toReversed().map((first) => (
        <Thread
          key={first.id}
          {...{ params, first }}
          replies={notes.filter((note) => note.parent_id === first.id)}
        />
      ))}
    </>
  );
}

function Form({
  params,
  parent,
  onDone,
}: OfAlert & { parent?: api.QueueNote; onDone?: () => void }): ReactNode {
  const t = useMessages(noteMessages);
  const words = useMessages(mdrMessages);
  const { client, whyNot, emit } = useTenant();
  const { maySend } = useRights(params);
  const way = (label: string, internal: boolean): Parameters<typeof NoteForm>[0]['ways'][number] => ({
    label,
    async send(note, note_json_format) {
      await client.call(api.addQueueNote, {
        params,
        body: { internal, note, note_json_format, parent_id: parent?.id },
      });
      emit('action', { action: 'add-note', org: params.customerKey, alert_id: params.alertId, internal });
      onDone?.();
    },
  });
  return (
    <NoteForm
      subject={`${params.customerKey} ${params.alertId} ${parent?.id ?? ''}`}
      label={parent ? t.replyTo({ author: parent.author }) : t.newNote}
      ways={[way(words.addInternalNote, true), ...(maySend && !parent?.internal ? [way(t.send, false)] : [])]}
      mayFormat
      whyNot={whyNot(api.addQueueNote)}
    />
  );
}

function Thread({
  params,
  first,
  replies,
}: OfAlert & { first: api.QueueNote; replies: api.QueueNote[] }): ReactNode {
  const t = useMessages(noteMessages);
  const { client, whyNot } = useTenant();
  const { mayWrite } = useRights(params);
  const changed = useChanged();
  const { run, error } = useAction();
  const [isReplying, setReplying] = useState(false);
  const isLocked = first.thread_lock;
  const reason = whyNot(api.changeQueueNote);

  async function toggleLock(): Promise<void> {
    await client.call(api.changeQueueNote, {
      params: { ...params, noteId: first.id },
      body: { thread_lock: !isLocked },
    });
    changed(isLocked ? 'unlock-thread' : 'lock-thread', undefined, { alert_id: params.alertId });
  }
  return (
    <Stack $gap={6}>
      <Note params={params} note={first}>
        {mayWrite && !isLocked && <LinkButton onClick={() => setReplying(!isReplying)}>{t.reply}</LinkButton>}
        {mayWrite && (
          <LinkButton disabled={Boolean(reason)} title={reason} onClick={() => run(toggleLock)}>
            {isLocked ? t.unlock : t.lock}
          </LinkButton>
        )}
      </Note>
      {error && <Failure error={error} />}
      {(replies.length > 0 || isReplying) && (
        <Stack $gap={6} style={{ marginLeft: 16 }}>
          {replies.map((note) => (
            <Note key={note.id} {...{ params, note }} />
          ))}
          {isReplying && !isLocked && (
            <Form params={params} parent={first} onDone={() => setReplying(false)} />
          )}
        </Stack>
      )}
    </Stack>
  );
}

function Note({
  params,
  note,
  children,
}: OfAlert & { note: api.QueueNote; children?: ReactNode }): ReactNode {
  const t = useMessages(noteMessages);
  const words = useMessages(mdrMessages);
  const { client, nameOf } = useTeam();
  const { maySend } = useRights(params);
  const changed = useChanged();
  const ofNote = { params: { ...params, noteId: note.id } };

  async function publish(): Promise<void> {
    await client.call(api.changeQueueNote, { ...ofNote, body: { internal: false } });
    changed('send-note', undefined, { alert_id: params.alertId });
  }
  const marks = (
    <>
      <Pill $tone={note.internal ? 'warning' : 'plain'}>{note.internal ? t.internal : t.shared}</Pill>
      {note.thread_lock && <Pill>{t.locked}</Pill>}
      {!note.is_read && <Pill $tone="accent">{t.unread}</Pill>}
    </>
  );
  const publishing = (
    <ChangeDialog
      title={t.publishTitle({ name: nameOf(params.customerKey) })}
      submitLabel={t.send}
      onSubmit={publish}
    >
      <NoteText text={note.note} format={note.note_json_format} />
      <Muted>{t.publishHint}</Muted>
    </ChangeDialog>
  );
  const deleting = (
    <DeleteNoteDialog text={note.note} remove={() => client.call(api.deleteQueueNote, ofNote)} />
  );
  return (
    <NoteCard
      author={note.author}
      time={note.create_timestamp}
      text={note.note}
      format={note.note_json_format}
      marks={marks}
    >
      {children}
      {note.internal && maySend && (
        <Opener call={api.changeQueueNote} look="link" dialog={publishing}>
          {t.publish}
        </Opener>
      )}
      {note.may_delete && (
        <Opener call={api.deleteQueueNote} look="link" dialog={deleting}>
          {words.delete}
        </Opener>
      )}
    </NoteCard>
  );
}
