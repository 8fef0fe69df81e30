import { searchAssetGroups, type AssetGroup } from '../../api/asset-groups';
import type { Page } from '../../api/search';
import type { Request } from '../request';
import { useCall } from '../tenant';

/** Well above the usual limit, which the vendor can raise for a tenant. */
const MOST_GROUPS = 1000;

export function useAllGroups(): Request<Page<AssetGroup>> {
  return useCall(searchAssetGroups, { body: { rows: MOST_GROUPS, sort: [{ field: 'name', order: 'ASC' }] } });
}
