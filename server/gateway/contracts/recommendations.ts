import * as v from 'valibot';
import * as api from '../../../shared/api/recommendations';
import { aroundDecision, withFurtherPolicies } from '../../services/recommendation-decisions';
import { signed } from './alert-notes';
import { contract, type Contract } from './contract';
import { oneOf, optionalText, searchEntries, text, wholeNumber } from './schemas';

const MAX_VALUES = 500;
const VERBS = { ACCEPT: 'Accepted', REJECT: 'Rejected', RESET: 'Reset' };

function listOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item, 'It must be a list.'), v.maxLength(MAX_VALUES, `Send at most ${MAX_VALUES}.`));
}

const { start, rows, sort } = searchEntries;
const criteria = v.strictObject({
  status: v.nullish(listOf(oneOf(api.STATUSES))),
  policy_type: v.nullish(
    listOf(v.picklist(api.RULE_TYPES, `It must be one of ${api.RULE_TYPES.join(', ')}.`)),
  ),
  hashes: v.nullish(listOf(text(64))),
});

// Recommendations are the whole tenant's, so neither call can be confined to devices.
export const recommendationContracts: Contract[] = [
  contract(api.searchRecommendations, {
    body: v.object({ criteria: v.nullish(criteria), start, rows, sort }),
    around: withFurtherPolicies,
  }),
  contract(api.decideRecommendation, {
    body: v.object({
      action: oneOf(api.WORKFLOW_ACTIONS),
      comment: optionalText(api.MAX_COMMENT_LENGTH),
      target_policy_ids: v.optional(listOf(wholeNumber(1, Number.MAX_SAFE_INTEGER))),
    }),
    around: aroundDecision,
    // The vendor sees only the shared key, so the comment says who it was.
    forVendor: ({ body, caller }) => ({
      action: body.action,
      comment: signed(body.comment ?? '', caller).trim() || undefined,
    }),
    audit: ({ params, body: { action, comment, target_policy_ids } }) =>
      `${VERBS[action]} the recommendation ${params.recommendationId}` +
      (target_policy_ids?.length ? `, also for the policies ${target_policy_ids.join(', ')}` : '') +
      (comment ? `: ${comment}` : ''),
  }),
];
