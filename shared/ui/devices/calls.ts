import { searchAlertGroups } from '../../api/alerts';
import type { Call } from '../../api/call';
import { searchApplianceComponents } from '../../api/compute-resources';
import { searchDeviceRequests } from '../../api/device-actions';
import { getDevice, searchDevices } from '../../api/devices';
import { listPolicies } from '../../api/policies';

/** What it takes to show a device's details. */
export function deviceDetailCalls(): Call[] {
  return [
    searchDevices,
    getDevice,
    searchAlertGroups,
    searchApplianceComponents,
    searchDeviceRequests,
    listPolicies,
  ];
}
