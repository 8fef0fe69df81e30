/** A setting that deregisters or deletes devices after a time. */
import { useState, type ReactNode } from 'react';
import { searchDevices, type Device, type DeviceFilter } from '../../../shared/api/devices';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { CLEAN_UP_CALLS, type CleanUp } from '../../../shared/api/sensor-setup';
import { DAY, HOUR } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, Opener, useChanged } from '../../../shared/ui/changes';
import { Pill } from '../../../shared/ui/controls';
import { SelectField } from '../../../shared/ui/Field';
import { Muted, Row } from '../../../shared/ui/layout';
import { SettingCard } from '../../../shared/ui/SettingCard';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { automaticMessages } from './messages';

const OFF = 0;
const DAYS = [1, 3, 7, 14, 30, 60, 90].map((days) => days * DAY);

interface Reach {
  criteria: DeviceFilter['criteria'];
  /** When its time began to run. */
  since: (device: Device) => string | undefined;
  intervals: number[];
}

const REACH: Record<CleanUp, Reach> = {
  'auto-delete': {
    criteria: { status: ['DEREGISTERED'] },
    since: (device) => device.deregistered_time,
    intervals: DAYS,
  },
  'vdi-sensor-auto-deregister': {
    criteria: { status: ['REGISTERED'], deployment_type: ['VDI'] },
    since: (device) => (device.golden_device_id ? device.last_contact_time : undefined),
    intervals: [HOUR, 6 * HOUR, ...DAYS],
  },
  'vm-workload-sensor-auto-deregister': {
    criteria: { status: ['REGISTERED'], deployment_type: ['WORKLOAD'] },
    since: (device) => device.last_contact_time,
    intervals: DAYS,
  },
};

function useIntervalLabel(): (interval: number) => string {
  const t = useMessages(automaticMessages);
  return (interval) =>
    interval === OFF ? t.off : interval % DAY ? t.hours(interval / HOUR) : t.days(interval / DAY);
}

function CleanUpDialog({ name, current }: { name: CleanUp; current: number }): ReactNode {
  const t = useMessages(automaticMessages);
  const [{ client, now }, announce, labelOf] = [useTenant(), useChanged(), useIntervalLabel()];
  const [interval, choose] = useState(current);
  const { criteria, since, intervals } = REACH[name];
  const { data, isLoading } = useCall(searchDevices, { body: { criteria, rows: MAX_SEARCH_DEPTH } });
  const isDue = (device: Device): boolean =>
    interval !== OFF && Date.parse(since(device) ?? '') < now() - interval;
  const due = data && data.total === data.rows.length ? data.rows.filter(isDue).length : undefined;

  async function submit(): Promise<void> {
    const { member, set, clear } = CLEAN_UP_CALLS[name];
    await (interval === OFF ? client.call(clear, {}) : client.call(set, { body: { [member]: interval } }));
    announce('update-sensor-setting', t.saved, { id: name });
  }

  const options = [...new Set([OFF, ...intervals, current])].sort((a, b) => a - b);
  return (
    <ChangeDialog
      title={t[name]}
      submitLabel={t.save}
      submitLook={due ? 'danger' : 'primary'}
      isDisabled={interval === current || isLoading}
      onSubmit={submit}
    >
      <Muted>{t[`${name}_hint`]}</Muted>
      <SelectField label={t.when} {...{ options, labelOf }} value={interval} onChange={choose} />
      {interval !== current && (
        <ChangeReview
          changes={[{ label: t[name], before: labelOf(current), after: labelOf(interval) }]}
          devices={isLoading ? 'counting' : due}
        />
      )}
    </ChangeDialog>
  );
}

export function CleanUpCard({ name }: { name: CleanUp }): ReactNode {
  const t = useMessages(automaticMessages);
  const labelOf = useIntervalLabel();
  const { get, set } = CLEAN_UP_CALLS[name];
  const request = useCall(get, {});
  const changer = request.data !== undefined && (
    <Opener
      call={set}
      label={t.changeLabel({ name: t[name] })}
      dialog={<CleanUpDialog name={name} current={request.data} />}
    >
      {t.change}
    </Opener>
  );
  return (
    <SettingCard call={get} title={t[name]} hint={t[`${name}_hint`]} aside={changer}>
      <Loaded request={request} failureTitle={t.loadFailed}>
        {(interval) => (
          <Row>
            <Pill $tone={interval === OFF ? 'plain' : 'good'}>{labelOf(interval)}</Pill>
          </Row>
        )}
      </Loaded>
    </SettingCard>
  );
}
