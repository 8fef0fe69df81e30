import * as v from 'valibot';
import { FEATURES } from '../../../shared/api/permissions';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import * as api from '../../../shared/api/support-orgs';
import { contract, type Contract } from './contract';
import { numberInText, oneOf, text, wholeNumber } from './schemas';

const domain = v.pipe(
  text(253),
  v.toLowerCase(),
  v.regex(
    /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/,
    'It must be a domain, such as example.com, without a scheme or an @.',
  ),
);

const name = v.optional(text(100));
const nothing = v.object({});

const flags = v.object({
  uifeatureData: v.pipe(
    v.array(v.object({ featureName: oneOf(FEATURES), enabled: v.nullable(v.boolean()) })),
    v.maxLength(FEATURES.length),
  ),
});

function describeFlags({ uifeatureData }: { uifeatureData: api.Flag[] }): string {
  return uifeatureData
    .map(
      ({ featureName, enabled }) => `${featureName} ${enabled === null ? 'unset' : enabled ? 'on' : 'off'}`,
    )
    .join(', ');
}

const fileName = v.pipe(
  text(100),
  v.regex(/^[^\p{C}<>:"/\\|?*]*[^\p{C}<>:"/\\|?*.]$/u, 'It must be a name that Windows allows for a file.'),
);

const segment = {
  version: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  settings: v.strictObject(
    Object.fromEntries(
      Object.entries(api.INTERNAL_SETTINGS).map(([setting, values]) => [
        setting,
        v.optional(oneOf<string>(values)),
      ]),
    ),
    'There is no such setting.',
  ),
};

export const supportOrgContracts: Contract[] = [
  contract(api.searchOrgs, {
    query: v.object({
      q: v.optional(v.pipe(v.string(), v.maxLength(200))),
      org_mode: v.optional(oneOf(api.MODES)),
      org_status: v.optional(oneOf(api.ORG_STATUSES)),
      fromRow: v.optional(numberInText(MAX_SEARCH_DEPTH)),
      maxRows: v.optional(numberInText(api.MAX_ORG_ROWS)),
    }),
  }),
  contract(api.createOrg, {
    body: v.object({ domain, name, org_key: v.optional(text(64)) }),
    audit: ({ body }) => `Created the organisation ${body.domain}`,
  }),
  contract(api.updateOrg, {
    body: v.object({ domain, name }),
    audit: ({ body }) => `Changed the organisation to ${body.name ?? 'the same name'}, at ${body.domain}`,
  }),
  contract(api.startPaid, { body: nothing, audit: () => 'Started the paid contract' }),
  contract(api.endTrial, { body: nothing, audit: () => 'Ended the trial' }),
  contract(api.delegateOrg, {
    body: nothing,
    audit: ({ params }) => `Delegated the organisation to the MSSP ${params.msspId}`,
  }),
  contract(api.undelegateOrg, { audit: ({ params }) => `Ended the delegation to the MSSP ${params.msspId}` }),
  contract(api.setServerFlags, {
    body: flags,
    audit: ({ body }) => `Set the server’s feature flags: ${describeFlags(body)}`,
  }),
  contract(api.setOrgFlags, {
    body: flags,
    audit: ({ body }) => `Set feature flags: ${describeFlags(body)}`,
  }),
  contract(api.publishKits, {
    body: v.object({
      kits: v.pipe(v.array(v.object({ type: text(40), version: text(40) })), v.maxLength(200)),
    }),
    audit: ({ body }) => `Published these sensor kits: ${body.kits.map(api.kitId).join(', ') || 'none'}`,
  }),
  contract(api.addCanary, {
    body: v.object({
      name: fileName,
      base64: v.pipe(v.string(), v.nonEmpty('The file is empty.'), v.base64('It must be base64.')),
    }),
    audit: ({ body }) => `Added the canary file ${body.name}`,
  }),
  contract(api.deleteCanary, { audit: ({ params }) => `Deleted the canary file ${params.fileId}` }),
  contract(api.loadSample, {
    query: v.object({ sample_id: text(40) }),
    body: nothing,
    audit: ({ query }) => `Loaded the sample data "${query.sample_id}"`,
  }),
  contract(api.saveOrgSettings, {
    body: v.object(segment),
    audit: ({ body }) => `Set the internal sensor settings to ${JSON.stringify(body.settings)}`,
  }),
  contract(api.savePolicySettings, {
    body: v.object({ ...segment, policy_id: wholeNumber(0, Number.MAX_SAFE_INTEGER) }),
    audit: ({ body }) =>
      `Set the internal sensor settings of policy ${body.policy_id} to ${JSON.stringify(body.settings)}`,
  }),
];
