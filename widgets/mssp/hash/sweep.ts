/** One lookup, or one ban, in each of many tenants. A tenant that fails holds up no other. */
import { addOverride, type NewOverride } from '../../../shared/api/reputation';
import type { TenantSummary } from '../../../shared/api/tenants';
import { faultOf, type Fault } from '../../../shared/client/errors';
import { mapLimited } from '../../../shared/client/map-limited';
import { accessTo } from '../../../shared/hashes/access';
import type { Verdict } from '../../../shared/hashes/standing';
import { judgeHash } from '../../../shared/hashes/verdicts';
import type { TenantBasics } from '../../../shared/ui/tenant';
import { visit } from '../../../shared/ui/visit';

const TENANTS_AT_ONCE = 4;

export interface Finding {
  tenant: TenantSummary;
  verdict: Verdict;
}

export async function lookUpIn(
  here: TenantBasics,
  tenants: TenantSummary[],
  hash: string,
  signal: AbortSignal,
  report: (findings: Finding[]) => void,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  async function ask(tenant: TenantSummary): Promise<void> {
    signal.throwIfAborted();
    const verdict = await visit(here, tenant.org_key, signal)
      .then((there) => judgeHash(accessTo(there.client, there, there.features), hash, signal))
      .catch((error: unknown): Verdict => ({ hash, standing: 'unchecked', fault: faultOf(error) }));
    findings.push({ tenant, verdict });
    report([...findings]);
  }
  await mapLimited(tenants, TENANTS_AT_ONCE, ask);
  return findings;
}

/** By org key: nothing where it worked, and otherwise why not. */
export type Bans = Map<string, Fault | undefined>;

export async function banIn(here: TenantBasics, tenants: TenantSummary[], body: NewOverride): Promise<Bans> {
  const outcomes = await mapLimited(tenants, TENANTS_AT_ONCE, async ({ org_key, org_id }) => {
    const { client } = here.reach?.(org_key, org_id) ?? here;
    return [org_key, await client.call(addOverride, { body }).then(() => undefined, faultOf)] as const;
  });
  return new Map(outcomes);
}
