import * as v from 'valibot';
import * as api from '../../../shared/api/session';
import * as support from '../../../shared/api/support';
import { contract, type Contract } from './contract';
import { oneOf, text, wholeNumber } from './schemas';

const secret = v.pipe(v.string('It must be text.'), v.maxLength(api.MAX_PASSWORD_LENGTH, 'It is too long.'));
const newPassword = v.pipe(
  secret,
  v.minLength(api.MIN_PASSWORD_LENGTH, `A password needs at least ${api.MIN_PASSWORD_LENGTH} characters.`),
);

/** These are needed to get in and look around, so read-only mode lets them through. */
const always = { worksInReadOnlyMode: true };

export const sessionContracts: Contract[] = [
  contract(api.signIn, {
    ...always,
    body: v.object({ username: text(320), password: secret }),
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
  contract(api.signOut, { ...always, audit: () => 'Signed out' }),
  contract(api.switchTenant, {
    ...always,
    query: v.object({ masquerade: v.optional(v.string()) }),
    body: v.object({ org_id: v.optional(v.number()), org_key: v.optional(v.string()) }),
    audit: () => 'Switched tenant',
  }),
  contract(api.acceptLicence, {
    ...always,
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
    body: v.object({ oldPassword: secret, password: newPassword }),
    audit: () => 'Changed their password',
  }),
  contract(api.setLocale, {
    body: v.object({ locale: v.picklist(api.LOCALES) }),
    audit: ({ body }) => `Chose the locale ${body.locale}`,
  }),
  contract(support.sendFeedback, {
    ...always,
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
