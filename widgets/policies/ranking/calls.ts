import { searchAssetGroups } from '../../../shared/api/asset-groups';
import type { Call } from '../../../shared/api/call';
import { searchDevices } from '../../../shared/api/devices';
import * as api from '../../../shared/api/policy-assignment';

/** What it takes to rank policies and to auto-assign them. */
export function rankingCalls(): Call[] {
  return [
    api.rankPolicies,
    api.previewRanking,
    api.previewGroupChange,
    api.autoAssignPolicy,
    searchAssetGroups,
    searchDevices,
  ];
}
