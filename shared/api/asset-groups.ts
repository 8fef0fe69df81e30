/** Groups of devices, chosen by criteria or by hand. A group can give its members a policy. */
import { declareCall } from './call';
import type { DeviceFilter } from './devices';
import { wholePageOf, type Page, type SearchAnswer, type SearchBody } from './search';

const tenant = { scope: 'tenant', home: 'tenant' } as const;
const reads = { ...tenant, access: 'read', permission: 'group-management:READ' } as const;
const writes = { ...tenant, access: 'write' } as const;

const BASE = '/asset_groups/v1/orgs/{org}';
const GROUP = `${BASE}/groups/{groupId}`;

export const MAX_ASSET_GROUPS = 125;
export const MAX_GROUP_NAME_LENGTH = 255;
export const MAX_GROUP_DESCRIPTION_LENGTH = 1000;
export const MAX_MEMBERS_AT_ONCE = 10_000;

/** The vendor's error codes. It uses `NO_NAME` also for an upgrade that has already begun. */
export const GROUP_ERRORS = {
  DUPLICATE_NAME: 'AGS_BAD_REQUEST_4003',
  NO_NAME: 'AGS_BAD_REQUEST_4005',
  BAD_ID: 'AGS_BAD_REQUEST_4006',
  RESERVED_NAME: 'AGS_BAD_REQUEST_4008',
  TOO_MANY: 'AGS_BAD_REQUEST_4010',
  NOT_FOUND: 'AGS_NOT_FOUND_4041',
} as const;

export interface GroupSettings {
  name: string;
  description?: string | null;
  /** The criteria. Without them, members are added only by hand. */
  query?: string | null;
  policy_id?: number | null;
  member_type?: string;
}

export interface AssetGroup extends GroupSettings {
  id: string;
  org_key?: string;
  /** `UPDATING` while its members are being worked out. Anything else is settled. */
  status: string;
  discovered?: boolean;
  policy_name?: string | null;
  member_count: number;
  create_time?: string;
  update_time?: string;
}

type OfGroup = { groupId: string };

/** `start` counts from 0. */
export const searchAssetGroups = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<AssetGroup>;
  result: Page<AssetGroup>;
}>({
  ...reads,
  method: 'POST',
  path: `${BASE}/groups/_search`,
  read: wholePageOf,
});

export const getAssetGroup = declareCall<{ params: OfGroup; answer: AssetGroup }>({
  ...reads,
  method: 'GET',
  path: GROUP,
});

export const addAssetGroup = declareCall<{ body: GroupSettings; answer: AssetGroup }>({
  ...writes,
  method: 'POST',
  path: `${BASE}/groups`,
  permission: 'group-management:CREATE',
});

/** It replaces the settings, so a policy or criteria that are left out are removed. */
export const updateAssetGroup = declareCall<{ params: OfGroup; body: GroupSettings; answer: AssetGroup }>({
  ...writes,
  method: 'PUT',
  path: GROUP,
  permission: 'group-management:UPDATE',
});

export const deleteAssetGroup = declareCall<{ params: OfGroup; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: GROUP,
  permission: 'group-management:DELETE',
});

/** A device can be both. */
export interface Member {
  external_member_id: string;
  dynamic: boolean;
  manual: boolean;
}

/** `start` counts from 0. */
export const listGroupMembers = declareCall<{
  params: OfGroup;
  query: { start?: number; rows?: number };
  answer: { num_found: number; member_ids: string[]; members: Member[] };
  result: Page<Member>;
}>({
  ...reads,
  method: 'GET',
  path: `${GROUP}/members`,
  read: ({ members, num_found }) => ({ rows: [...members], total: num_found }),
});

export type MemberAction = 'CREATE' | 'REMOVE';

/** It touches only what was added by hand. */
export const changeGroupMembers = declareCall<{
  params: OfGroup;
  body: { action: MemberAction; external_member_ids: string[] };
  answer: undefined;
}>({
  ...writes,
  method: 'POST',
  path: `${GROUP}/members`,
  permission: 'group-management:READ',
  bodyPermissions: ({ action }) => [
    action === 'REMOVE' ? 'group-management:DELETE' : 'group-management:CREATE',
  ],
});

/** It answers with the ids of each device's groups, under the device's id. */
export const findGroupsOfDevices = declareCall<{
  body: { external_member_ids: string[]; membership_type?: ('MANUAL' | 'DYNAMIC')[] | null };
  answer: Record<string, string[]>;
}>({ ...reads, method: 'POST', path: `${BASE}/members` });

/** Another group, and the members that it shares with this one. */
export interface Intersection {
  group_id: string;
  group_name: string;
  group_description?: string | null;
  count: number;
  ids: string[];
  policy_id?: number | null;
  policy_name?: string | null;
}

export const getMembershipSummary = declareCall<{
  params: OfGroup;
  answer: {
    intersections: Intersection[];
    /** Under `POLICY`, the members that no group gives a policy. */
    unassigned_properties?: { type: string; count: number; ids: string[] }[];
  };
}>({ ...reads, method: 'GET', path: `${GROUP}/membership_summary` });

/** Why a device has its policy. `DEFAULT` is for one that no group gives any. */
export type Assignment = 'MANUAL' | 'ASSET_GROUP' | 'DEFAULT';

export interface EffectivePolicy {
  policy_id: number | null;
  policy_name?: string | null;
  assignment_type?: Assignment;
  count: number;
}

export const getEffectivePolicies = declareCall<{
  params: OfGroup;
  answer: { summaries: EffectivePolicy[] };
  result: EffectivePolicy[];
}>({
  ...reads,
  method: 'GET',
  path: '/policy-assignment/orgs/{org}/asset_groups/{groupId}/policy_summary',
  read: ({ summaries }) => [...summaries],
});

/** What criteria can ask about a device. */
export interface GroupAttribute {
  name: string;
  type: string;
  /** Set where there is a fixed choice. */
  values?: string[] | null;
  matchers: string[];
}

export const listGroupAttributes = declareCall<{
  answer: { attributes: GroupAttribute[] };
  result: GroupAttribute[];
}>({
  ...reads,
  method: 'GET',
  path: `${BASE}/attributes`,
  read: ({ attributes }) =>
    attributes.map((attribute) => ({ ...attribute, matchers: [...attribute.matchers] })),
});

export interface CriteriaVerdict {
  valid: boolean;
  errors?: (string | { message?: string })[] | null;
  /** Merlon's additions: how many devices match now, and a search for the first of them. */
  num_found?: number;
  assets_search_definition?: DeviceFilter;
}

export const validateCriteria = declareCall<{
  body: { content_type: 'DEVICE'; query: string };
  answer: CriteriaVerdict;
}>({ ...reads, method: 'POST', path: `${BASE}/query_validation` });

export const exportAssetGroups = declareCall<{
  body: SearchBody & { format: 'CSV' };
  answer: { id?: number | string; job_id?: number | string };
  result: string;
}>({
  ...reads,
  method: 'POST',
  path: `${BASE}/groups/_export`,
  startsWork: true,
  read: ({ id, job_id }) => String(job_id ?? id),
});

/** It ends the tenant's use of sensor groups. With `migrate_msm_groups`, each becomes an asset group. */
export const upgradeToAssetGroups = declareCall<{ body: { migrate_msm_groups: boolean }; answer: undefined }>(
  {
    ...writes,
    method: 'POST',
    path: `${BASE}/msm_upgrade`,
    permission: 'group-management:CREATE',
    bodyPermissions: () => ['group-management:DELETE'],
  },
);
