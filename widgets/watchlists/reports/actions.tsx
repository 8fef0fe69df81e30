/** What can be done to whole reports. */
import type { ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import { reworded } from '../../../shared/client/reworded';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, Opener, useChanged } from '../../../shared/ui/changes';
import { Button } from '../../../shared/ui/controls';
import { Prose } from '../../../shared/ui/layout';
import { useTenant } from '../../../shared/ui/tenant';
import { deleteReport } from '../changes';
import { useWatchlistChoice } from '../editor/use-watchlist-choice';
import { reportMessages, watchlistMessages } from '../messages';
import { useSwitch } from '../use-switch';

/** The public call takes one report, so they go in turn, and stop at the first that fails. */
function useEnableReports(): (ids: string[], isEnabled: boolean, onDone?: () => void) => void {
  const t = useMessages(reportMessages);
  const { client } = useTenant();
  const act = useSwitch();
  return (ids, isEnabled, onDone) =>
    act(
      isEnabled ? 'enable-reports' : 'disable-reports',
      async () => {
        for (const [done, reportId] of ids.entries()) {
          await client
            .call(isEnabled ? api.heedReport : api.ignoreReport, { params: { reportId } })
            .catch((error: unknown) => {
              throw ids.length > 1
                ? reworded(error, (cause) => t.someFailed({ done, total: ids.length, cause }))
                : error;
            });
        }
        onDone?.();
        return (isEnabled ? t.nowEnabled : t.nowDisabled)(ids.length);
      },
      { ids },
    );
}

export function EnableReportButton({
  reportId,
  isIgnored,
}: {
  reportId: string;
  isIgnored: boolean | undefined;
}): ReactNode {
  const t = useMessages(reportMessages);
  const { can, whyNot } = useTenant();
  const enable = useEnableReports();
  if (isIgnored === undefined || !can(api.ignoreReport)) return null;
  const refusal = whyNot(api.ignoreReport);
  return (
    <Button disabled={Boolean(refusal)} title={refusal} onClick={() => enable([reportId], isIgnored)}>
      {isIgnored ? t.enableReport : t.disableReport}
    </Button>
  );
}

export function BulkActions({
  reports,
  onDone,
}: {
  reports: api.FoundReport[] | 'all';
  onDone: () => void;
}): ReactNode {
  const t = useMessages(reportMessages);
  const words = useMessages(watchlistMessages);
  const { whyNot } = useTenant();
  const enable = useEnableReports();
  const ids = reports === 'all' ? [] : reports.map(({ id }) => id);
  const refusal = whyNot(api.ignoreReport) ?? (reports === 'all' ? t.chooseRows : undefined);
  const control = { disabled: Boolean(refusal), title: refusal };
  return (
    <>
      <Button {...control} onClick={() => enable(ids, true, onDone)}>
        {words.enable}
      </Button>
      <Button {...control} onClick={() => enable(ids, false, onDone)}>
        {words.disable}
      </Button>
      <Opener call={api.updateWatchlist} whyNot={refusal} dialog={<AddDialog ids={ids} />}>
        {t.addTo}
      </Opener>
    </>
  );
}

export function AddDialog({ ids }: { ids: string[] }): ReactNode {
  const t = useMessages(reportMessages);
  const changed = useChanged();
  const { fields, isValid, place } = useWatchlistChoice();
  async function add(): Promise<void> {
    const watchlist = await place(ids);
    changed('add-reports', t.added({ name: watchlist.name }), { id: watchlist.id, ids });
  }
  return (
    <ChangeDialog title={t.addTitle(ids.length)} submitLabel={t.add} isValid={isValid} onSubmit={add}>
      {fields}
    </ChangeDialog>
  );
}

export function DeleteReportDialog({
  id,
  name,
  onDeleted,
}: {
  id: string;
  name: string;
  onDeleted: () => void;
}): ReactNode {
  const t = useMessages(reportMessages);
  const words = useMessages(watchlistMessages);
  const { client, tenant } = useTenant();
  return (
    <DangerDialog
      title={t.deleteTitle({ name })}
      submitLabel={words.deleteNow}
      change={() => deleteReport(client, id)}
      onDone={onDeleted}
      news={['delete-report', t.deleted({ name }), { id }]}
    >
      <Prose>{t.deleteEffect({ tenant: tenant.name })}</Prose>
    </DangerDialog>
  );
}
