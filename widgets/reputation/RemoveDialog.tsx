import type { ReactNode } from 'react';
import {
  deleteOverrides,
  MAX_DELETED_AT_ONCE,
  searchOverrides,
  type Override,
} from '../../shared/api/reputation';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import { Clipped, Muted } from '../../shared/ui/layout';
import { readAgain, useRequest } from '../../shared/ui/request';
import type { Target } from '../../shared/ui/search/config';
import type { SearchStore } from '../../shared/ui/search/store';
import { Loaded, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';
import { nameOf } from './columns';
import { reputationMessages } from './messages';
import { searchFor } from './source';

const NAMED = 5;

export function RemoveButton({ onClick }: { onClick: () => void }): ReactNode {
  const reason = useTenant().whyNot(deleteOverrides);
  return (
    <Button disabled={Boolean(reason)} title={reason} onClick={onClick}>
      {useMessages(reputationMessages).remove}
    </Button>
  );
}

/** "All matches" are read when it opens, so that what is removed is what was counted. */
export function RemoveDialog({
  target: { page, rows },
  store,
}: {
  target: Target<Override>;
  store: SearchStore;
}): ReactNode {
  const t = useMessages(reputationMessages);
  const { client, tenant, emit, show } = useTenant();
  const toast = useToast();
  const request = useRequest([], async (signal) => {
    const body = { ...searchFor(page.filter, page.sort), rows: MAX_DELETED_AT_ONCE };
    return rows === 'all' ? client.call(searchOverrides, { body }, signal) : { rows, total: rows.length };
  });
  const entries = request.data?.rows ?? [];
  const bans = entries.filter(({ override_list }) => override_list === 'BLACK_LIST').length;

  async function submit(): Promise<void> {
    const ids = entries.map(({ id }) => id);
    const { failed } = await client.call(deleteOverrides, { body: ids });
    emit('action', { action: 'remove-overrides', ids });
    toast(
      failed > 0
        ? { text: t.removeFailed(failed), isError: true }
        : { text: t.removed({ items: t.items(ids.length) }) },
    );
    store.clearSelection();
    store.change({ open: undefined });
    readAgain();
  }

  return (
    <FormDialog
      title={t.removeTitle({
        items: t.items(request.data ? entries.length : page.total),
        tenant: tenant.name,
      })}
      submitLabel={t.removeSubmit}
      submitLook="danger"
      isDisabled={entries.length === 0}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <Loaded request={request}>
        {({ total }) => (
          <>
            {bans > 0 && <p>{t.removeBans(bans)}</p>}
            {bans < entries.length && <p>{t.removeApprovals(entries.length - bans)}</p>}
            <Muted as="ul">
              {entries.slice(0, NAMED).map((entry) => (
                <Clipped as="li" key={entry.id}>
                  {nameOf(entry)}
                </Clipped>
              ))}
              {entries.length > NAMED && <li>…</li>}
            </Muted>
            {total > entries.length && (
              <Notice tone="warning">{t.removeCapped({ count: entries.length })}</Notice>
            )}
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
