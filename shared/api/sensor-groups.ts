/** The older kind of group. A device is in the first one that it matches, and in no other. */
import { declareCall } from './call';
import type { Permission } from './permissions';

export interface SensorGroup {
  id: number;
  name: string;
  /** From 1. */
  position: number;
  policy_id: number;
  /** Whether a device must meet all of the rules, or any. */
  match: 'all' | 'any';
  /** In the terms of an asset group's criteria. */
  rules: { attribute: string; matcher: string; value: string }[];
  /** The version that its members are kept at, by kind of sensor. */
  kits?: Record<string, string>;
}

export const MAX_SENSOR_GROUPS = 100;
export const MAX_SENSOR_GROUP_NAME_LENGTH = 100;

export type SensorGroupDraft = Omit<SensorGroup, 'id' | 'position'>;

export interface SensorGroups {
  groups: (SensorGroup & { device_count: number })[];
  /** Changes reach devices only once they are processed. */
  status?: 'PENDING' | 'PROCESSING' | 'PROCESSED';
  changed_time?: string;
}

const MSM = '/appservices/v5/orgs/{orgId}/msm';
const reads = { method: 'GET', access: 'read', scope: 'tenant', home: 'tenant' } as const;
const writes = { access: 'write', scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const updates = { ...writes, method: 'PUT', permission: 'group-management:UPDATE' } as const;

export const listSensorGroups = declareCall<{ answer: SensorGroups }>({
  ...reads,
  path: MSM,
  permission: 'group-management:READ',
});

export const listOsVersions = declareCall<{ answer: { osVersions: string[] }; result: string[] }>({
  ...reads,
  path: `${MSM}/osVersions`,
  needsCloud: true,
  permission: 'group-management:READ',
  read: ({ osVersions }) => [...osVersions],
});

/** Kits update sensors, which takes a right of its own. */
function neededFor({ kits }: SensorGroupDraft): Permission[] {
  return Object.keys(kits ?? {}).length > 0 ? ['org.kits:EXECUTE'] : [];
}

/** It goes last. */
export const addSensorGroup = declareCall<{ body: SensorGroupDraft; answer: SensorGroup }>({
  ...writes,
  method: 'POST',
  path: `${MSM}/group`,
  permission: 'group-management:CREATE',
  bodyPermissions: neededFor,
});

type OfGroup = { params: { groupId: number }; answer: undefined };

export const updateSensorGroup = declareCall<OfGroup & { body: SensorGroupDraft }>({
  ...updates,
  path: `${MSM}/group/{groupId}`,
  bodyPermissions: neededFor,
});

export const deleteSensorGroup = declareCall<OfGroup>({
  ...writes,
  method: 'DELETE',
  path: `${MSM}/group/{groupId}`,
  permission: 'group-management:DELETE',
});

export const moveSensorGroup = declareCall<{
  params: { groupId: number; position: number };
  body: object;
  answer: undefined;
}>({ ...updates, path: `${MSM}/group/{groupId}/position/{position}` });

export const processSensorGroups = declareCall<{ body: object; answer: undefined }>({
  ...updates,
  method: 'POST',
  path: `${MSM}/process`,
});
