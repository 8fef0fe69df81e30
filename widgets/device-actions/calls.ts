/** The call that carries each order. */
import type { Call, Input, Shape } from '../../shared/api/call';
import * as api from '../../shared/api/device-actions';
import { DEVICE_ACTIONS, type DeviceAction, type Order } from '../../shared/devices/orders';
import { useTenant } from '../../shared/ui/tenant';

interface Sending {
  call: Call;
  input: Input<Shape>;
}

function sending<S extends Shape>(call: Call<S>, input: NoInfer<Input<S>>): Sending {
  return { call, input };
}

export function sendingOf(order: Order, ids: number[], reason?: string): Sending {
  const { hash = '', tag = 'CB-NSX-Quarantine' } = order;
  const act = (action_type: api.ActionType, options?: api.DeviceActionBody['options']): Sending =>
    sending(api.actOnDevices, { body: { action_type, device_id: ids, options, reason } });
  const nsx = (toggle: api.Toggle): Sending =>
    sending(api.remediateWithNsx, {
      body: { action_type: 'NSX_REMEDIATION', device_ids: ids, options: { toggle, tag }, reason },
    });
  const file = { params: { hash }, body: { deviceIds: ids, reason } };
  const sendings: Record<DeviceAction, Sending> = {
    QUARANTINE: act('QUARANTINE', { toggle: 'ON' }),
    RELEASE: act('QUARANTINE', { toggle: 'OFF' }),
    SCAN: act('BACKGROUND_SCAN', { toggle: 'ON' }),
    STOP_SCAN: act('BACKGROUND_SCAN', { toggle: 'OFF' }),
    BYPASS: act('BYPASS', { toggle: 'ON' }),
    END_BYPASS: act('BYPASS', { toggle: 'OFF' }),
    CHANGE_POLICY: act('UPDATE_POLICY', { policy_id: order.policyId }),
    UPDATE: act('UPDATE_SENSOR_VERSION', { sensor_version: order.versions }),
    UNINSTALL: act('UNINSTALL_SENSOR'),
    DELETE: act('DELETE_SENSOR'),
    NSX_TAG: nsx('ON'),
    NSX_UNTAG: nsx('OFF'),
    UPLOAD_FILE: sending(api.uploadFileFromDevices, file),
    DELETE_FILE: sending(api.deleteFileOnDevices, file),
    NEW_CODE: sending(api.renewActivationCodes, { body: file.body }),
    END_LIVE_RESPONSE: sending(api.killLiveResponse, { body: { device_ids: ids, reason } }),
  };
  return sendings[order.action];
}

export interface Offer {
  action: DeviceAction;
  whyNot: string | undefined;
}

/** The actions that the person may take, each with the reason if this tenant cannot. */
export function useOffers(): Offer[] {
  const { can, whyNot } = useTenant();
  return DEVICE_ACTIONS.flatMap((action) => {
    const { call, input } = sendingOf({ action }, []);
    return can(call, input.body) ? { action, whyNot: whyNot(call) } : [];
  });
}
