import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/device-control';
import type { SearchBody } from '../../../shared/api/search';
import { asMerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { useLifetime } from '../../../shared/ui/hooks';
import { ProgressBar } from '../../../shared/ui/ProgressBar';
import { useRequest } from '../../../shared/ui/request';
import type { SearchStore } from '../../../shared/ui/search/store';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { useToast } from '../../../shared/ui/Toasts';
import { tidyApproval } from '../../../shared/usb/approvals';
import { ApprovalReach } from './ApprovalReach';
import { inSteps } from '../../../shared/ui/in-steps';
import { changeMessages } from './messages';
import { useStanding } from './standing';

/** Each takes a request of its own. */
const MAX_REMOVED_AT_ONCE = 200;

interface Props {
  /** The approvals, or the search for them. */
  approvals: api.Approval[] | SearchBody;
  /** Its selection and panel are of these approvals. */
  store?: SearchStore;
}

export function UnapproveDialog({ approvals: given, store }: Props): ReactNode {
  const t = useMessages(changeMessages);
  const { client, can } = useTenant();
  const [changed, toast, lifetime] = [useChanged(), useToast(), useLifetime()];
  const standing = useStanding();
  const request = useRequest([], async (signal) =>
    Array.isArray(given)
      ? { rows: given, total: given.length }
      : client.call(api.searchApprovals, { body: { ...given, rows: MAX_REMOVED_AT_ONCE } }, signal),
  );
  const [done, setDone] = useState<number>();
  const held =
    standing.data && !standing.data.isPartial && new Set(standing.data.approvals.map(({ id }) => id));
  const approvals = request.data?.rows.filter(({ id }) => !held || held.has(id)) ?? [];

  function undo(): void {
    client.call(api.addApprovals, { body: approvals.map(tidyApproval) }).then(
      (items) => changed('approve-usb', t.restored(approvals.length), { items }),
      (error: unknown) => toast({ text: asMerlonError(error).message, isError: true, cause: error }),
    );
  }

  async function submit(): Promise<void> {
    const signal = lifetime();
    await inSteps(
      approvals.map(({ id }) => [
        1,
        () => client.call(api.deleteApproval, { params: { approvalId: id } }, signal),
      ]),
      t.stoppedRemoving,
      setDone,
    );
    store?.clearSelection();
    store?.change({ open: undefined });
    changed('unapprove-usb', undefined, { ids: approvals.map(({ id }) => id) });
    const action = can(api.addApprovals) ? { label: t.undo, run: undo } : undefined;
    toast({ text: t.unapproved(approvals.length), action });
  }

  return (
    <ChangeDialog
      title={request.data ? t.unapproveTitle(approvals.length) : t.unapproveTitleUnknown}
      width={520}
      submitLabel={t.unapprove}
      submitLook="danger"
      isDisabled={!standing.data || standing.isLoading || approvals.length === 0}
      onSubmit={submit}
    >
      <Loaded request={request}>
        {({ rows, total }) => (
          <>
            {total > rows.length && <Notice tone="warning">{t.capped({ count: rows.length })}</Notice>}
            <ApprovalReach {...{ standing }} removed={approvals} />
          </>
        )}
      </Loaded>
      {done !== undefined && <ProgressBar label={t.removing} done={done} total={approvals.length} />}
    </ChangeDialog>
  );
}
