/** The vendor tells an API key nothing of its licences, so they are found out from what it answers. */
import { facetAlerts } from '../../shared/api/alerts';
import { validateObservationSearch, validateProcessSearch } from '../../shared/api/investigate';
import type { Licensing } from '../../shared/api/links';
import { MIRROR_RANGE } from '../../shared/api/mssp';
import { MODULES, type Module } from '../../shared/api/permissions';
import { ApiError } from '../errors';
import type { TenantHandle } from '../gateway/exchange';

/** Only a tenant with the feature raises alerts of the type. */
const ALERT_TYPES: Record<Module, string> = {
  ENDPOINT_STANDARD: 'CB_ANALYTICS',
  ENTERPRISE_EDR: 'WATCHLIST',
  XDR: 'INTRUSION_DETECTION_SYSTEM',
  CONTAINERS: 'CONTAINER_RUNTIME',
  FIREWALL: 'HOST_BASED_FIREWALL',
};

function outcomeOf(trial: Promise<unknown>): Promise<'answered' | 'refused' | 'failed'> {
  return trial.then(
    () => 'answered',
    (error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      return error.code === 'UPSTREAM_FORBIDDEN' ? 'refused' : 'failed';
    },
  );
}

export async function probeLicensing(tenant: TenantHandle): Promise<Licensing> {
  const raised = new Set<string>();
  const body = { terms: { fields: ['type'] }, time_range: { range: MIRROR_RANGE } };
  const counting = tenant.call(facetAlerts, { body }).then((answer) => {
    for (const { values } of Array.isArray(answer?.results) ? answer.results : [])
      for (const { id, total } of values ?? []) if (total > 0) raised.add(String(id).toUpperCase());
  });
  const query = 'process_pid:1';
  const [processes, observations] = await Promise.all([
    outcomeOf(tenant.call(validateProcessSearch, { body: { query } })),
    outcomeOf(tenant.call(validateObservationSearch, { query: { q: query } })),
    outcomeOf(counting),
  ]);
  // Both need the same right, so when only one is refused, it is the licence that is missing.
  const lacksEdr = processes === 'refused' && observations === 'answered';
  const verdicts = MODULES.map((feature) => {
    if (lacksEdr && (feature === 'ENTERPRISE_EDR' || feature === 'XDR')) return [feature, 'NO'];
    const isProven =
      raised.has(ALERT_TYPES[feature]) || (feature === 'ENTERPRISE_EDR' && processes === 'answered');
    return [feature, isProven ? 'YES' : 'UNKNOWN'];
  });
  return Object.fromEntries(verdicts) as Licensing;
}
