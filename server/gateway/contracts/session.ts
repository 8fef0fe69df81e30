import * as v from 'valibot';
import * as codes from '../../../shared/api/one-time-codes';
import * as api from '../../../shared/api/session';
import * as support from '../../../shared/api/support';
import { contract, type Contract } from './contract';
import { newPassword, oneOf, secret, text, wholeNumber } from './schemas';

/** These are needed to get in and look around, so read-only mode lets them through. */
const always = { worksInReadOnlyMode: true };
const routine = { ...always, isVerbose: true };
const setsUp = { ...always, worksBeforeSetUp: true };
const withPassword = v.object({ password: secret });

export const sessionContracts: Contract[] = [
  contract(api.signIn, {
    ...always,
    body: v.object({ username: text(320), password: secret, code: v.optional(secret) }),
    // What was typed is not kept unless it is an account: people put passwords in the wrong box.
    audit: ({ core, body }) =>
      `Signed in as ${core.users.byEmail(body.username)?.email ?? 'an unknown account'}`,
  }),
  contract(api.signInWithLink, {
    ...always,
    body: v.object({ code: secret }),
    audit: () => 'Signed in with a link',
  }),
  contract(api.getSession, { query: v.object({ redirectURL: v.optional(v.string()) }) }),
  contract(api.signOut, { ...routine, ...setsUp, audit: () => 'Signed out' }),
  contract(api.switchTenant, {
    ...routine,
    query: v.object({ masquerade: v.optional(v.string()) }),
    body: v.object({ org_id: v.optional(v.number()), org_key: v.optional(v.string()) }),
    audit: () => 'Switched tenant',
  }),
  contract(api.acceptLicence, {
    ...routine,
    ...setsUp,
    body: v.object({ version: wholeNumber(1, 1000) }),
    audit: ({ body }) => `Accepted version ${body.version} of the licence`,
  }),
  contract(api.requestPasswordReset, {
    audit: ({ params }) => `Asked to reset the password of ${params.loginId}`,
  }),
  contract(api.resetPassword, {
    body: v.object({ newResetCode: secret, password: newPassword }),
    audit: () => 'Reset their password',
  }),
  contract(api.changePassword, {
    worksBeforeSetUp: true,
    body: v.object({ oldPassword: secret, password: newPassword }),
    audit: () => 'Changed their password',
  }),
  contract(codes.getCodeStatus, setsUp),
  contract(codes.beginCodes, {
    ...routine,
    ...setsUp,
    body: withPassword,
    audit: () => 'Began to set up one-time codes',
  }),
  contract(codes.confirmCodes, {
    ...setsUp,
    body: v.object({ code: secret }),
    audit: () => 'Set up one-time codes',
  }),
  contract(codes.renewRecoveryCodes, { body: withPassword, audit: () => 'Made new recovery codes' }),
  contract(codes.turnOffCodes, { body: withPassword, audit: () => 'Turned off one-time codes' }),
  contract(api.setLocale, {
    isVerbose: true,
    body: v.object({ locale: v.picklist(api.LOCALES) }),
    audit: ({ body }) => `Chose the locale ${body.locale}`,
  }),
  contract(support.sendFeedback, {
    ...routine,
    body: v.object({
      category: oneOf(support.FEEDBACK_CATEGORIES),
      feedback: text(support.MAX_REPORT_LENGTH),
    }),
    audit: () => 'Sent feedback',
  }),
  contract(support.logClientError, {
    body: v.object({ message: text(support.MAX_REPORT_LENGTH), page: text(500) }),
  }),
];
