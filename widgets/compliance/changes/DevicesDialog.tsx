/** Reassesses, excludes or includes devices in one benchmark set. */
import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/compliance';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { TextField } from '../../../shared/ui/Field';
import { useRequest } from '../../../shared/ui/request';
import type { Target } from '../../../shared/ui/search/config';
import type { SearchStore } from '../../../shared/ui/search/store';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { complianceMessages } from '../messages';
import { deviceSearch, EVERYTHING } from '../source';
import { changeMessages } from './messages';

interface Props {
  action: api.DeviceAction;
  setId: string;
  target: Target<api.DeviceResult>;
  store: SearchStore;
}

export function DevicesDialog({ action, setId, target: { page, rows }, store }: Props): ReactNode {
  const t = useMessages(changeMessages);
  const words = useMessages(complianceMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [reason, setReason] = useState('');
  const params = { setId };
  const request = useRequest([], async (signal) => {
    if (rows !== 'all') return rows;
    const body = { ...deviceSearch(page.filter, page.sort), ...EVERYTHING };
    return (await client.call(api.searchDeviceResults, { params, body }, signal)).rows;
  });
  const fitting =
    request.data?.filter(({ excluded_on }) => Boolean(excluded_on) === (action === 'INCLUDE')) ?? [];
  const devices = fitting.slice(0, api.MAX_CHANGED_AT_ONCE);
  const what = words.items_devices(devices.length);
  const [before, after] = {
    REASSESS: [t.lastResults, t.newResults],
    EXCLUDE: [t.included, words.excluded],
    INCLUDE: [words.excluded, t.included],
  }[action];

  async function submit(): Promise<void> {
    const device_ids = devices.map(({ device_id }) => device_id);
    const body = { action: api.SDK_ACTIONS[action], device_ids, reason: reason.trim() || undefined };
    await client.call(api.actOnAssessedDevices, { params, body });
    store.clearSelection();
    changed(`${action.toLowerCase()}-in-benchmark-set`, t[`done_${action}`]({ what }), {
      set_id: setId,
      device_ids,
    });
  }

  return (
    <ChangeDialog
      title={t.title({ verb: t[action], what })}
      submitLabel={t[action]}
      isDisabled={devices.length === 0}
      hasEdits={reason !== ''}
      onSubmit={submit}
    >
      {action === 'EXCLUDE' && (
        <TextField
          label={t.reason}
          rows={2}
          maxLength={api.MAX_EXCLUSION_REASON}
          value={reason}
          onChange={setReason}
        />
      )}
      <Loaded request={request}>
        {({ length }) => (
          <ChangeReview
            changes={devices.map(({ device_name }) => ({ label: device_name, before, after }))}
            devices={devices.length}
          >
            {t[`effect_${action}`]} {length > fitting.length && t.leftAlone(length - fitting.length)}
          </ChangeReview>
        )}
      </Loaded>
      {fitting.length > devices.length && (
        <Notice tone="warning">{t.capped({ count: devices.length })}</Notice>
      )}
    </ChangeDialog>
  );
}
