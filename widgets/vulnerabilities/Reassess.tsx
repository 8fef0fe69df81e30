import type { ReactNode } from 'react';
import * as api from '../../shared/api/vulnerabilities';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import type { Target } from '../../shared/ui/search/config';
import type { SearchStore } from '../../shared/ui/search/store';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { BatchList, useBatch } from './Batch';
import { vulnerabilityMessages } from './messages';
import { requestFor } from './source';

interface Props {
  target: Target<api.VulnerableAsset>;
  store: SearchStore;
}

export function ReassessButton(props: Props): ReactNode {
  const { whyNot, show } = useTenant();
  const reason = whyNot(api.reassessDevice);
  return (
    <Button disabled={Boolean(reason)} title={reason} onClick={() => show(<ReassessDialog {...props} />)}>
      {useMessages(vulnerabilityMessages).reassessMany}
    </Button>
  );
}

function ReassessDialog({ target, store }: Props): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const { client, tenant, emit, show } = useTenant();
  const toast = useToast();
  const { filter, scope, sort, total } = target.page;
  const { query, body } = requestFor(filter, scope);
  const batch = useBatch(target, (rows, signal) =>
    client.call(api.searchVulnerableAssets, { query, body: { ...body, sort: [sort], rows } }, signal),
  );
  const items = t.items_assets(batch.request.data ? batch.rows.length : total);

  function submit(): Promise<void> {
    return batch.run(
      ({ device_id: deviceId }) =>
        client.call(api.reassessDevice, { params: { deviceId }, body: { action_type: 'REFRESH' } }),
      (done) => {
        emit('action', { action: 'reassess', device_ids: done.map(([{ device_id }]) => device_id) });
        toast({ text: t.reassessed({ items: t.items_assets(done.length) }) });
        store.clearSelection();
        store.refresh();
      },
    );
  }

  return (
    <FormDialog
      title={t.reassessTitle({ items })}
      submitLabel={t.reassess}
      isDisabled={batch.rows.length === 0}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.reassessReach({ items, tenant: tenant.name })}</p>
      <BatchList batch={batch} nameOf={({ name }) => visible(name)} />
    </FormDialog>
  );
}
