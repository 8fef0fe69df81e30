import { atom } from 'nanostores';
import { changeNotice, readAllNotices, type AppNotice, type NoticeType } from '../../api/notifications';
import type { Client } from '../../client/client';
import { asMerlonError } from '../../client/errors';
import { useMessages } from '../catalogue';
import { useToast } from '../Toasts';
import { noticeMessages } from './messages';

/** It rises when the person's notices have changed, which keeps the bell and the centre's page in step. */
export const $noticeChanges = atom(0);

export function noticesChanged(): void {
  $noticeChanges.set($noticeChanges.get() + 1);
}

export interface NoticeChanges {
  change: (notice: AppNotice, body: { read?: boolean; dismissed?: boolean }) => void;
  readAll: (body: { until: string; type?: NoticeType; org?: string }) => void;
}

export function useNoticeChanges(client: Client): NoticeChanges {
  const t = useMessages(noticeMessages);
  const toast = useToast();
  const fail = (error: unknown): void =>
    toast({ text: t.changeFailed({ reason: asMerlonError(error).message }), isError: true, cause: error });

  const change: NoticeChanges['change'] = (notice, body) => {
    client.call(changeNotice, { params: { notificationId: notice.id }, body }).then(() => {
      noticesChanged();
      const undo = { label: t.undo, run: () => change(notice, { dismissed: false }) };
      if (body.dismissed) toast({ text: t.dismissed, action: undo });
    }, fail);
  };
  return { change, readAll: (body) => void client.call(readAllNotices, { body }).then(noticesChanged, fail) };
}
