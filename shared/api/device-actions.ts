/** What sensors can be told to do, and Merlon's record of who told them and why. */
import { declareCall } from './call';
import type { DeviceFilter } from './devices';
import type { Permission } from './permissions';
import { readFacets, type Facet, type FacetBody, type SearchAnswer, type SearchBody } from './search';

const writes = {
  method: 'POST',
  access: 'write',
  scope: 'tenant',
  home: 'tenant',
  needsCloud: true,
} as const;

export const MAX_DEVICES_AT_ONCE = 10_000;
export const MAX_REASON_LENGTH = 500;

/** Merlon's addition to every action. It is kept here and never sent to the vendor. */
interface Reasoned {
  reason?: string;
}

const ACTION_PERMISSIONS = {
  QUARANTINE: 'device.quarantine:EXECUTE',
  BYPASS: 'device.bypass:EXECUTE',
  BACKGROUND_SCAN: 'device.bg-scan:EXECUTE',
  UPDATE_POLICY: 'device.policy:UPDATE',
  UPDATE_SENSOR_VERSION: 'org.kits:EXECUTE',
  UNINSTALL_SENSOR: 'device.uninstall:EXECUTE',
  DELETE_SENSOR: 'device.deregistered:DELETE',
} as const satisfies Record<string, Permission>;

export type ActionType = keyof typeof ACTION_PERMISSIONS;
export const ACTION_TYPES = Object.keys(ACTION_PERMISSIONS) as ActionType[];
export type Toggle = 'ON' | 'OFF';

export interface DeviceActionBody extends Reasoned {
  action_type: ActionType;
  device_id?: number[] | null;
  /** In place of the ids. */
  search?: DeviceFilter | null;
  options?: { toggle?: Toggle; policy_id?: number; sensor_version?: Record<string, string> } | null;
}

export const actOnDevices = declareCall<{ body: DeviceActionBody; answer: undefined }>({
  ...writes,
  path: '/appservices/v6/orgs/{org}/device_actions',
  permission: 'device:READ',
  bodyPermissions: ({ action_type }) => [ACTION_PERMISSIONS[action_type]],
  bodyAction({ action_type }) {
    if (action_type === 'QUARANTINE') return 'quarantine';
    return action_type === 'UNINSTALL_SENSOR' || action_type === 'DELETE_SENSOR' ? 'uninstall' : undefined;
  },
});

const V5 = '/appservices/v5/orgs/{orgId}/devices';

/** These calls can say that they failed inside a 200. */
type Outcome = { success?: boolean; message?: string } | undefined;

export interface FileAction {
  params: { hash: string };
  body: Reasoned & { deviceIds: number[] };
  answer: Outcome;
}

export const deleteFileOnDevices = declareCall<FileAction>({
  ...writes,
  path: `${V5}/actions/hashes/{hash}/delete`,
  permission: 'merlon.device-files:DELETE',
});

export const uploadFileFromDevices = declareCall<FileAction>({
  ...writes,
  path: `${V5}/actions/hashes/{hash}/upload`,
  permission: 'merlon.device-files:READ',
});

export const renewActivationCodes = declareCall<Omit<FileAction, 'params'>>({
  ...writes,
  path: `${V5}/activation-code`,
  permission: 'merlon.device-codes:CREATE',
});

export const killLiveResponse = declareCall<{ body: Reasoned & { device_ids: number[] }; answer: Outcome }>({
  ...writes,
  path: '/appservices/v6/orgs/{org}/liveresponse/kill',
  permission: 'org.liveresponse:DELETE',
  action: 'live-response',
});

export const NSX_TAGS = ['CB-NSX-Quarantine', 'CB-NSX-Isolate', 'CB-NSX-Custom'] as const;
export type NsxTag = (typeof NSX_TAGS)[number];

export const remediateWithNsx = declareCall<{
  body: Reasoned & {
    action_type: 'NSX_REMEDIATION';
    device_ids: number[];
    options: { toggle: Toggle; tag: NsxTag };
  };
  answer: { job_ids: string[] };
}>({
  ...writes,
  path: '/applianceservice/v1/orgs/{org}/device_actions',
  permission: 'appliances.nsx.remediation:EXECUTE',
  entitlement: 'WORKLOAD',
  action: 'quarantine',
});

/**
 * `WAITING` is for a device that is offline. `SENT` is for an action whose outcome no public call shows, once the
 * device has checked in. `SUPERSEDED` gave way to a later request.
 */
export const REQUEST_STATUSES = [
  'REQUESTED',
  'WAITING',
  'CONFIRMED',
  'SENT',
  'SUPERSEDED',
  'NOT_APPLIED',
] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];
export const UNSETTLED: RequestStatus[] = ['REQUESTED', 'WAITING'];

/** One action on one device. */
export interface DeviceRequest {
  id: string;
  device_id: number;
  device_name: string;
  action: string;
  /** The policy's id, the sensor's version, the file's hash or the NSX tag. */
  target: string | null;
  status: RequestStatus;
  requested_by: string;
  reason: string | null;
  create_time: string;
  settled_time: string | null;
}

const requestReads = {
  method: 'POST',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  permission: 'device:READ',
} as const;

/** It first reads the devices of unsettled requests. `unchecked` says why, if that failed. `start` counts from 0. */
export const searchDeviceRequests = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<DeviceRequest> & { unchecked?: string };
}>({ ...requestReads, path: '/merlon/v1/orgs/{org}/device-requests/_search' });

export const facetDeviceRequests = declareCall<{
  body: FacetBody;
  answer: { results: Facet[] };
  result: Facet[];
}>({
  ...requestReads,
  path: '/merlon/v1/orgs/{org}/device-requests/_facet',
  read: ({ results }) => readFacets(results),
});
