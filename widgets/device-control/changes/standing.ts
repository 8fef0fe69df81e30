import * as api from '../../../shared/api/device-control';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { useRequest, type Request } from '../../../shared/ui/request';
import { useTenant } from '../../../shared/ui/tenant';
import { loadPolicyBlocks, type PolicyBlock } from '../source';

/** What a change of approvals is compared with. */
export interface Standing {
  drives: api.Drive[];
  approvals: api.Approval[];
  isPartial: boolean;
  /** The policies that block. Unknown to someone who cannot read policies. */
  blocking: PolicyBlock[] | undefined;
}

export function useStanding(): Request<Standing> {
  const { client, can } = useTenant();
  return useRequest([], async (signal) => {
    const everything = { body: { rows: MAX_SEARCH_DEPTH } };
    const [drives, approvals, policies] = await Promise.all([
      client.call(api.searchDrives, everything, signal),
      client.call(api.searchApprovals, everything, signal),
      // The vendor's key may approve drives without the right to read policies.
      can(api.listBlocks) ? loadPolicyBlocks(client, String, signal).catch(() => undefined) : undefined,
    ]);
    return {
      drives: drives.rows,
      approvals: approvals.rows,
      isPartial: Math.max(drives.total, approvals.total) > MAX_SEARCH_DEPTH,
      blocking: policies?.filter(({ block }) => block),
    };
  });
}
