/** One of each thing that the secret key seals. */
import { searchAlerts } from '../../shared/api/alerts';
import { addAlertRule, listAlertRules } from '../../shared/api/notification-rules';
import { beginCodes, confirmCodes } from '../../shared/api/one-time-codes';
import { signIn } from '../../shared/api/session';
import { getServiceMetadata, listSigningCertificates } from '../../shared/api/sso';
import { ANALYST_ROLE, codeOf, newTenant, outcomeOf } from './access';
import { PASSWORD } from './accounts';
import { sendJson } from './listen';
import { startVendor } from './vendor';

export const startEmptyVendor = () =>
  startVendor((_, response) => sendJson(response, { results: [], num_found: 0 }));

/** The rule is switched off, so nothing is ever sent to it. */
const WEBHOOK = 'https://hooks.example/a-secret-path';

export async function sealSecrets(merlon, vendor) {
  await merlon.link('LINKED', vendor);
  const tenant = await newTenant(merlon);
  await tenant.call(addAlertRule, { body: { name: 'To the SOAR', enabled: false, webhookUrl: WEBHOOK } });
  await tenant.call(listSigningCertificates);
  const { email, as } = await tenant.person(ANALYST_ROLE);
  const { secret } = await merlon.call(beginCodes, { as, body: { password: PASSWORD } });
  await merlon.call(confirmCodes, { as, body: { code: codeOf(secret) } });
  return { org: tenant.org, orgId: tenant.orgId, email, secret };
}

/** What comes of using each. The authenticator's code works once. */
export async function useSecrets(merlon, { org, orgId, email }, code) {
  const body = { username: email, password: PASSWORD, code };
  return {
    vendor: outcomeOf(await merlon.request(searchAlerts, { org: 'LINKED', body: {} })),
    webhook: (await merlon.call(listAlertRules, { org })).results[0].webhookUrl,
    signIn: outcomeOf(await merlon.request(signIn, { body, as: {} })),
    saml: outcomeOf(await merlon.request(getServiceMetadata, { params: { orgId } })),
  };
}

export const ALL_USABLE = { vendor: '200', webhook: WEBHOOK, signIn: '200', saml: '200' };
