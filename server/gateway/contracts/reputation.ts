import * as v from 'valibot';
import * as api from '../../../shared/api/reputation';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { problemWith } from '../../../shared/hashes/override-checks';
import { byAnyHash, sha256 } from './binaries';
import { contract, needsNoConfining, type Contract } from './contract';
import { id, oneOf, queryText, text, timeZone, wholeNumber } from './schemas';

const MAX_SUPPORT_RULES = 500;

const optionalText = v.pipe(
  v.nullish(
    v.pipe(
      v.string(),
      v.trim(),
      v.maxLength(api.MAX_OVERRIDE_TEXT, `It can be at most ${api.MAX_OVERRIDE_TEXT} characters long.`),
    ),
  ),
  v.transform((value) => value?.toWellFormed() || undefined),
);
const optional = v.optional(optionalText);
const override_list = oneOf(api.OVERRIDE_LISTS);
const lowerSha256 = v.pipe(sha256, v.toLowerCase());

const given = v.object({
  override_list,
  override_type: oneOf(api.OVERRIDE_TYPES),
  description: optional,
  sha256_hash: optional,
  filename: optional,
  signed_by: optional,
  certificate_authority: optional,
  path: optional,
  include_child_processes: v.nullish(v.boolean()),
});

/** Keeps only the members of its type. */
function ofItsType(all: api.NewOverride): api.NewOverride {
  const { override_list, override_type, description, filename, signed_by, certificate_authority, path } = all;
  const members = {
    SHA256: { sha256_hash: all.sha256_hash?.toLowerCase(), filename },
    CERT: { signed_by, certificate_authority },
    IT_TOOL: { path, include_child_processes: all.include_child_processes ?? false },
  };
  return { override_list, override_type, description, ...members[override_type] };
}

const override = v.pipe(
  given,
  v.rawCheck(({ dataset, addIssue }) => {
    const problem = dataset.typed ? problemWith(dataset.value) : undefined;
    if (!problem || !dataset.typed) return;
    const { value: input } = dataset;
    addIssue({
      message: problem.message,
      path: [{ type: 'object', origin: 'value', input, key: problem.member, value: input[problem.member] }],
    });
  }),
  v.transform((value) => ofItsType(value)),
);

const search = v.object({
  query: v.nullish(queryText),
  criteria: v.nullish(
    v.object({
      override_list: v.nullish(override_list),
      override_type: v.nullish(oneOf(api.OVERRIDE_TYPES)),
    }),
  ),
  start: v.nullish(wholeNumber(0, MAX_SEARCH_DEPTH)),
  rows: v.nullish(wholeNumber(0, MAX_SEARCH_DEPTH)),
  sort_field: v.nullish(
    v.picklist(api.OVERRIDE_SORTS, `It must be one of ${api.OVERRIDE_SORTS.join(', ')}.`),
  ),
  sort_order: v.nullish(oneOf(['ASC', 'DESC'])),
});

function listOf<T>(
  item: v.GenericSchema<unknown, T>,
  least: number,
  most: number,
): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(item),
    v.minLength(least, 'Name at least one.'),
    v.maxLength(most, `Send at most ${most} at once.`),
  );
}

const VERBS = { BLACK_LIST: 'Banned', WHITE_LIST: 'Approved' };
const NOUNS = { SHA256: 'the file', CERT: 'files signed by', IT_TOOL: 'files written by' };

function describe(entry: api.NewOverride): string {
  return `${VERBS[entry.override_list]} ${NOUNS[entry.override_type]} ${api.subjectOf(entry)}`;
}

const signer = v.pipe(text(api.MAX_OVERRIDE_TEXT), v.regex(/[^*?\s]/, 'It must be more than wildcards.'));

// The lists are the whole tenant's, and name no device.
export const reputationContracts: Contract[] = [
  contract(api.searchOverrides, { body: search, confine: needsNoConfining }),
  contract(api.getHashReputation, { ...byAnyHash, confine: needsNoConfining }),
  contract(api.addOverride, { body: override, audit: ({ body }) => describe(body) }),
  contract(api.deleteOverrides, {
    body: listOf(id, 1, api.MAX_DELETED_AT_ONCE),
    audit: ({ body }) => `Removed from the approve and ban lists: ${body.join(', ')}`,
  }),
  contract(api.exportOverrides, {
    body: search,
    query: v.object({ time_zone: v.optional(timeZone) }),
    audit: ({ body }) => `Exported the approve and ban lists where ${JSON.stringify(body)}`,
  }),
  contract(api.trustCertificates, {
    body: v.object({
      certificates: listOf(
        v.object({ signed_by: signer, certificate_authority: optional, description: optional }),
        1,
        api.MAX_ADDED_AT_ONCE,
      ),
    }),
    audit: ({ body }) =>
      `Approved files signed by ${body.certificates.map(({ signed_by }) => signed_by).join('; ')}`,
  }),
  contract(api.uploadOverrides, {
    body: v.object({
      id: v.optional(id),
      filename: text(255),
      rows: listOf(override, 1, api.MAX_ADDED_AT_ONCE),
    }),
    audit: ({ body }) => `Uploaded from ${body.filename}: ${body.rows.map(describe).join('; ')}`,
  }),
  contract(api.setAutoLevels, {
    body: v.pipe(
      v.object({
        autoBlackListEnabled: v.boolean(),
        blackListThreatScore: v.fallback(v.number(), api.OFF_SCORE),
        autoGreyListEnabled: v.optional(v.boolean(), false),
        greyListThreatScore: v.optional(wholeNumber(5, 10), 5),
      }),
      v.transform(api.tidyLevels),
    ),
    audit: ({ body }) => {
      const level = (isOn: boolean, score: number): string => (isOn ? `from severity ${score}` : 'off');
      return `Set auto-ban ${level(body.autoBlackListEnabled, body.blackListThreatScore)}, and the grey list ${level(body.autoGreyListEnabled, body.greyListThreatScore)}`;
    },
  }),
  contract(api.submitKnownBad, {
    body: v.object({ sha256: lowerSha256, comment: optional }),
    audit: ({ body }) => `Reported the file ${body.sha256} as known bad`,
  }),
  contract(api.getCacheStatus, byAnyHash),
  contract(api.flushCache, {
    ...byAnyHash,
    audit: ({ params }) => `Flushed the cached reputation of ${params.hash}`,
  }),
  contract(api.setCertOverrides, {
    body: v.object({
      overrides: listOf(
        v.object({ override_list, signed_by: signer, description: optional }),
        0,
        MAX_SUPPORT_RULES,
      ),
    }),
    audit: ({ body }) => `Set the server’s certificate overrides to ${JSON.stringify(body.overrides)}`,
  }),
  contract(api.setPolicyOverrides, {
    body: v.object({
      overrides: listOf(
        v.object({
          override_list,
          org_key: text(64),
          policy: text(200),
          sha256_hash: lowerSha256,
          description: optional,
        }),
        0,
        MAX_SUPPORT_RULES,
      ),
    }),
    audit: ({ body }) => `Set the server’s policy overrides to ${JSON.stringify(body.overrides)}`,
  }),
];
