import { useRef } from 'react';
import * as api from '../../../shared/api/public-cloud';
import { MerlonError } from '../../../shared/client/errors';
import { poll } from '../../../shared/client/poll';
import { useMessages } from '../../../shared/ui/catalogue';
import { useRequest, type Request } from '../../../shared/ui/request';
import { useTenant } from '../../../shared/ui/tenant';
import { idOf, membersOf } from '../accounts';
import { cloudMessages } from '../messages';

/** About two minutes in all. */
const PACE = { delay: 1000, growth: 1.2, maxDelay: 5000, maxTries: 30 };

/** An account's members. It joins a discovery that is running, and starts one if there has been none, or on `reload` unless it gave up waiting. */
export function useDiscovery(parent: api.AccountKey): Request<api.CloudAccount[]> {
  const t = useMessages(cloudMessages);
  const { client, can } = useTenant();
  const wantsFresh = useRef(false);

  const request = useRequest(idOf(parent), async (signal) => {
    const read = async (): Promise<string | undefined> =>
      (await client.call(api.getAccount, { params: api.paramsOf(parent) }, signal)).account_discovery_status;
    let status = await read();
    const isWanted = status === undefined || wantsFresh.current;
    wantsFresh.current = false;
    if (isWanted && status !== 'IN_PROGRESS' && can(api.actOnAccounts)) {
      await client.call(api.actOnAccounts, {
        body: { action_type: 'FETCH_CHILD_ACCOUNTS', parent_account: api.keyOf(parent) },
      });
      status = 'IN_PROGRESS';
    }
    if (status === 'IN_PROGRESS') {
      status = await poll(
        () => read().then((now) => (now === 'IN_PROGRESS' ? undefined : now)),
        PACE,
        signal,
      );
      if (!status) throw new MerlonError('upstream', t.discoverySlow, { code: 'STILL_RUNNING' });
    }
    if (status === 'FAILED') throw new MerlonError('upstream', t.discoveryFailed);
    return membersOf(client, parent, signal);
  });

  return {
    ...request,
    reload() {
      wantsFresh.current = request.error?.code !== 'STILL_RUNNING';
      request.reload();
    },
  };
}
