import { useStore } from '@nanostores/react';
import { faultOf } from '../../shared/client/errors';
import { mapLimited } from '../../shared/client/map-limited';
import type { Verdict } from '../../shared/hashes/standing';
import { $revision, useRequest } from '../../shared/ui/request';
import type { Lookout } from './lookout';

const TENANTS_AT_ONCE = 4;

export type Verdicts = Map<string, Verdict>;

/** Each tenant's verdict by its key, as they arrive. With one tenant, its report says it all. */
export function useVerdicts(hash: string, lookouts: Lookout[]): { verdicts: Verdicts; isComplete: boolean } {
  const inputs = [hash, lookouts.map(({ key }) => key), useStore($revision)];
  const request = useRequest<Verdicts>(inputs, async (signal, report) => {
    const verdicts: Verdicts = new Map();
    async function ask({ key, verdict }: Lookout): Promise<void> {
      signal.throwIfAborted();
      verdicts.set(
        key,
        await verdict(hash, signal).catch((error: unknown): Verdict => ({
          hash,
          standing: 'unchecked',
          fault: faultOf(error),
        })),
      );
      report(new Map(verdicts));
    }
    if (lookouts.length > 1) await mapLimited(lookouts, TENANTS_AT_ONCE, ask);
    return verdicts;
  });
  return {
    verdicts: request.data ?? request.interim ?? new Map<string, Verdict>(),
    isComplete: request.data !== undefined,
  };
}
