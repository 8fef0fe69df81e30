import { useEffect, useState } from 'react';
import type { Alert } from '../../../shared/api/alert';
import {
  findUnreadNotes,
  markNotesRead,
  signatureOf,
  type History,
  type Note,
} from '../../../shared/api/alert-notes';
import { asMerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { useEvent } from '../../../shared/ui/hooks';
import type { Request } from '../../../shared/ui/request';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { useToast } from '../../../shared/ui/Toasts';
import { panelMessages } from './messages';

export interface AlertNotes {
  onAlert: Request<Note[]>;
  onThreat: Request<Note[]>;
  count: number;
  unreadCount: number;
  /** It stays true for as long as this alert is open, so that the mark does not vanish while the note is being read. */
  wasUnread: (note: Note) => boolean;
  isOwn: (note: Note) => boolean;
}

/** An alert's notes and its threat's, with which of them this person has not read. Showing them marks them read. */
export function useNotes(
  alert: Alert,
  onAlert: Request<Note[]>,
  threat: Request<History>,
  isShown: boolean,
): AlertNotes {
  const t = useMessages(panelMessages);
  const { client, actor, can, whyNot } = useTenant();
  const toast = useToast();
  const [marked, setMarked] = useState<string[]>([]);
  const all = [...(onAlert.data ?? []), ...(threat.data?.notes ?? [])];
  const isOwn = ({ author, text }: Note): boolean =>
    author === actor.name || text.endsWith(signatureOf(actor.name));

  const note_ids = all.filter((note) => !isOwn(note)).map((note) => note.id);
  const canMark = can(markNotesRead) && !whyNot(markNotesRead);
  const answer = useCall(
    findUnreadNotes,
    canMark && note_ids.length > 0 ? { body: { note_ids } } : undefined,
  ).data;
  const unread = answer?.note_ids.filter((id) => note_ids.includes(id) && !marked.includes(id)) ?? [];

  const markRead = useEvent(async () => {
    try {
      await client.call(markNotesRead, { params: { alertId: alert.id }, body: { note_ids: unread } });
      setMarked((earlier) => [...earlier, ...unread]);
    } catch (error) {
      toast({
        text: t.markReadFailed({ reason: asMerlonError(error).message }),
        isError: true,
        cause: error,
      });
    }
  });
  const toMark = isShown ? unread.join() : '';
  useEffect(() => {
    if (toMark) void markRead();
  }, [toMark, markRead]);

  return {
    onAlert,
    onThreat: { ...threat, data: threat.data?.notes, interim: undefined },
    count: all.length,
    unreadCount: unread.length,
    wasUnread: ({ id }) => unread.includes(id) || marked.includes(id),
    isOwn,
  };
}
