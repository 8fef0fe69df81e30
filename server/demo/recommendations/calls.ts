import * as api from '../../../shared/api/recommendations';
import { addOverride, deleteOverrides, overrideKeyOf } from '../../../shared/api/reputation';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { addRule, removeRule } from '../../services/recommendation-decisions';
import { sql } from '../../store/sql';
import { paged } from '../sift';
import { recommendationsOf, type StoredRecommendation } from './seed';

type InTenant = Pick<Exchange, 'core' | 'tenant'>;

/** What accepting made. What was there already is not among it, so undoing leaves that alone. */
interface Made {
  ref_id?: string;
  addedRule?: boolean;
}

async function apply({ core, tenant }: InTenant, held: StoredRecommendation, comment: string): Promise<Made> {
  const rule = api.policyRuleOf(held);
  if (rule) return { addedRule: (await addRule(tenant, rule, [held.policy_id ?? 0])).length > 0 };
  const description = comment || 'Accepted recommendation';
  const body = {
    override_list: 'WHITE_LIST',
    override_type: 'SHA256',
    ...held.new_rule,
    description,
  } as const;
  const [listed] = await core.database.all<{ override_list: string }>(
    sql`SELECT override_list FROM reputation_overrides WHERE org_key = ${tenant.key} AND subject_key = ${overrideKeyOf(body)}`,
  );
  if (listed?.override_list === 'BLACK_LIST')
    throw new ApiError(409, 'DUPLICATE_OVERRIDE', 'It is banned. Remove the ban first.');
  return listed ? {} : { ref_id: (await tenant.call(addOverride, { body })).id };
}

async function withdraw({ tenant }: InTenant, held: StoredRecommendation): Promise<Made> {
  const rule = api.policyRuleOf(held);
  if (rule && held.addedRule) await removeRule(tenant, rule, [held.policy_id ?? 0]);
  if (held.workflow.ref_id) await tenant.call(deleteOverrides, { body: [held.workflow.ref_id] });
  return {};
}

export const demoRecommendationHandlers: Handler[] = [
  answer(api.searchRecommendations, async ({ core, tenant, body: { criteria, ...page } }) => {
    const isAmong = (wanted: string[] | null | undefined, value: string | null | undefined): boolean =>
      !wanted?.length || wanted.some((one) => one.toLowerCase() === value?.toLowerCase());
    const statuses = criteria?.status?.length ? criteria.status : ['NEW'];
    const rows = (await recommendationsOf(core))
      .all()
      .filter(({ org, workflow }) => org === tenant.key && isAmong(statuses, workflow.status))
      .filter(
        (row) =>
          isAmong(criteria?.policy_type, row.rule_type) &&
          isAmong(criteria?.hashes, row.new_rule.sha256_hash),
      )
      .map(({ recommendation_id, rule_type, policy_id, new_rule, workflow, impact }) => {
        return { recommendation_id, rule_type, policy_id, new_rule, workflow, impact };
      });
    return paged(rows, page, {
      impact_score: ({ impact }) => impact?.impact_score,
      update_time: ({ workflow }) => workflow.update_time,
    });
  }),

  answer(api.decideRecommendation, async (exchange) => {
    const { core, tenant, caller, params, body } = exchange;
    const stored = await recommendationsOf(core);
    const key = `${tenant.key} ${params.recommendationId}`;
    const held = stored.get(key);
    if (!held) throw notFound('The recommendation');
    const comment = body.comment ?? '';
    const { ref_id, addedRule } = await (body.action === 'ACCEPT'
      ? apply(exchange, held, comment)
      : withdraw(exchange, held));
    const decision = {
      status: api.STATUS_AFTER[body.action],
      changed_by: caller.name,
      update_time: isoTime(Date.now()),
    };
    await stored.put(key, {
      ...held,
      addedRule,
      workflow: { ...held.workflow, ...decision, comment, ref_id },
    });
  }),
];
