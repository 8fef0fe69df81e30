import * as v from 'valibot';
import * as api from '../../../shared/api/sso';
import { contract, type Contract } from './contract';
import { newPassword, oneOf, secret, text, version, wholeNumber } from './schemas';

const MAX_URL_LENGTH = 4000;

const MIGRATION_WORDS: Record<api.MigrationStep, string> = {
  completed: 'Started the migration to single sign-on, which turns passwords off',
  confirmed: 'Confirmed the migration to single sign-on, which erases passwords',
  reverted: 'Reverted the migration to single sign-on, which allows passwords again',
};

export const ssoContracts: Contract[] = [
  contract(api.saveSaml, {
    body: v.object({
      samlConfig: v.object({
        enabled: v.boolean(),
        provider: v.optional(oneOf(api.PROVIDERS), 'OTHER'),
        entityId: text(1024),
        ssoLoginUrl: text(MAX_URL_LENGTH),
        certificates: v.array(v.string()),
      }),
      version,
    }),
    audit: () => 'Saved the SAML settings',
  }),
  contract(api.deleteSaml, { audit: () => 'Removed the identity provider' }),
  contract(api.importProvider, {
    body: v.object({ metadata: text(api.MAX_METADATA_LENGTH) }),
    audit: () => 'Imported the provider’s metadata',
  }),
  contract(api.addDomain, {
    body: v.object({ domain: text(253) }),
    audit: ({ body }) => `Added the domain ${body.domain}`,
  }),
  contract(api.verifyDomain, {
    body: v.object({ vouch: v.optional(v.boolean()) }),
    audit: ({ params, body }) => `${body.vouch ? 'Vouched for' : 'Verified'} the domain ${params.domain}`,
  }),
  contract(api.deleteDomain, { audit: ({ params }) => `Removed the domain ${params.domain}` }),
  contract(api.setRecoveryUser, {
    body: v.object({ login_id: wholeNumber(1, Number.MAX_SAFE_INTEGER), password: newPassword }),
    audit: ({ body }) => `Made the person ${body.login_id} the recovery user`,
  }),
  contract(api.migrateToSso, {
    body: v.object({ status: v.picklist(api.MIGRATION_STEPS) }),
    audit: ({ body }) => MIGRATION_WORDS[body.status],
  }),

  contract(api.findSignOn, { body: v.object({ email: text(320) }) }),
  contract(api.takeAssertion, {
    body: v.object({ SAMLResponse: v.string(), RelayState: v.optional(v.string()) }),
    formPost: { addressOnRefusal: (code) => `/login#sso-fault=${code}` },
    audit: () => 'Brought an assertion from the identity provider',
    isVerbose: true,
    worksInReadOnlyMode: true,
  }),
  contract(api.finishSignOn, {
    body: v.object({ code: secret, verifier: secret }),
    audit: () => 'Signed in with single sign-on',
    worksInReadOnlyMode: true,
  }),
];
