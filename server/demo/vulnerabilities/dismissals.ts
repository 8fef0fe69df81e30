import type * as api from '../../../shared/api/vulnerabilities';
import { DAY, isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError, invalid, notFound } from '../../errors';
import { DEMO_ANALYST } from '../alerts';
import { DEMO_TENANTS } from '../customers';
import { assetsOf, type Asset } from './assess';
import { dismissalOf, statesOf, UNTOUCHED, type AssessmentState, type Dismissal } from './state';
import { findingsOf } from './views';

interface Signature {
  by: string;
  at: string;
}

type Change = [state: AssessmentState, touched: Dismissal[]];

function dismiss(
  state: AssessmentState,
  assets: Asset[],
  cveId: string,
  body: api.DismissalChange,
  { by, at }: Signature,
): Change {
  const { os_product_id, deployment_type } = body.criteria ?? {};
  if (deployment_type && !['IN', 'EQUALS'].includes(deployment_type.operator))
    throw invalid('deployment_type takes the operator IN or EQUALS.', 'criteria');
  const criteria = {
    cve_id: { operator: 'EQUALS', value: cveId } as const,
    ...(os_product_id && { os_product_id }),
    ...(deployment_type && { deployment_type }),
  };
  const types =
    deployment_type && [deployment_type.value ?? []].flat().map((type) => String(type).toUpperCase());
  const findings = [{}, { vulnerabilityVisibility: 'DISMISSED' } as const].flatMap((query) =>
    findingsOf(assets, query, { criteria }),
  );
  if (findings.length === 0) throw notFound('The vulnerability');
  // Checked against the dismissals as they are now, since another request may have added one meanwhile.
  const active = findings.filter(
    ({ cve, productId, asset }) => !dismissalOf(state.dismissals, cve.id, productId, asset.device),
  );
  if (active.length === 0)
    throw new ApiError(409, 'ALREADY_DISMISSED', `${cveId} is already dismissed there.`);
  const made = [...new Map(active.map(({ productId, cve }) => [productId, cve.id]))].map(
    ([productId, id], index): Dismissal => ({
      id: state.lastId + index + 1,
      cveId: id,
      productId,
      types,
      reason: body.dismiss_reason ?? 'OTHER',
      notes: body.notes || null,
      created_by: by,
      created_at: at,
      updated_by: by,
      updated_at: at,
    }),
  );
  return [{ ...state, lastId: state.lastId + made.length, dismissals: [...state.dismissals, ...made] }, made];
}

function revise(
  state: AssessmentState,
  cveId: string,
  body: api.DismissalChange,
  { by, at }: Signature,
): Change {
  const ids = new Set(body.rule_ids);
  const named = state.dismissals.filter((rule) => ids.has(rule.id) && rule.cveId === cveId.toUpperCase());
  if (named.length < ids.size) throw notFound('The dismissal');
  const dismissals = state.dismissals.flatMap((rule) => {
    if (!ids.has(rule.id)) return rule;
    if (body.action_type === 'UNDISMISS') return [];
    const reason = body.dismiss_reason ?? rule.reason;
    return { ...rule, reason, notes: body.notes || null, updated_by: by, updated_at: at };
  });
  return [{ ...state, dismissals }, named];
}

/** Gives the dismissals that it made, changed or removed. */
export async function applyDismissalChange(
  core: Core,
  org: string,
  cveId: string,
  body: api.DismissalChange,
  signature: Signature,
): Promise<Dismissal[]> {
  const [states, assets] = await Promise.all([statesOf(core), assetsOf(core, org)]);
  const state = states.get(org) ?? UNTOUCHED;
  const [next, touched] =
    body.action_type === 'DISMISS'
      ? dismiss(state, assets, cveId, body, signature)
      : revise(state, cveId, body, signature);
  await states.put(org, next);
  return touched;
}

const SEEDED: [cveId: string, daysAgo: number, api.DismissReason, notes: string][] = [
  ['CVE-2023-38408', 12, 'NON_ISSUE', 'Agent forwarding is turned off on every server.'],
  ['CVE-2023-32784', 4, 'UNDER_RESOLUTION', 'The new version goes out with the next patch window.'],
];

export async function addDemoDismissals(core: Core, now: number): Promise<void> {
  const criteria = { os_product_id: { operator: 'IS_NOT_NULL' } } as const;
  for (const { key } of DEMO_TENANTS) {
    const present = new Set(findingsOf(await assetsOf(core, key), {}).map(({ cve }) => cve.id));
    for (const [cveId, daysAgo, dismiss_reason, notes] of SEEDED.filter(([id]) => present.has(id))) {
      const signature = { by: DEMO_ANALYST, at: isoTime(now - daysAgo * DAY) };
      await applyDismissalChange(
        core,
        key,
        cveId,
        { action_type: 'DISMISS', criteria, dismiss_reason, notes },
        signature,
      );
    }
  }
}
