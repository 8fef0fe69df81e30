import { facetAlerts, getAlert, searchAlerts } from '../api/alerts';
import { getBinary, getPrevalence, listBinaryDevices, listBinarySignatures } from '../api/binaries';
import type { Call } from '../api/call';
import { observationSearch, processSearch } from '../api/investigate';
import { addOverride, deleteOverrides, getHashReputation, searchOverrides } from '../api/reputation';
import { getContext, getFeatureFlags, listTenants } from '../api/tenants';

/** The calls without public evidence that a lookup tries, and does without where they are refused. */
export function privateLookupCalls(): Call[] {
  return [getHashReputation, listBinaryDevices, listBinarySignatures];
}

/** All that looking up a hash may call. */
export function lookupCalls(): Call[] {
  return [
    searchOverrides,
    searchAlerts,
    facetAlerts,
    getBinary,
    getPrevalence,
    ...[processSearch, observationSearch].flatMap(({ start, results, startCounts, counts }): Call[] => [
      start,
      results,
      startCounts,
      counts,
    ]),
    ...privateLookupCalls(),
  ];
}

/** All that the extension may call, and so all that a personal key may. */
export function extensionCalls(): Call[] {
  return [...lookupCalls(), getAlert, addOverride, deleteOverrides, getContext, getFeatureFlags, listTenants];
}
