import * as v from 'valibot';
import * as api from '../../../shared/api/asset-groups';
import * as assignment from '../../../shared/api/policy-assignment';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { ApiError, invalid, notFound } from '../../errors';
import { parsed } from '../json-bytes';
import { contract, type Contract } from './contract';
import { checkNamesNoCode } from './devices';
import { id, numberInText, oneOf, optionalText, queryText, searchEntries, wholeNumber } from './schemas';

const MAX_IDS_IN_TRAIL = 20;
const MAX_POLICIES = 1000;

function some<T>(
  item: v.GenericSchema<unknown, T>,
  what: string,
  most: number,
): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.minLength(1, `Name a ${what}.`), v.maxLength(most, `Name at most ${most}.`));
}

const number = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const deviceIdText = v.pipe(id, v.regex(/^\d{1,15}$/, 'It must be a device’s id.'));
const memberIds = some(deviceIdText, 'device', api.MAX_MEMBERS_AT_ONCE);
const asset_ids = some(v.pipe(deviceIdText, v.transform(Number)), 'device', api.MAX_MEMBERS_AT_ONCE);
const asset_group_ids = some(id, 'group', api.MAX_ASSET_GROUPS);
const changedSettings = { policy_id: v.nullish(number), asset_group_query: v.nullish(queryText) };

// Loose, so that what the vendor has added to a group goes back to it. An empty name has a code of its own.
const settings = v.looseObject({
  name: optionalText(api.MAX_GROUP_NAME_LENGTH),
  description: optionalText(api.MAX_GROUP_DESCRIPTION_LENGTH),
  query: v.nullish(queryText),
  policy_id: v.nullish(number),
  member_type: v.optional(oneOf(['DEVICE']), 'DEVICE'),
});

/** Which devices meet criteria about a code would tell the code. */
function checkCriteria({ body }: { body: object }): void {
  const { query, asset_group_query }: Record<string, unknown> = { ...body };
  checkNamesNoCode({ body: [query, asset_group_query] });
}

function describe({ name, query, policy_id }: api.GroupSettings): string {
  return `${name}, with policy ${policy_id ?? 'none'} and criteria ${query || 'none'}`;
}

function listed(ids: (string | number)[]): string {
  return `${ids.length === 1 ? 'device' : `${ids.length} devices:`} ${ids.slice(0, MAX_IDS_IN_TRAIL).join(', ')}`;
}

const ranking = {
  body: v.object({
    policies: some(v.object({ id: number, position: wholeNumber(1, MAX_POLICIES) }), 'policy', MAX_POLICIES),
  }),
  check({ body: { policies } }: { body: { policies: assignment.Rank[] } }): void {
    for (const member of ['id', 'position'] as const) {
      if (new Set(policies.map((rank) => rank[member])).size < policies.length)
        throw invalid(`Each ${member} can be given only once.`, 'policies');
    }
  },
};

export const assetGroupContracts: Contract[] = [
  contract(api.searchAssetGroups, { body: v.object(searchEntries) }),
  contract(api.exportAssetGroups, {
    body: v.object({ ...searchEntries, format: v.optional(oneOf(['CSV']), 'CSV') }),
    jobId: ({ id, job_id }) => String(job_id ?? id),
  }),
  contract(api.addAssetGroup, {
    body: settings,
    check: checkCriteria,
    audit: ({ body }) => `Added the asset group ${describe(body)}`,
  }),
  contract(api.updateAssetGroup, {
    body: settings,
    check: checkCriteria,
    audit: ({ params, body }) => `Changed the asset group ${params.groupId} to ${describe(body)}`,
  }),
  contract(api.deleteAssetGroup, { audit: ({ params }) => `Deleted the asset group ${params.groupId}` }),
  contract(api.listGroupMembers, {
    query: v.object({
      start: v.optional(numberInText(Number.MAX_SAFE_INTEGER)),
      rows: v.optional(numberInText(MAX_SEARCH_DEPTH)),
    }),
  }),
  contract(api.changeGroupMembers, {
    body: v.object({ action: oneOf(['CREATE', 'REMOVE']), external_member_ids: memberIds }),
    audit: ({ params, body: { action, external_member_ids } }) =>
      `${action === 'CREATE' ? 'Added to' : 'Removed from'} the asset group ${params.groupId} ${listed(external_member_ids)}`,
  }),
  contract(api.findGroupsOfDevices, {
    body: v.object({
      external_member_ids: memberIds,
      membership_type: v.nullish(v.pipe(v.array(oneOf(['MANUAL', 'DYNAMIC'])), v.maxLength(2))),
    }),
  }),
  contract(api.validateCriteria, {
    body: v.object({ content_type: oneOf(['DEVICE']), query: queryText }),
    check: checkCriteria,
  }),
  contract(api.upgradeToAssetGroups, {
    body: v.object({ migrate_msm_groups: v.boolean() }),
    audit: ({ body }) =>
      `Upgraded to asset groups, ${body.migrate_msm_groups ? 'converting' : 'dropping'} the sensor groups`,
  }),

  contract(assignment.previewRanking, ranking),
  contract(assignment.rankPolicies, {
    ...ranking,
    audit: ({ body }) =>
      `Ranked the policies ${body.policies.map(({ id, position }) => `${id} at ${position}`).join(', ')}`,
  }),
  contract(assignment.previewGroupChange, {
    body: v.variant(
      'action',
      [
        v.object({ action: v.literal('ASSET_GROUPS_CREATE'), ...changedSettings }),
        v.object({ action: v.literal('ASSET_GROUPS_UPDATE'), asset_group_ids, ...changedSettings }),
        v.object({ action: v.literal('ASSET_GROUPS_DELETE'), asset_group_ids }),
        v.object({ action: v.picklist(['ADD_MEMBERS', 'REMOVE_MEMBERS']), asset_group_ids, asset_ids }),
        v.object({ action: v.literal('ADD_POLICY_OVERRIDE'), asset_ids, policy_id: number }),
        v.object({ action: v.literal('REMOVE_POLICY_OVERRIDE'), asset_ids }),
      ],
      ({ expected }) => `It must be one of ${expected}.`,
    ),
    check: checkCriteria,
  }),
  contract(assignment.autoAssignPolicy, {
    body: v.object({ deviceIds: asset_ids }),
    audit: ({ body }) => `Let groups decide the policy of ${listed(body.deviceIds)}`,
    confine({ body }, allowed) {
      const stranger = body.deviceIds.find((device) => !allowed.includes(device));
      if (stranger !== undefined) throw notFound(`Device ${stranger}`);
      return body;
    },
    async around(_, send) {
      const answer = await send();
      const { success, message }: { success?: unknown; message?: unknown } = parsed(answer) ?? {};
      if (success !== false) return answer;
      const words = typeof message === 'string' ? message : 'It gave no reason.';
      throw new ApiError(409, 'UPSTREAM_REFUSED', `The vendor did not take the change. ${words}`);
    },
  }),
];
