import { getAssetGroup, type AssetGroup } from '../../shared/api/asset-groups';
import { asMerlonError, type MerlonError } from '../../shared/client/errors';
import { sleep } from '../../shared/client/poll';
import { SECOND } from '../../shared/time/relative';
import { useRequest, type Request } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';
import { isMissing } from './refusals';

const POLL_INTERVAL = 5 * SECOND;
const FAILED_POLL_RETRIES = 3;

export interface Followed {
  group: AssetGroup;
  /** Why a group that is still updating is no longer followed. */
  pollError?: MerlonError;
}

/** Reads a group, and reads it again for as long as it is updating and its page is open. */
export function useGroup(groupId: string): Request<Followed> {
  const { client } = useTenant();
  const request = useRequest<Followed>([groupId], async (signal, report) => {
    const read = (): Promise<AssetGroup> => client.call(getAssetGroup, { params: { groupId } }, signal);
    let group = await read();
    for (let failures = 0; group.status === 'UPDATING';) {
      report({ group });
      await sleep(POLL_INTERVAL, signal);
      try {
        group = await read();
        failures = 0;
      } catch (error) {
        const pollError = asMerlonError(error);
        if (isMissing(pollError)) throw error;
        if (++failures > FAILED_POLL_RETRIES) return { group, pollError };
      }
    }
    return { group };
  });
  return { ...request, data: request.interim ?? request.data };
}
