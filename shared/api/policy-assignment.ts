/** Which device gets which policy: the ranking, and previews of what a change would move. */
import { declareCall } from './call';
import type { DeviceFilter } from './devices';

const tenant = { scope: 'tenant', home: 'tenant' } as const;
const previews = { ...tenant, method: 'POST', access: 'read', permission: 'org.policies:READ' } as const;
const BASE = '/policy-assignment/v1/orgs/{org}';

/** Position 1 wins over all others. */
export interface Rank {
  id: number;
  position: number;
  /** Merlon's addition to a preview, for a policy that is not on the list. */
  name?: string;
}

/** The devices that would go from one policy to another. Imported devices can be without a policy. */
export interface Move {
  current_policy: Rank | null;
  new_policy: Rank | null;
  asset_count: number;
  /** A device search that finds them. */
  asset_query: string;
  assets_search_definition?: DeviceFilter | null;
}

interface Previewed {
  answer: { preview: Move[] };
  result: Move[];
}

const read = ({ preview }: Previewed['answer']): Move[] => [...preview];

/** The policies that are not named keep their order, in the places that are left. */
export const previewRanking = declareCall<Previewed & { body: { policies: Rank[] } }>({
  ...previews,
  path: `${BASE}/policies/preview`,
  read,
});

export const rankPolicies = declareCall<{ body: { policies: Rank[] }; answer: undefined }>({
  ...tenant,
  method: 'PUT',
  path: '/policyservice/v1/orgs/{org}/policies_order',
  access: 'write',
  permission: 'org.policies:UPDATE',
});

/** In an update, a member that is left out stays as it is, and null removes it. */
export type GroupChange =
  | { action: 'ASSET_GROUPS_CREATE'; policy_id?: number | null; asset_group_query?: string | null }
  | {
      action: 'ASSET_GROUPS_UPDATE';
      asset_group_ids: string[];
      policy_id?: number | null;
      asset_group_query?: string | null;
    }
  | { action: 'ASSET_GROUPS_DELETE'; asset_group_ids: string[] }
  | { action: 'ADD_MEMBERS' | 'REMOVE_MEMBERS'; asset_group_ids: string[]; asset_ids: number[] }
  | { action: 'ADD_POLICY_OVERRIDE'; asset_ids: number[]; policy_id: number }
  | { action: 'REMOVE_POLICY_OVERRIDE'; asset_ids: number[] };

export const previewGroupChange = declareCall<Previewed & { body: GroupChange }>({
  ...previews,
  path: `${BASE}/asset-groups/preview`,
  read,
});

/** It ends a policy that was chosen by hand, so that the devices' groups decide again. */
export const autoAssignPolicy = declareCall<{
  body: { deviceIds: number[] };
  answer: { success?: boolean; message?: string } | undefined;
}>({
  ...tenant,
  method: 'POST',
  path: '/appservices/v5/orgs/{orgId}/policies/auto-assign/devices',
  access: 'write',
  permission: 'device.policy:UPDATE',
  needsCloud: true,
});
