/** The older kind of group. A device is in the first one that it matches, and in no other. */
import { declareCall } from './call';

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
}

export const listSensorGroups = declareCall<{
  answer: { groups: (SensorGroup & { device_count: number })[] };
}>({
  method: 'GET',
  path: '/appservices/v5/orgs/{orgId}/msm',
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'group-management:READ',
});
