/** What a decision on a recommendation needs on every kind of tenant: the right to its change, and its further policies. */
import { listPolicies, type RuleChange } from '../../shared/api/policies';
import type { PolicyRule } from '../../shared/api/policy';
import * as api from '../../shared/api/recommendations';
import type { SearchAnswer } from '../../shared/api/search';
import { readRecommendations } from '../../shared/recommendations/read-all';
import { ApiError, invalid, notFound } from '../errors';
import type { Exchange, TenantHandle } from '../gateway/exchange';
import { parsed } from '../gateway/json-bytes';
import { shelf } from '../store/shelf';
import { sendRuleChanges } from './rule-changes';

type Deciding = Exchange<NonNullable<typeof api.decideRecommendation.shape>>;
type Found = SearchAnswer<api.Recommendation>;

/** By tenant and recommendation. A policy that had the rule already is not among them, so undoing leaves it alone. */
const furtherPolicies = shelf<number[]>('recommendation-policies');
const underWay = new Set<string>();

const keyOf = (org: string, id: string): string => `${org} ${id}`;

async function changeRule(tenant: TenantHandle, change: RuleChange, policyIds: number[]): Promise<number[]> {
  if (policyIds.length === 0) return [];
  const { changes, success, failed_policy_ids } = await sendRuleChanges(tenant, {
    changes: [change],
    conflict_resolution_mode: 'ABORT',
    target_policy_ids: policyIds,
  });
  const inState = (wanted: string): number[] =>
    (changes ?? []).filter(({ state }) => state === wanted).map(({ policy_id }) => policy_id);
  const conflicts = inState('CONFLICT');
  if (conflicts.length > 0) {
    const { policies } = await tenant.call(listPolicies, {});
    const names = conflicts.map((id) => policies.find((policy) => policy.id === id)?.name ?? id).join(', ');
    throw new ApiError(
      409,
      'RULE_CONFLICT',
      `A rule for the same application and operation has another action in: ${names}. Nothing was changed.`,
    );
  }
  if (success === false || failed_policy_ids?.length)
    throw new ApiError(
      502,
      'UPSTREAM_ERROR',
      'The vendor did not change the rule in every policy. Check them.',
    );
  return changes ? inState('APPLIED') : policyIds;
}

/** Gives the policies that lacked it. */
export function addRule(tenant: TenantHandle, rule: PolicyRule, policyIds: number[]): Promise<number[]> {
  return changeRule(tenant, { new_rule: rule }, policyIds);
}

/** Gives the policies that had it. Those that have been deleted since are passed over. */
export async function removeRule(
  tenant: TenantHandle,
  rule: PolicyRule,
  policyIds: number[],
): Promise<number[]> {
  if (policyIds.length === 0) return [];
  const { policies } = await tenant.call(listPolicies, {});
  return changeRule(
    tenant,
    { old_rule: rule },
    policyIds.filter((id) => policies.some((policy) => policy.id === id)),
  );
}

function listed(found: unknown): Found {
  const answer: Partial<Found> = found ?? {};
  if (Array.isArray(answer.results))
    return { ...answer, results: answer.results, num_found: answer.num_found ?? 0 };
  throw new ApiError(502, 'UNEXPECTED_ANSWER', 'The vendor’s answer is not a list of recommendations.');
}

export async function withFurtherPolicies(
  { core, tenant }: Pick<Exchange, 'core' | 'tenant'>,
  send: () => Promise<unknown>,
): Promise<Found> {
  const [found, further] = [listed(parsed(await send())), await furtherPolicies(core)];
  const results = found.results.map((row) => ({
    ...row,
    target_policy_ids: further.get(keyOf(tenant.key, row.recommendation_id)),
  }));
  return { ...found, results };
}

async function decide(
  { core, tenant, rights, params, body }: Deciding,
  key: string,
  send: () => Promise<unknown>,
): Promise<void> {
  const { results } = await readRecommendations({ status: [...api.STATUSES] }, async (search) =>
    listed(await tenant.call(api.searchRecommendations, { body: search })),
  );
  const held = results.find(({ recommendation_id }) => recommendation_id === params.recommendationId);
  if (!held) throw notFound('The recommendation');
  const permission = api.permissionFor(held, body.action);
  if (permission && !rights.permissions.includes(permission))
    throw new ApiError(403, 'MISSING_PERMISSION', `Your role lacks the permission ${permission}.`);
  if (held.workflow.status === api.STATUS_AFTER[body.action])
    throw new ApiError(409, 'ALREADY_DECIDED', `It is ${held.workflow.status.toLowerCase()} already.`);

  const rule = api.policyRuleOf(held);
  const targets = (body.target_policy_ids ?? []).filter((id) => id !== held.policy_id);
  if (targets.length > 0 && (!rule || body.action !== 'ACCEPT'))
    throw invalid('target_policy_ids: Only accepting a policy rule takes them.', 'target_policy_ids');
  const further = await furtherPolicies(core);
  const withdraw = async (policyIds: number[], kept: number[]): Promise<number[]> => {
    const removed = rule ? await removeRule(tenant, rule, policyIds) : [];
    await (kept.length > 0 ? further.put(key, kept) : further.remove(key));
    return removed;
  };
  // There can be some from before even when accepting, if it was reset in the vendor's console.
  const earlier = further.get(key) ?? [];
  const withdrawn = held.workflow.status === 'ACCEPTED' ? await withdraw(earlier, []) : [];
  const added = rule ? await addRule(tenant, rule, targets) : [];
  if (added.length > 0) await further.put(key, [...new Set([...earlier, ...added])]);
  try {
    await send();
  } catch (error) {
    if (added.length > 0) await withdraw(added, earlier);
    // It is still accepted, so its policies must still have the rule.
    if (rule && withdrawn.length > 0) await further.put(key, await addRule(tenant, rule, withdrawn));
    throw error;
  }
}

export async function aroundDecision(exchange: Deciding, send: () => Promise<unknown>): Promise<void> {
  const key = keyOf(exchange.tenant.key, exchange.params.recommendationId);
  if (underWay.has(key)) throw new ApiError(409, 'BEING_DECIDED', 'Someone is deciding on it just now.');
  underWay.add(key);
  try {
    await decide(exchange, key, send);
  } finally {
    underWay.delete(key);
  }
}
