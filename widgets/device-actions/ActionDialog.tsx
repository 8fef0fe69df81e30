import { useState, type ReactNode } from 'react';
import { MAX_DEVICES_AT_ONCE, MAX_REASON_LENGTH } from '../../shared/api/device-actions';
import type { DeviceAction } from '../../shared/devices/orders';
import { hasSensor, isOffline } from '../../shared/devices/state';
import type { DeviceTarget } from '../../shared/element/slots';
import { useMessages } from '../../shared/ui/catalogue';
import { deviceMessages, useDeviceLabel } from '../../shared/ui/devices/messages';
import { noteFleetChange } from '../../shared/ui/devices/use-requests';
import { FormDialog } from '../../shared/ui/Dialog';
import { CheckField, TextField } from '../../shared/ui/Field';
import { Muted } from '../../shared/ui/layout';
import { RevisionContext, useRequest } from '../../shared/ui/request';
import { Loaded, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { sendingOf } from './calls';
import { DeviceChoice } from './DeviceChoice';
import { findDevices, MAX_ALERTED_DEVICES } from './find-devices';
import { actionMessages } from './messages';
import { OutcomeDialog } from './OutcomeDialog';
import { useObstacles } from './use-obstacles';
import { useOrder } from './use-order';

const FINAL: DeviceAction[] = ['DELETE_FILE', 'END_LIVE_RESPONSE', 'UNINSTALL', 'DELETE'];
const DISRUPTIVE: DeviceAction[] = [...FINAL, 'QUARANTINE', 'BYPASS', 'NSX_TAG'];

export interface ActionProps {
  action: DeviceAction;
  target: DeviceTarget;
  hash?: string;
}

export function ActionDialog(props: ActionProps): ReactNode {
  // Its devices must not be read again under the person's hand, whatever else changes on the page.
  return (
    <RevisionContext.Provider value={0}>
      <ActionForm key={props.action} {...props} />
    </RevisionContext.Provider>
  );
}

function ActionForm({ action, target, hash }: ActionProps): ReactNode {
  const t = useMessages(actionMessages);
  const words = useMessages(deviceMessages);
  const actionLabel = useDeviceLabel('action_');
  const { client, tenant, emit, show, now } = useTenant();
  const [reason, setReason] = useState('');
  const [isSure, setSure] = useState(false);
  const [sent, setSent] = useState<{ ids: number[]; whom: string }>();
  const [skipped, setSkipped] = useState<ReadonlySet<number>>(new Set());
  const request = useRequest([], (signal) => findDevices(client, target, signal));
  const devices = request.data?.devices ?? [];
  const { order, isValid, fields, hasEdits } = useOrder(action, devices, hash);

  const obstacleTo = useObstacles(devices);
  const candidates = devices.map((device) => ({ device, obstacle: obstacleTo(order, device) }));
  const chosen = candidates.flatMap(({ device, obstacle }) =>
    obstacle || skipped.has(device.id) ? [] : device,
  );
  const offline = chosen.filter((device) => hasSensor(device) && isOffline(device, now())).length;
  const [first] = chosen.length > 0 ? chosen : devices;
  const whom =
    first && (chosen.length === 1 || devices.length === 1) ? first.name : words.devices(chosen.length);
  const isFinal = FINAL.includes(action);

  async function submit(): Promise<void> {
    const ids = chosen.map(({ id }) => id);
    const { call, input } = sendingOf(order, ids, reason.trim() || undefined);
    await client.call(call, input);
    emit('action', { action: action.toLowerCase().replaceAll('_', '-'), device_ids: ids });
    noteFleetChange();
    setSent({ ids, whom });
  }

  if (sent) {
    const undo = (opposite: DeviceAction): void =>
      show(<ActionDialog action={opposite} target={{ ids: sent.ids }} />);
    return <OutcomeDialog action={action} {...sent} onUndo={undo} />;
  }
  return (
    <FormDialog
      title={
        chosen.length > 0 || devices.length === 1
          ? t.dialogTitle({ action: actionLabel(action), devices: whom })
          : actionLabel(action)
      }
      submitLabel={actionLabel(action)}
      submitLook={DISRUPTIVE.includes(action) ? 'danger' : 'primary'}
      width={520}
      isValid={isValid && (isSure || !isFinal)}
      isDisabled={chosen.length === 0}
      hasEdits={reason !== '' || hasEdits}
      fields={['reason']}
      leadsOn
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>
        {chosen.length > 0 && t.reach({ devices: words.devices(chosen.length), tenant: tenant.name })}{' '}
        {t[`effect_${action}`]}
      </p>
      {/* Drawn before the devices are read, so that the first of them gets the focus. */}
      {fields}
      <Loaded request={request}>
        {({ excess, missing, isCapped }) => (
          <>
            {devices.length > 0 && <DeviceChoice {...{ candidates, skipped }} onChange={setSkipped} />}
            {Boolean(missing) && <Muted>{t.missing(missing ?? 0)}</Muted>}
            {isCapped && <Notice tone="warning">{t.alertsCapped({ count: MAX_ALERTED_DEVICES })}</Notice>}
            {excess ? (
              <Notice tone="warning">{t.tooMany({ count: excess, most: MAX_DEVICES_AT_ONCE })}</Notice>
            ) : (
              candidates.every(({ obstacle }) => obstacle) && <Notice>{t.noneChosen}</Notice>
            )}
            {offline > 0 && !action.startsWith('NSX') && <Notice tone="warning">{t.offline(offline)}</Notice>}
          </>
        )}
      </Loaded>
      <TextField
        label={t.reason}
        name="reason"
        hint={t.reasonHint}
        maxLength={MAX_REASON_LENGTH}
        value={reason}
        onChange={setReason}
      />
      {isFinal && (
        <CheckField
          label={t.cannotUndo}
          problem={!isSure && t.confirmFirst}
          value={isSure}
          onChange={setSure}
        />
      )}
    </FormDialog>
  );
}
