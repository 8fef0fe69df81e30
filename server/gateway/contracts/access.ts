/** People, keys, and what they are granted. */
import * as v from 'valibot';
import * as connectors from '../../../shared/api/connectors';
import * as grants from '../../../shared/api/grants';
import * as users from '../../../shared/api/users';
import { contract, type Contract } from './contract';
import { instant, oneOf, optionalText, text, urn, version, wholeNumber } from './schemas';

const MAX_ROLES = 20;
const MAX_PLACES = 1000;
const MAX_FETCHED = 10_000;

const roles = v.pipe(v.array(urn), v.maxLength(MAX_ROLES));
const place = v.pipe(urn, v.startsWith(grants.ORG_PREFIX, `It must start with ${grants.ORG_PREFIX}.`));

const profile = v.object({
  profile_uuid: v.nullish(v.string()),
  orgs: v.object({
    allow: v.pipe(v.array(place), v.minLength(1, 'Name a tenant.'), v.maxLength(MAX_PLACES)),
  }),
  roles: v.pipe(roles, v.minLength(1, 'Name a role.')),
  // Strict, because a misspelt condition would otherwise give wider access than was meant.
  conditions: v.nullish(
    v.strictObject({
      expiration: v.nullish(v.union([v.literal(0), instant], 'It must be an ISO 8601 time, or 0.')),
      disabled: v.optional(v.boolean()),
    }),
  ),
});
const profiles = v.nullish(v.pipe(v.array(profile), v.maxLength(grants.MAX_PROFILES)));
const grant = { roles: v.nullish(roles), profiles, version };

const details = {
  email: v.pipe(
    v.string(),
    v.trim(),
    v.check(users.isEmailAddress, 'It is not an e-mail address.'),
    v.toLowerCase(),
  ),
  first_name: text(users.MAX_NAME_LENGTH),
  last_name: optionalText(users.MAX_NAME_LENGTH),
  phone: optionalText(users.MAX_PHONE_LENGTH),
};

const newUser = v.pipe(
  // The vendor's SDK calls the address `email_id`.
  v.looseObject({}),
  v.transform((body): Record<string, unknown> => ({ email: body.email_id, ...body })),
  v.object({ ...details, role_urn: v.nullish(urn), profiles, add_without_invite: v.optional(v.boolean()) }),
);

const connector = v.object({
  name: text(connectors.MAX_CONNECTOR_NAME_LENGTH),
  description: v.optional(optionalText(connectors.MAX_CONNECTOR_DESCRIPTION_LENGTH).wrapped),
  authorizedIpAddresses: v.optional(v.string()),
  connectorRole: v.nullish(urn),
  connectorRoleVersion: version,
  profiles,
  alertSeverity: v.nullish(wholeNumber(1, 10)),
});

function regranted({ params }: { params: { principalUrn: string } }): string {
  return `Changed the access of ${params.principalUrn}`;
}

/** An appliance's record holds its own secret at the vendor, which no screen needs. */
function withoutSecrets<T>(answer: T): T {
  return JSON.parse(JSON.stringify(answer ?? null), (name, value: unknown) =>
    name === 'api_key' ? undefined : value,
  ) as T;
}

export const accessContracts: Contract[] = [
  contract(users.addUser, { body: newUser, audit: ({ body }) => `Added ${body.email}` }),
  contract(users.updateUser, {
    body: v.object({ ...details, admin_login_version: version }),
    audit: ({ params }) => `Changed the person ${params.userId}`,
  }),
  contract(users.deleteUser, { audit: ({ params }) => `Deleted the person ${params.userId}` }),
  contract(users.removeGuest, { audit: ({ params }) => `Removed the guest ${params.userId}` }),
  contract(users.resetCredentials, {
    body: v.object({ reset: oneOf(users.RESETS) }),
    audit: ({ params }) => `Reset the sign-in of the person ${params.userId}`,
  }),
  contract(users.setSignInRules, {
    body: v.object({ require_codes: v.boolean() }),
    audit: ({ body }) => `Made one-time codes ${body.require_codes ? 'required' : 'optional'}`,
  }),

  contract(grants.fetchGrants, {
    body: v.pipe(v.array(v.object({ principal: urn, org_ref: urn })), v.maxLength(MAX_FETCHED)),
    defaultsToHome: true,
  }),
  contract(grants.addGrant, {
    body: v.object({ ...grant, principal: urn }),
    audit: ({ body }) => `Gave access to ${body.principal}`,
  }),
  contract(grants.updateGrant, { body: v.object(grant), audit: regranted }),
  contract(grants.deleteGrant, { audit: regranted }),
  contract(grants.addProfile, { body: profile, audit: regranted }),
  contract(grants.updateProfile, { body: v.object({ ...profile.entries, version }), audit: regranted }),
  contract(grants.deleteProfile, { audit: regranted }),
  contract(grants.getPermittedRoles, { query: v.object({ type: v.optional(oneOf(['USER', 'API_KEY'])) }) }),
  contract(grants.translateOrgs, {
    query: v.object({ orgKeys: v.optional(v.string()) }),
    defaultsToHome: true,
  }),

  contract(connectors.findConnectors, {
    body: v.object({
      query: v.optional(v.string()),
      fromRow: v.optional(wholeNumber(1, MAX_FETCHED)),
      maxRows: v.optional(wholeNumber(0, MAX_FETCHED)),
    }),
  }),
  contract(connectors.addConnector, {
    body: connector,
    audit: ({ body }) => `Made the API key "${body.name}"`,
  }),
  contract(connectors.updateConnector, {
    body: connector,
    audit: ({ params }) => `Changed the API key ${params.connectorId}`,
  }),
  contract(connectors.deleteConnector, {
    audit: ({ params }) => `Deleted the API key ${params.connectorId}`,
  }),
  contract(connectors.regenerateKey, {
    body: v.object({}),
    audit: ({ params }) => `Made a new secret for the API key ${params.connectorId}`,
  }),
  contract(connectors.readAlertFeed, { query: v.object({ after: v.optional(v.string()) }) }),
  contract(connectors.listAppliances, { body: v.object({}), redact: withoutSecrets }),
  contract(connectors.getAppliance, { redact: withoutSecrets }),
];
